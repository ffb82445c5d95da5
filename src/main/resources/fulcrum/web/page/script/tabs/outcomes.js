// The live tab: the score bar, and the baseline that it is measured against.

import * as model from "../edit/model.js";
import { byId } from "../dom.js";
import { notify } from "../notice.js";
import { request } from "../server.js";
import { Inquiry } from "./inquiry.js";

/** The scenario as it was when it was pinned, with all that it included, and its rules. */
let baseline;
/** Counts the requests to pin and unpin, of which only the latest holds. */
let turn = 0;

function showScore(score) {
  const element = byId("score-bar");
  element.hidden = !score;
  if (!score) return;
  byId("score-metric").textContent = score.metric + (score.baseline ? `, against ${score.baseline.value} pinned` : "");
  byId("score-value").textContent = score.now.value;
  byId("score-margin").textContent = score.now.margin;
  byId("score-difference").textContent = score.difference;
  element.classList.toggle("compared", Boolean(score.baseline));
  const { value, low, high } = score.now.at;
  for (const [name, share] of Object.entries({ at: value, low, high, pinned: score.baseline?.at.value ?? value })) {
    element.style.setProperty(`--${name}`, `${share * 100}%`);
  }
}

function pin(snapshot) {
  turn++;
  baseline = snapshot;
  byId("unpin").hidden = !snapshot;
  byId("pin").textContent = snapshot ? "Pin again" : "Pin baseline";
}

export function outcomes() {
  const inquiry = new Inquiry("run", { extra: () => ({ baseline }), headline: (answer) => showScore(answer?.score) });
  const compareWith = (snapshot) => {
    pin(snapshot);
    inquiry.ask();
  };
  byId("pin").addEventListener("click", async () => {
    const asked = ++turn;
    const { refusal, ...snapshot } = await request("snapshot", model.edits());
    if (asked !== turn) return;
    notify(refusal && `Nothing was pinned. ${refusal}`);
    if (!refusal) compareWith(snapshot);
  });
  byId("unpin").addEventListener("click", () => {
    compareWith(undefined);
    byId("pin").focus();
  });
  model.on("open", () => pin(undefined));
  model.on("panel", ({ reading }) => (byId("pin").disabled = !reading));
  return inquiry;
}
