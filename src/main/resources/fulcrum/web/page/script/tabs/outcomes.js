// The live tab: the beam, and the baseline that it is measured against.

import * as desk from "../desk/desk.js";
import { byId } from "../dom.js";
import { Inquiry } from "./inquiry.js";

/** The edits as they were when they were pinned. */
let baseline;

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

function pin(edits) {
  baseline = edits;
  byId("unpin").hidden = !edits;
  byId("pin").textContent = edits ? "Pin again" : "Pin baseline";
}

export function outcomes() {
  const inquiry = new Inquiry("run", { extra: () => ({ baseline }), headline: (answer) => showBeam(answer?.beam) });
  const pinning = (choose) => () => {
    pin(choose());
    byId("pin").focus();
    inquiry.ask();
  };
  byId("pin").addEventListener("click", pinning(desk.edits));
  byId("unpin").addEventListener("click", pinning(() => undefined));
  desk.on("open", () => pin(undefined));
  desk.on("panel", ({ reading }) => (byId("pin").disabled = !reading));
  return inquiry;
}
