// The live tab: the beam, and the baseline that it is measured against.

import * as desk from "../desk/desk.js";
import { byId } from "../dom.js";
import { notify } from "../notice.js";
import { request } from "../server.js";
import { Inquiry } from "./inquiry.js";

/** The scenario as it was when it was pinned, as one text with all that it included. */
let baseline;
/** Counts the requests to pin and unpin, of which only the latest holds. */
let turn = 0;

function showBeam(beam) {
  const element = byId("beam");
  element.hidden = !beam;
  if (!beam) return;
  byId("beam-metric").textContent = beam.metric + (beam.baseline ? `, against ${beam.baseline.value} pinned` : "");
  byId("beam-value").textContent = beam.now.value;
  byId("beam-margin").textContent = beam.now.margin;
  byId("beam-difference").textContent = beam.difference;
  element.classList.toggle("compared", Boolean(beam.baseline));
  const { value, low, high } = beam.now.at;
  for (const [name, share] of Object.entries({ at: value, low, high, pinned: beam.baseline?.at.value ?? value })) {
    element.style.setProperty(`--${name}`, `${share * 100}%`);
  }
}

function pin(yaml) {
  turn++;
  baseline = yaml;
  byId("unpin").hidden = !yaml;
  byId("pin").textContent = yaml ? "Pin again" : "Pin baseline";
}

export function outcomes() {
  const inquiry = new Inquiry("run", { extra: () => ({ baseline }), headline: (answer) => showBeam(answer?.beam) });
  const compareWith = (yaml) => {
    pin(yaml);
    inquiry.ask();
  };
  byId("pin").addEventListener("click", async () => {
    const asked = ++turn;
    const { yaml, refusal } = await request("snapshot", desk.edits());
    if (asked !== turn) return;
    notify(refusal && `Nothing was pinned. ${refusal}`);
    if (!refusal) compareWith(yaml);
  });
  byId("unpin").addEventListener("click", () => {
    compareWith(undefined);
    byId("pin").focus();
  });
  desk.on("open", () => pin(undefined));
  desk.on("panel", ({ reading }) => (byId("pin").disabled = !reading));
  return inquiry;
}
