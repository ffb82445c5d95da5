// The YAML editor, and the list of its mistakes.

import { byId, fill, h, prose } from "../dom.js";
import * as model from "./model.js";

const ROOM_FOR_THREE_PANES = "(min-width: 1280px)";
const { Range } = ace.require("ace/range");

const editor = ace.edit("editor", {
  useWorker: false,
  mode: "ace/mode/yaml",
  tabSize: 2,
  wrap: true,
  showPrintMargin: false,
  showFoldWidgets: false,
  displayIndentGuides: false,
  enableKeyboardAccessibility: true,
});

/** Whether a change to the text is this module's, rather than the user's. */
let writing = false;
const markers = new Map();

function quietly(change) {
  writing = true;
  change();
  writing = false;
}

function shade(style, rows) {
  markers.get(style)?.forEach((marker) => editor.session.removeMarker(marker));
  markers.set(style, rows.map((row) => editor.session.addMarker(new Range(row, 0, row, Infinity), style, "fullLine")));
}

/** How many items two lists or strings have in common at their start, and then at their end. */
function common(before, after) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Replaces only what differs, so that the cursor, the view and the undo history are kept. */
function write(text) {
  const lines = editor.session.getDocument();
  const [before, after] = [lines.getAllLines(), text.split(/\r\n|\r|\n/)];
  const [old, fresh] = [before.join("\n"), after.join("\n")];
  if (old === fresh) return;
  const [head, tail] = common(old, fresh);
  const position = (index) => {
    const above = old.slice(0, index).split("\n");
    return { row: above.length - 1, column: above.at(-1).length };
  };
  quietly(() => lines.replace(Range.fromPoints(position(head), position(old.length - tail)), fresh.slice(head, fresh.length - tail)));
  const [first, below] = common(before, after);
  shade("written", after.slice(first, after.length - below).flatMap((line, index) => (line ? [first + index] : [])));
  if (!editor.isFocused()) editor.renderer.scrollCursorIntoView({ row: first, column: 0 }, 0.5);
}

function reveal(shown) {
  byId("editor-pane").hidden = !shown;
  byId("show-editor").setAttribute("aria-pressed", shown);
  editor.resize(true);
}

function goTo({ line, column }) {
  reveal(true);
  editor.gotoLine(line, column - 1);
  editor.focus();
}

function markRemarks({ mistakes, slips }) {
  const located = (remarks) => remarks.filter(({ line }) => line > 0);
  const notes = (remarks, type) => located(remarks).map(({ line, message }) => ({ row: line - 1, text: message, type }));
  editor.session.setAnnotations([...notes(mistakes, "error"), ...notes(slips, "warning")]);
  shade("mistaken", located(mistakes).map(({ line }) => line - 1));
}

let listed;

/** The list is left alone unless it changes, since a click on one of its buttons may be under way. */
function listMistakes() {
  const refused = model.unwritten().filter(({ problem }) => problem).map(({ path, problem }) => ({ path, problem }));
  const state = JSON.stringify([model.trouble(), model.mistakes(), refused]);
  if (state === listed) return;
  listed = state;
  fill(byId("mistakes"),
    model.trouble() && h("p", {}, prose(model.trouble())),
    model.mistakes().map((mistake) => h("p", {},
      mistake.line > 0 && h("button", { class: "link", onclick: () => goTo(mistake) }, `Line ${mistake.line}`),
      prose(mistake.message))),
    refused.map(({ path, problem }) => h("p", {},
      h("button", { class: "link discard", onclick: () => model.discard(path) }, "Discard"),
      "Your change to ", h("code", {}, path), " is not in the YAML. ", prose(problem))));
}

export function startEditor() {
  editor.renderer.setScrollMargin(8, 8);
  editor.on("change", () => {
    if (writing) return;
    shade("written", []);
    model.type(editor.getValue());
  });
  model.on("open", () => {
    quietly(() => editor.session.setValue(model.currentText()));
    editor.session.setNewLineMode(model.currentText().includes("\r\n") ? "windows" : "unix");
    shade("written", []);
  });
  model.on("file", () => (byId("file-name").textContent = model.file().name));
  model.on("panel", (panel) => {
    write(panel.text);
    markRemarks(panel);
  });
  model.on("change", listMistakes);
  byId("show-editor").addEventListener("click", () => reveal(byId("editor-pane").hidden));
  reveal(matchMedia(ROOM_FOR_THREE_PANES).matches);
}
