// The one owner of the edited scenario and its rules. The editor, the controls and the header only show what is here, and hand it
// every keystroke at once. It mirrors fulcrum.web.edit.Edits: a typed text, and the controls' moves on top of it.
//
// Only the server can write a move into the text. Until it has, the move is unwritten: it counts as unsaved, it
// outlives any typing, and saving or downloading without it takes the user's consent.

import { afterLull, oneAtATime } from "../pace.js";
import { request } from "../server.js";
import { renamed } from "./references.js";

/** Short, since it adds to the wait for every estimate, and requests in a burst are paced by their replies anyway. */
const TYPING_LULL = 40;
const MILLIS_BETWEEN_RETRIES = 1000;

const events = new EventTarget();
const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

let original = { name: "", text: "" };
let typed = "";
/**
 * By path, the latest last. Beside its `value`, a move has `written` once `text` holds it, `read` once the controls have
 * been read with it, `problem` if it cannot be written, and `before`, the last value of its control that could.
 */
let moves = new Map();
/** The typed text with the written moves in it. */
let text = "";
/** The path of the box whose value is still being typed. */
let draft;
/**
 * The rules files, by name. Each has its `text`, its `original`, which has a `game` until it is in the folder, and `shipped`
 * if it cannot be edited.
 */
let rules = new Map();
/** The names of those that the scenario reads, its own first, and the generation in which the server said so. */
let named = [];
let namedIn;

/** Counts every change, and those after which an earlier reply's text would undo something. */
let revision = 0;
let generation = 0;
/** The server's last reply, and the revision that it is about. */
let panel = { mistakes: [] };
let heard = 0;
/** Why the last request got no panel. */
let failure;

/**
 * Events: `open` when another scenario is opened, `file` when it is opened or saved, `change` whenever anything here
 * changes, `edit` when the scenario is worth playing again, `panel` with what the server made of it, `rules` when
 * the rules files or their texts change other than by typing, and `terms` with the names that they may use.
 */
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));

export const isEdited = (file) => file.text !== file.original.text;
/** Whether the folder lacks this text of a rules file. */
export const needsSaving = (file) => isEdited(file) || Boolean(file.original.game);

export const edits = () => ({
  original,
  typed,
  moves: [...moves.values()].map(({ path, value, over }) => ({ path, value, over })),
  rules: [...rules].filter(([, file]) => needsSaving(file)).map(([name, file]) => ({ name, text: file.text })),
});
/** Those that the scenario reads, and any other with changes that would be lost. */
export const rulesFiles = () => [...new Set([...named, ...[...rules.keys()].filter((name) => isEdited(rules.get(name)))])]
  .map((name) => ({ name, ...rules.get(name) }));
export const file = () => original;
export const currentText = () => text;
export const unwritten = () => [...moves.values()].filter((move) => !move.written);
export const isScenarioUnsaved = () => text !== original.text || unwritten().length > 0;
export const unsavedNames = () =>
  [...(isScenarioUnsaved() ? [original.name] : []), ...[...rules.keys()].filter((name) => isEdited(rules.get(name)))];
export const isUnsaved = () => unsavedNames().length > 0;
export const isSettled = () => heard === revision;
export const isDraft = (path) => draft === path;
export const trouble = () => failure;
export const mistakes = () => (failure ? [] : panel.mistakes);

/** The value that a control was moved to, if the last reading of the controls does not have it. */
export const pendingValue = (path) => (moves.get(path)?.read ? undefined : moves.get(path)?.value);

const refresh = oneAtATime(async () => {
  const asked = { revision, generation, moves: [...moves.values()] };
  const reply = await request("panel", edits());
  if (asked.generation !== generation) return;
  const recovered = failure && !reply.refusal;
  failure = reply.refusal;
  if (reply.offline) retry();
  if (!failure) accept(reply, asked);
  announce("change");
  if (recovered) announce("edit");
  if (!failure && namedIn !== generation) await findRules();
});

/** A file that has not been edited here follows the one on disk. */
async function findRules() {
  const asked = generation;
  const { files, terms } = await request("rules", edits());
  if (asked !== generation || !files) return;
  namedIn = asked;
  if (files.length === 0 && panel.mistakes.length > 0) return;
  for (const { name, text: read, shipped } of files) {
    if (!rules.has(name) || !needsSaving(rules.get(name))) rules.set(name, { original: { name, text: read }, text: read, shipped });
  }
  named = files.map(({ name }) => name);
  announce("rules");
  announce("terms", terms);
}

