// Copies a rule of a shipped game into a file of the user's own, which extends that game.

import { byId } from "../dom.js";
import { request } from "../server.js";
import { bufferOf, editor, goTo, shownRules } from "./editor.js";
import * as model from "./model.js";
import { playing } from "./references.js";

const REPLACEABLE = /^(?:(?:rule|decision|strategy) +(\w+)|(conflict|session starts):)/;

/** The declaration that the cursor is in, with the comment above it, if a house rule can replace it. */
function atCursor() {
  const lines = editor.session.getDocument().getAllLines();
  let row = editor.getCursorPosition().row;
  while (lines[row]?.startsWith("#")) row++;
  const head = lines.findLastIndex((line, index) => index <= row && /^\w/.test(line));
  const found = lines[head]?.match(REPLACEABLE);
  if (!found) return undefined;
  const first = lines.findLastIndex((line, index) => index < head && !line.startsWith("#")) + 1;
  const next = lines.findIndex((line, index) => index > head && /^\w/.test(line));
  const last = lines.findLastIndex((line, index) => (next < 0 || index < next) && /^[^#]/.test(line) && line.trim());
  return { name: found[1] ?? found[2], opening: found[0], text: lines.slice(first, last + 1).join("\n") };
}

async function freeName(game) {
  for (let number = 1; ; number++) {
    const name = `my-${game}${number > 1 ? `-${number}` : ""}.rules`;
    if ((await request("open", { name })).refusal) return name;
  }
}

async function houseRule() {
  const [rule, base, scenario] = [atCursor(), shownRules(), model.file()];
  if (!rule) return;
  if (model.rulesFiles()[0].shipped) {
    const name = await freeName(base.shipped);
    if (scenario !== model.file() || !model.rulesFiles()[0].shipped) return;
    const title = base.text.match(/^game "(.*?)"/m)?.[1] ?? base.shipped;
    model.addRules(name, `game "${title}, with house rules" extends "${base.shipped}"\n`, playing(model.currentText(), name));
  }
  const { name } = model.rulesFiles()[0];
  const { session } = bufferOf(name);
  const row = () => session.getDocument().getAllLines().findIndex((line) => line.match(REPLACEABLE)?.[0] === rule.opening);
  if (row() < 0) session.insert({ row: session.getLength(), column: 0 }, `\n${rule.text}\n`);
  goTo({ rules: name, line: row() + 1 });
}

function offer() {
  const shipped = shownRules()?.shipped;
  const rule = shipped && atCursor();
  byId("shipped").hidden = !shipped;
  byId("house-rule").disabled = !rule;
  byId("shipped-words").textContent = rule ? `Change ${rule.name} in a file of your own.` : "These rules ship with Fulcrum. Click in one to change it.";
}

export function startHouseRules() {
  editor.on("changeSelection", offer);
  editor.on("changeSession", offer);
  byId("house-rule").addEventListener("click", houseRule);
}
