// Shows beside each line that opens a block how often a trial enters it.

import { byId } from "../dom.js";
import { afterLull, oneAtATime } from "../pace.js";
import { request } from "../server.js";
import { bufferOf, editor, shownRules } from "./editor.js";
import * as model from "./model.js";

/** Long enough for the estimates to come first. */
const LULL = 700;
const WIDTH = 5;

/** Counts the changes to the scenario, and says which of them the margin is about. */
let edition = 0;
let counted;

function brief(times) {
  if (times === 0) return "never";
  if (times < 0.01) return "rare";
  if (times >= 10_000) return `${Math.round(times / 1000)}k×`;
  return `${times >= 10 ? Math.round(times) : Number(times.toPrecision(times < 0.1 ? 1 : 2))}×`;
}

function draw(counts, words) {
  for (const { name } of model.rulesFiles()) {
    const buffer = bufferOf(name);
    if (!buffer) continue;
    const own = counts.filter(({ file }) => file === name);
    const byLine = new Map(own.map(({ line, perTrial }) => [line, brief(perTrial)]));
    const digits = () => String(buffer.session.getLength()).length + 1;
    buffer.session.gutterRenderer = {
      getWidth: (_session, _last, { characterWidth }) => (WIDTH + digits()) * characterWidth,
      getText: (_, row) => (byLine.get(row + 1) ?? "").padStart(WIDTH) + String(row + 1).padStart(digits()),
    };
    buffer.shade("unreached", own.filter(({ perTrial }) => perTrial === 0)
      .flatMap(({ line, last }) => Array.from({ length: last - line + 1 }, (_, index) => line - 1 + index)));
  }
  byId("margin-key").textContent = words;
  editor.renderer.updateFull();
}

const count = oneAtATime(async () => {
  const asked = edition;
  if (!shownRules() || counted === asked) return;
  const { trials, counts, refusal } = await request("reach", model.edits());
  if (asked !== edition || refusal) return;
  counted = asked;
  draw(counts, trials === 0
    ? "Lines are not counted while anyone plays perfectly."
    : `Margin: times that a trial enters each block, over ${trials.toLocaleString("en")} trials.`);
});

const countAfterLull = afterLull(LULL, count);

function expire() {
  edition++;
  draw([], "");
  countAfterLull();
}

export function startMargin() {
  model.on("edit", expire);
  model.on("rules", expire);
  editor.on("change", expire);
  editor.on("changeSession", countAfterLull);
  byId("show-editor").addEventListener("click", countAfterLull);
}
