// The menu of scenarios: the user's own, then those that ship with each game.

import { byId, fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { request } from "../server.js";
import { show } from "./editor.js";
import * as model from "./model.js";
import { copySheet } from "./sheets.js";
import { hideStart, showStart } from "./start.js";

const menu = byId("library");
const keyOf = ({ game, name }) => `${game ?? ""}/${name}`;

/** By key. The user's own have no text until they are read. */
let scenarios = new Map();

function option(scenario) {
  scenarios.set(keyOf(scenario), scenario);
  return new Option(scenario.name, keyOf(scenario));
}

const group = (label, members) => members.length > 0 && h("optgroup", { label }, members.map(option));

async function list() {
  const library = await request("library");
  if (library.refusal) return notify(library.refusal);
  scenarios = new Map();
  fill(
    menu,
    group("Your folder", library.files.map((name) => ({ name }))),
    [...library.shipped, library.starter].map((shelf) => group(shelf.game, shelf.examples)),
  );
  menu.value = keyOf(model.file());
  return library;
}

/** Opens a scenario, reading it afresh if it is a file, if it is still `allowed` once read. Tells whether it did. */
export async function load(scenario, allowed = () => true) {
  const opened = scenario.game ? scenario : await request("open", { name: scenario.name });
  notify(opened.refusal);
  if (opened.refusal || !allowed()) return false;
  const { rules, sheets = [], ...original } = opened;
  const [refusal] = (await Promise.all(sheets.map(({ name, text }) => copySheet(new File([text], name))))).flatMap((reply) => reply.refusal ?? []);
  notify(refusal ?? (sheets.length > 0 && `Your folder now has this example's sheets: ${sheets.map(({ name }) => name).join(", ")}.`));
  hideStart();
  model.open(original, rules);
  if (rules?.length > 0) show(rules[0].name);
  return true;
}

const mayDiscard = () => !model.isUnsaved() || confirm(`Discard your changes to ${model.unsavedNames().join(" and ")}?`);

async function start() {
  const library = await list();
  if (library) showStart(library, (scenario) => load(scenarios.get(keyOf(scenario)), mayDiscard));
}

/** The page's address names the open scenario, so that a reload or a bookmark comes back to it. */
function remember() {
  const { game, name } = model.file();
  history.replaceState(null, "", `?${new URLSearchParams(game ? { game, file: name } : { file: name })}`);
}

function remembered() {
  const address = new URLSearchParams(location.search);
  const [game, name] = [address.get("game"), address.get("file")];
  return name && (scenarios.get(keyOf({ game, name })) ?? { name });
}

export async function startLibrary() {
  menu.addEventListener("change", async () => {
    await load(scenarios.get(menu.value), mayDiscard);
    menu.value = keyOf(model.file());
  });
  byId("home").addEventListener("click", start);
  model.on("file", remember);
  model.on("file", list);
  const library = await list();
  if (!library) return;
  const wanted = remembered();
  if (wanted && (await load(wanted))) return;
  if (!library.chosen || !(await load({ name: library.chosen }))) await start();
  else if (wanted) notify(`${wanted.name} could not be opened, so this is ${model.file().name}.`);
}
