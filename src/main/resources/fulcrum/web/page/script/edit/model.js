// The one owner of the edited scenario. The editor, the controls and the header only show what is here, and hand it
// every keystroke at once. It mirrors fulcrum.web.edit.Edits: a typed text, and the controls' moves on top of it.
//
// Only the server can write a move into the text. Until it has, the move is unwritten: it counts as unsaved, it
// outlives any typing, and saving or downloading without it takes the user's consent.

import { afterLull, oneAtATime } from "../pace.js";
import { request } from "../server.js";

const TYPING_LULL = 250;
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
 * changes, `edit` when the scenario is worth playing again, and `panel` with what the server made of it.
 */
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));

export const edits = () => ({ original, typed, moves: [...moves.values()].map(({ path, value, over }) => ({ path, value, over })) });
export const file = () => original;
export const currentText = () => text;
export const unwritten = () => [...moves.values()].filter((move) => !move.written);
export const isUnsaved = () => text !== original.text || unwritten().length > 0;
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
});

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

export function open(scenario) {
  original = scenario;
  moves = new Map();
  draft = undefined;
  rebase(scenario.text);
  announce("open");
  announce("file");
  edited();
}

export function type(newText) {
  rebase(newText);
  editedAfterLull();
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