const retry = afterLull(MILLIS_BETWEEN_RETRIES, refresh);

function accept(reply, asked) {
  const problems = new Map(Object.entries(reply.unwritten));
  for (const move of asked.moves) {
    move.problem = problems.get(move.path);
    move.written = !move.problem;
    move.read = move.written && Boolean(move.read || reply.reading);
  }
  panel = reply;
  text = reply.text;
  heard = asked.revision;
  announce("panel", reply);
}

function changed() {
  revision++;
  announce("change");
}

function edited() {
  announce("edit");
  refresh();
}

const editedAfterLull = afterLull(TYPING_LULL, edited);

/** Takes a text that holds the written moves as the typed one. The others stay on top of it. */
function rebase(newText) {
  const controls = (panel.text === text && panel.reading?.groups.flatMap((group) => group.controls)) || [];
  const inText = (path) => controls.find((control) => control.path === path)?.value;
  moves = new Map(unwritten().map((move) => [move.path, { ...move, over: move.over ?? inText(move.path), before: undefined }]));
  typed = text = newText;
  generation++;
  changed();
}

/** `unsavedRules` are the files that come with a shipped scenario. */
export function open(scenario, unsavedRules = []) {
  original = scenario;
  rules = new Map(unsavedRules.map((file) => [file.name, { original: file, text: file.text }]));
  named = [...rules.keys()];
  moves = new Map();
  draft = undefined;
  rebase(scenario.text);
  announce("open");
  announce("rules");
  announce("file");
  edited();
}

export function type(newText) {
  rebase(newText);
  editedAfterLull();
}

/** The moves so far become part of the scenario's text, so that a mistake in the rules does not take them out of it. */
export function typeRules(name, newText) {
  rules.set(name, { ...rules.get(name), text: newText });
  type(text);
}

/** Starts a rules file that is not in the folder yet, with a scenario's text that names it. */
export function addRules(name, rulesText, scenarioText) {
  rules.set(name, { original: { name, text: "", game: name }, text: rulesText });
  named = [name, ...named];
  type(scenarioText);
  announce("rules");
}

function set(path, value) {
  const last = moves.get(path);
  moves.delete(path);
  moves.set(path, { path, value, before: last?.written ? last.value : last?.before });
}

/** Sets controls, by their full paths. An empty value is left out of the file. */
export function move(values) {
  Object.entries(values).forEach(([path, value]) => set(path, value));
  draft = undefined;
  changed();
  edited();
}

/** Takes what is in a box so far. It is not played until `commit`, since half a number is another number. */
export function enter(path, value) {
  set(path, value);
  draft = path;
  changed();
}

export function commit() {
  if (draft !== undefined) move({});
}

/** Takes back a move that cannot be written. */
export function discard(path) {
  const before = moves.get(path)?.before;
  moves.delete(path);
  generation++;
  move(before === undefined ? {} : { [path]: before });
}

/** Waits until the text has every move that can be written, or the server has failed to answer. */
export async function settle() {
  commit();
  while (!isSettled()) {
    await refresh();
    if (failure) return;
  }
}

/** Saves the text over the file, or as a new one with this name. Gives the reply, which has a `refusal` if it failed. */
export async function save(name) {
  const asked = { original, revision };
  const saved = await request("save", { original, text, name });
  if (saved.refusal || asked.original !== original) return saved;
  original = saved;
  if (asked.revision === revision) rebase(saved.text);
  else changed();
  announce("file");
  refresh();
  return saved;
}

/** Likewise for a rules file. Whatever named the old file then names the new one. */
export async function saveRules(old, name) {
  const [opened, file] = [rules, rules.get(old)];
  const saved = await request("save", { original: file.original, text: file.text, name });
  if (saved.refusal || opened !== rules) return saved;
  const latest = rules.get(old).text;
  rules.delete(old);
  rules.forEach((other) => (other.text = renamed(other.text, old, saved.name)));
  rules.set(saved.name, { original: saved, text: latest });
  named = named.map((one) => (one === old ? saved.name : one));
  rebase(renamed(text, old, saved.name));
  announce("rules");
  edited();
  return saved;
}

/** Forgets the changes to a rules file, so that it is read from the folder again. */
export function revertRules(name) {
  const file = rules.get(name);
  rules.set(name, { ...file, text: file.original.text });
  type(text);
}
