// The pane of controls. Rows are kept from one reading to the next, so that one being dragged is never replaced.

import * as model from "../edit/model.js";
import { byId, fill, h } from "../dom.js";
import { Row } from "./row.js";

/** Each has a page, an element and its rows. */
let groups = [];
let layout = "";
/** What differs from the saved file and has no control. Undefined while a mistake keeps the two from being compared. */
let differences;

const chosenPage = () => byId("pages").querySelector(":checked").value;
const plain = (text) => text.toLowerCase().replace(/[-_.\s]+/g, " ");

function build(described, actions) {
  groups = described.map(({ page, heading, controls }) => {
    const rows = controls.map((control) => new Row(control, actions));
    const element = h("details", { class: "group", open: "" },
      h("summary", {}, heading),
      rows.map((row) => row.element));
    return { page, rows, element };
  });
  fill(byId("controls"), groups.map(({ element }) => element));
}

function isWanted(row, page, words) {
  if (words.length > 0) {
    const known = plain(`${row.control.path} ${row.control.meaning} ${row.control.ruling && "ruling"}`);
    return words.every((word) => known.includes(word));
  }
  // A row that is dragged back through its saved value must not vanish from under the pointer.
  const inUse = row.element.contains(document.activeElement);
  return chosenPage() === "CHANGED" ? row.changed || inUse : chosenPage() === page;
}

function filter() {
  const words = plain(byId("find").value).split(" ").filter(Boolean);
  for (const { page, rows, element } of groups) {
    rows.forEach((row) => (row.element.hidden = !isWanted(row, page, words)));
    element.hidden = rows.every((row) => row.element.hidden);
    if (words.length > 0) element.open = true;
  }
  const others = differences ?? [];
  const changes = groups.flatMap(({ rows }) => rows).filter((row) => row.changed).length + others.length;
  byId("change-count").textContent = changes || "";
  byId("differences").hidden = others.length === 0 || words.length > 0 || chosenPage() !== "CHANGED";
  byId("no-controls").hidden = groups.some(({ element }) => !element.hidden) || !byId("differences").hidden;
  byId("no-controls").textContent =
    groups.length === 0 ? "The controls appear once the scenario has no mistakes."
    : words.length > 0 ? "No value matches."
    : chosenPage() !== "CHANGED" ? "There are no values here."
    : model.isUnsaved() && !model.isScenarioUnsaved() ? "Only the rules differ from the saved files."
    : !model.isUnsaved() ? "Nothing differs from the saved file."
    : differences && model.isSettled() ? "The text differs from the saved file, but no value does."
    : "The text differs from the saved file.";
}

function read({ reading, takesMoves }, actions) {
  byId("controls").disabled = !takesMoves;
  differences = reading?.differences;
  fill(byId("differences").lastElementChild,
    differences?.map(({ part, kind }) => h("li", {}, part, " ", h("span", {}, kind.toLowerCase()))));
  if (!reading) return;
  const wanted = reading.groups.flatMap(({ controls }) => controls.map(({ path, widget }) => path + widget)).join();
  if (wanted !== layout) build(reading.groups, actions);
  layout = wanted;
  groups.forEach(({ rows }, group) => rows.forEach((row, index) => row.update(reading.groups[group].controls[index])));
}

function show() {
  groups.forEach(({ rows }) => rows.forEach((row) => row.show()));
  filter();
}

export function startControls(actions) {
  byId("find").addEventListener("input", filter);
  byId("pages").addEventListener("change", () => {
    byId("find").value = "";
    byId("controls").parentElement.scrollTop = 0;
    filter();
  });
  model.on("open", () => {
    layout = "";
    differences = undefined;
    fill(byId("help"), "Drag a value, and watch the balance move.");
    build([], actions);
  });
  model.on("panel", (panel) => read(panel, actions));
  model.on("change", show);
}
