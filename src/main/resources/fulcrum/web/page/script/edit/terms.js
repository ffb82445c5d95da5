// Completes the names in a rules file, and tells what the one under the pointer means.

import { byId, fill, h, prose } from "../dom.js";
import { editor, shownRules } from "./editor.js";
import * as model from "./model.js";

const { Autocomplete } = ace.require("ace/autocomplete");
const FEWEST_LETTERS = 2;

/** These are listed as they are written, since the name alone does not say what follows it. */
const SHOWN_IN_USE = ["keyword", "function", "rule", "decision"];

let terms = [];

const isField = ({ kind }) => kind.endsWith("field");
const isCode = (session, { row, column }) => !["comment", "string"].includes(session.getTokenAt(row, column)?.type);

/** Those that are declared by `let`, `for`, `option` or as parameters, which the server does not list. */
function variables(text) {
  const parameters = [...text.matchAll(/^(?:rule|decision) [^(\n]*\(([^)]*)\)/gm)].flatMap(([, list]) => list.match(/\w+/g) ?? []);
  const others = [...text.matchAll(/\b(?:let|for|option \w+) (\w+) (?:=|in)/g)].map(([, name]) => name);
  return [...parameters, ...others].map((name) => ({ name, kind: "variable" }));
}

function offered(session, at, prefix) {
  if (!shownRules() || !isCode(session, at) || /^\d|^d\d/.test(prefix)) return [];
  const afterDot = /[^.]\.$/.test(session.getLine(at.row).slice(0, at.column - prefix.length));
  const all = afterDot ? terms.filter(isField) : [...terms, ...variables(session.getValue())];
  return all.filter(({ name }) => name.toLowerCase().startsWith(prefix.toLowerCase()));
}

const completer = {
  identifierRegexps: [/\w/],
  getCompletions(_, session, at, prefix, give) {
    give(null, offered(session, at, prefix).map(({ name, kind, usage, meaning }, index) =>
      ({ value: name, caption: SHOWN_IN_USE.includes(kind) ? usage : name, meta: kind, score: -index, docText: [usage, meaning].filter(Boolean).join("\n") })));
  },
};

/** The list opens as one types, with nothing chosen, so that Enter still starts a new line. Tab takes the first. */
function offerWhileTyping({ command, args }) {
  if (command.name !== "insertstring") return;
  // An open list catches up only after a pause, by when a quick typist is in another word.
  editor.completer?.detach();
  if (!/^[\w.]$/.test(args)) return;
  const at = editor.getCursorPosition();
  const [, dot, prefix] = editor.session.getLine(at.row).slice(0, at.column).match(/([a-z_]\.)?(\w*)$/i);
  if ((!dot && prefix.length < FEWEST_LETTERS) || offered(editor.session, at, prefix).length === 0) return;
  Object.assign(Autocomplete.for(editor), { autoInsert: false, autoSelect: false }).showPopup(editor);
}

function explain({ clientX, clientY }) {
  const tip = byId("meaning");
  const at = editor.renderer.screenToTextCoordinates(clientX, clientY);
  const line = editor.session.getLine(at.row);
  const word = line.slice(0, at.column).match(/\w*$/)[0] + line.slice(at.column).match(/^\w*/)[0];
  const beyond = clientX > editor.renderer.textToScreenCoordinates(at.row, at.column).pageX + editor.renderer.characterWidth;
  const found = shownRules() && !beyond && isCode(editor.session, at)
    ? terms.filter(({ name }) => name.toLowerCase() === word.toLowerCase())
    : [];
  tip.hidden = found.length === 0;
  fill(tip, found.map(({ kind, usage, meaning }) => h("p", {}, h("code", {}, usage), h("small", {}, kind), h("br"), prose(meaning))));
  tip.style.left = `${Math.max(0, Math.min(clientX, innerWidth - tip.offsetWidth))}px`;
  tip.style.top = `${clientY + (clientY > innerHeight / 2 ? -tip.offsetHeight - 14 : 18)}px`;
}

export function startTerms() {
  const hide = () => (byId("meaning").hidden = true);
  model.on("terms", (latest) => (terms = latest));
  editor.setOptions({ enableBasicAutocompletion: [completer] });
  // Ace's own Tab would first only choose an item.
  Autocomplete.for(editor).keyboardHandler.bindKey("Tab", () => {
    if (editor.completer.popup.getRow() < 0) editor.completer.goTo("down");
    editor.completer.insertMatch();
  });
  editor.commands.on("afterExec", offerWhileTyping);
  editor.on("input", hide);
  editor.renderer.scroller.addEventListener("mousemove", explain);
  editor.renderer.scroller.addEventListener("mouseleave", hide);
}
