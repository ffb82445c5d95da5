// The list of mistakes, above the results.

import { byId, fill, h, prose } from "../dom.js";
import { goTo, shortName } from "./editor.js";
import * as model from "./model.js";

export const placeOf = ({ rules, line }) => `${shortName(rules ?? model.file().name)}, line ${line}`;
/** Without the line that a message quotes for a terminal, which the editor shows. */
export const causeOf = ({ line, message }) => (line > 0 ? message.replace(/\n +\d+ \| .*\n +\| +\^/, "") : message);

const link = (mistake) => h("button", { class: "link", onclick: () => goTo(mistake) }, placeOf(mistake));

/** A refusal. If it starts with a place in the rules, as a mistake in play does, that is a link. */
export function linked(refusal) {
  const [, rules, line, column, message] = refusal.match(/^(.*?\.rules(?:\.txt)?):(\d+):(\d+): ([^]*)$/i) ?? [];
  const mistake = { rules, line: Number(line), column: Number(column), message };
  return rules ? [link(mistake), prose(causeOf(mistake))] : prose(refusal);
}

let listed;

/** The list is left alone unless it changes, since a click on one of its buttons may be under way. */
function list() {
  const refused = model.unwritten().filter(({ problem }) => problem).map(({ path, problem }) => ({ path, problem }));
  const state = JSON.stringify([model.trouble(), model.mistakes(), refused]);
  if (state === listed) return;
  listed = state;
  fill(byId("mistakes"),
    model.trouble() && h("p", {}, prose(model.trouble())),
    model.mistakes().map((mistake) => h("p", {},
      mistake.line > 0 && link(mistake),
      prose(causeOf(mistake)))),
    refused.map(({ path, problem }) => h("p", {},
      h("button", { class: "link discard", onclick: () => model.discard(path) }, "Discard"),
      "Your change to ", h("code", {}, path), " is not in the YAML. ", prose(problem))));
}

export const startMistakes = () => model.on("change", list);
