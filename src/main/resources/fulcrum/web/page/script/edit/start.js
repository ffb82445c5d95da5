// The start page: a new game, the user's latest files, and the examples.

import { byId, fill, h } from "../dom.js";
import * as model from "./model.js";

const spoken = (name) => name.replace(/\.ya?ml$/, "").replaceAll("-", " ");

export function hideStart() {
  byId("start").hidden = true;
  document.body.classList.remove("starting");
}

/** `open` is given a scenario's `name`, and its `game` if it is shipped. */
export function showStart({ folder, recent, shipped, starter }, open) {
  const opener = (scenario, label) =>
    h("button", { class: "link", "data-open": `${scenario.game ?? ""}/${scenario.name}`, onclick: () => open(scenario) }, label);
  byId("new-game").onclick = () => open(starter.examples[0]);
  byId("back").onclick = hideStart;
  byId("back").hidden = !model.file().name;
  byId("back").textContent = `Back to ${model.file().name}`;
  byId("folder").textContent = `Your files are kept in ${folder}.`;
  fill(byId("recent"), recent.map((name) => opener({ name }, name)));
  byId("recent").parentElement.hidden = recent.length === 0;
  fill(byId("gallery"), shipped.filter(({ examples }) => examples.length > 0).map(({ game, about, examples }) =>
    h("article", {},
      h("h3", {}, game),
      h("p", {}, about),
      h("div", {}, examples.map((example) => opener(example, spoken(example.name)))))));
  byId("start").hidden = false;
  document.body.classList.add("starting");
  byId("new-game").focus();
}
