// The menu of scenarios: the user's own, then those that ship with each game.

import { byId, fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { request } from "../server.js";
import * as model from "./model.js";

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
  if (library.refusal) return notify(library.refusal);
  scenarios = new Map();
  fill(
    menu,
    group("Your folder", library.files.map((name) => ({ name }))),
    library.shipped.map(({ game, examples }) => group(game, examples)),
  );
  menu.value = keyOf(model.file());
  return library;
}

/** Opens a scenario, reading it afresh if it is a file, if it is still `allowed` once read. Tells whether it did. */
export async function load(scenario, allowed = () => true) {
  const opened = scenario.game ? scenario : await request("open", { name: scenario.name });
  notify(opened.refusal);
  if (opened.refusal || !allowed()) return false;
  model.open(opened);
  return true;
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
    await load(scenarios.get(menu.value), () => !model.isUnsaved() || confirm(`Discard your changes to ${model.file().name}?`));
    menu.value = keyOf(model.file());
  });
  model.on("file", remember);
  model.on("file", list);
  const library = await list();
  if (!library) return;
  const wanted = remembered();
  if (wanted && (await load(wanted))) return;
  const shipped = library.shipped.flatMap(({ examples }) => examples);
  const example = shipped.find(({ name }) => name === FIRST_EXAMPLE) ?? shipped[0];
  if ((await load(library.chosen ? { name: library.chosen } : example)) && wanted) {
    notify(`${wanted.name} could not be opened, so this is ${model.file().name}.`);
  }
}
