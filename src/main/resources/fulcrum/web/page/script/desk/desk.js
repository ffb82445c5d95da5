// The scenario that is being worked on. It mirrors fulcrum.web.desk.Edits; the server says what the edits mean.

import { afterLull, oneAtATime } from "../pace.js";
import { request } from "../server.js";

const TYPING_LULL = 250;

const events = new EventTarget();
const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

let original = { name: "", text: "" };
let typed = "";
let moved = new Map();
/** The typed text with the moved controls written in, as last heard. */
let text = "";

/**
 * Events: `open` when another scenario is opened, `file` when it is opened or saved, `edit` as soon as it has changed,
 * and `panel` with what the server made of it.
 */
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));

export const edits = () => ({ original, typed, moved: Object.fromEntries(moved) });
export const file = () => original;
export const currentText = () => text;
export const isUnsaved = () => text !== original.text;
export const hasMoves = () => moved.size > 0;
export const movedTo = (path) => moved.get(path);

const refresh = oneAtATime(async () => {
  const asked = edits();
  const reply = await request("panel", asked);
  // Whatever has been typed since is newer than this text.
  if (asked.typed !== typed || asked.original !== original) return;
  if (reply.refusal) return complain(reply.refusal);
  text = reply.text;
  announce("panel", reply);
});

function edited() {
  announce("edit");
  refresh();
}

const editedAfterLull = afterLull(TYPING_LULL, edited);

function startFrom(newText) {
  typed = text = newText;
  moved = new Map();
}

export function open(scenario) {
  original = scenario;
  startFrom(scenario.text);
  announce("open");
  announce("file");
  edited();
}

export function type(newText) {
  startFrom(newText);
  editedAfterLull();
}

/** Sets controls, by their full paths. An empty value takes a move back. */
export function move(values) {
  for (const [path, value] of Object.entries(values)) {
    moved.delete(path);
    if (value !== "") moved.set(path, value);
  }
  edited();
}

/** Saves over the file, or as a new one with this name. Gives the reason if it could not. */
export async function save(name) {
  const asked = edits();
  const saved = await request("save", { edits: asked, name });
  if (saved.refusal) return saved.refusal;
  if (JSON.stringify(asked) === JSON.stringify(edits())) startFrom(saved.text);
  original = saved;
  announce("file");
  edited();
}

/** Shows a trouble that has no line. */
export const complain = (message) => announce("panel", { text, mistakes: [{ line: 0, message }], slips: [] });
