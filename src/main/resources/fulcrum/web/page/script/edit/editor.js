// The editor, with a tab for the scenario and one for each of its rules files.

import { byId, fill, h } from "../dom.js";
import { Buffer } from "./buffer.js";
import * as model from "./model.js";
import { rulesMode } from "./rules-mode.js";

const ROOM_FOR_THREE_PANES = "(min-width: 1280px)";
/** The scenario's key among the buffers, which no rules file can have. */
const SCENARIO = "";

export const editor = ace.edit("editor", {
  showPrintMargin: false,
  showFoldWidgets: false,
  displayIndentGuides: false,
  enableKeyboardAccessibility: true,
});

const buffers = new Map();
let current = SCENARIO;
let remarks = { mistakes: [], slips: [] };
let tabs;

export const bufferOf = (name) => buffers.get(name);
/** The rules file on show, unless the scenario is. */
export const shownRules = () => (byId("editor-pane").hidden ? undefined : model.rulesFiles().find(({ name }) => name === current));
export const shortName = (name) => name.replace(/.*[/:]/, "");

const on = (name, list) => list.filter(({ line, rules }) => line > 0 && (rules ?? SCENARIO) === name);

function reveal(shown) {
  byId("editor-pane").hidden = !shown;
  byId("show-editor").setAttribute("aria-pressed", shown);
  editor.resize(true);
}

export function show(name) {
  reveal(true);
  select(name);
}

function select(name) {
  current = name;
  editor.setSession(buffers.get(name).session);
  const file = model.rulesFiles().find((one) => one.name === name);
  editor.setReadOnly(Boolean(file?.shipped));
  document.body.classList.toggle("on-rules", Boolean(file));
  editor.resize(true);
  showTabs();
}

/** A line of a rules file, or else of the scenario. */
export function goTo({ rules = SCENARIO, line, column = 1 }) {
  if (!buffers.has(rules)) return;
  show(rules);
  editor.gotoLine(line, column - 1);
  editor.scrollToLine(line, true);
  editor.focus();
}

/** The tabs are left alone unless they change, since one may have the focus. */
function showTabs() {
  const all = [
    { name: SCENARIO, label: model.file().name, unsaved: model.isScenarioUnsaved() },
    ...model.rulesFiles().map((file) => ({ name: file.name, label: shortName(file.name), unsaved: model.isEdited(file) })),
  ];
  const state = JSON.stringify(all.map(({ name, label }) => [name, label]));
  if (state !== tabs) {
    fill(byId("files"), all.map(({ name, label }) =>
      h("button", { "data-file": name, id: name === SCENARIO && "file-name", title: label, onclick: () => select(name) }, label)));
  }
  tabs = state;
  all.forEach(({ name, unsaved }, index) => {
    const tab = byId("files").children[index];
    tab.setAttribute("aria-current", name === current);
    tab.classList.toggle("unsaved", unsaved);
    tab.classList.toggle("faulty", on(name, remarks.mistakes).length > 0);
  });
}

const mark = () => buffers.forEach((buffer, name) => buffer.mark(on(name, remarks.mistakes), on(name, remarks.slips)));

function showRules() {
  const files = model.rulesFiles();
  for (const { name, text } of files) {
    if (buffers.has(name)) buffers.get(name).write(text);
    else buffers.set(name, new Buffer(text, { mode: rulesMode, tabSize: 4, wrapMethod: "text" }, (typed) => model.typeRules(name, typed)));
  }
  [...buffers.keys()].filter((key) => key !== SCENARIO && !files.some(({ name }) => name === key)).forEach((key) => buffers.delete(key));
  buffers.get(SCENARIO).write(model.currentText());
  mark();
  if (buffers.has(current)) showTabs();
  else select(files[0]?.name ?? SCENARIO);
}

export function startEditor() {
  model.on("open", () => {
    buffers.clear();
    buffers.set(SCENARIO, new Buffer(model.currentText(), { mode: "ace/mode/yaml", tabSize: 2 }, model.type));
    remarks = { mistakes: [], slips: [] };
    select(SCENARIO);
  });
  model.on("rules", showRules);
  model.on("panel", (panel) => {
    const row = buffers.get(SCENARIO).write(panel.text);
    if (row !== undefined && current === SCENARIO && !editor.isFocused()) editor.renderer.scrollCursorIntoView({ row, column: 0 }, 0.5);
    remarks = panel;
    mark();
  });
  model.on("change", showTabs);
  byId("show-editor").addEventListener("click", () => reveal(byId("editor-pane").hidden));
  reveal(matchMedia(ROOM_FOR_THREE_PANES).matches);
}
