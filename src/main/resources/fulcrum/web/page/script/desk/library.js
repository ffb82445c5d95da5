// The menu of scenarios: the user's own, then those that ship with each game.

import { byId, fill, h } from "../dom.js";
import { request } from "../server.js";
import * as desk from "./desk.js";

const FIRST_EXAMPLE = "duel.yaml";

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
  if (library.refusal) return desk.complain(library.refusal);
  scenarios = new Map();
  fill(
    menu,
    group("Your folder", library.files.map((name) => ({ name }))),
    library.shipped.map(({ game, examples }) => group(game, examples)),
  );
  menu.value = keyOf(desk.file());
  return library;
}

/** Opens a scenario, reading it afresh if it is a file. */
export async function load(scenario) {
  const opened = scenario.game ? scenario : await request("open", { name: scenario.name });
  if (opened.refusal) desk.complain(opened.refusal);
  else desk.open(opened);
}

export async function startLibrary() {
  menu.addEventListener("change", async () => {
    if (!desk.isUnsaved() || confirm(`Discard your changes to ${desk.file().name}?`)) {
      await load(scenarios.get(menu.value));
    }
    menu.value = keyOf(desk.file());
  });
  desk.on("file", list);
  const library = await list();
  if (library) {
    const shipped = library.shipped.flatMap(({ examples }) => examples);
    const example = shipped.find(({ name }) => name === FIRST_EXAMPLE) ?? shipped[0];
    await load(library.chosen ? { name: library.chosen } : example);
  }
}
