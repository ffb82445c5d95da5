// A spreadsheet that is dropped on the page is copied to the folder, and becomes a roster of the scenario.

import { notify } from "../notice.js";
import { request } from "../server.js";
import { bufferOf, goTo } from "./editor.js";
import * as model from "./model.js";
import { withRoster } from "./references.js";

/** What fits in one request. */
const MOST_BYTES = 3_000_000;

const base64 = (file) => new Promise((resolve) => {
  const reader = new FileReader();
  reader.onloadend = () => resolve(reader.result?.replace(/^.*,/, ""));
  reader.readAsDataURL(file);
});

/** Into the folder. With a scenario's edits, the reply has the `labels`: the columns that are none of its fields. */
export const copySheet = async (file, edits) => request("sheet", { name: file.name, base64: await base64(file), edits });

const unplayed = (labels) => (labels.length === 0 ? "" :
  ` The rules have no field for ${labels.map((label) => `\`${label}\``).join(", ")}, so that is only a label, and does not affect play.`);

async function add(file) {
  const scenario = model.file();
  if (!scenario.name) return notify("Open a game first. The sheet then becomes a roster of its characters.");
  if (file.size > MOST_BYTES) return notify(`${file.name} is over 3 MB. Copy it to the scenario's folder, and name it under \`rosters\`.`);
  const { refusal, labels } = await copySheet(file, model.edits());
  await model.settle();
  notify(refusal);
  if (refusal || scenario !== model.file()) return;
  const text = withRoster(model.currentText(), file.name, labels);
  bufferOf("").write(text);
  model.type(text);
  goTo({ line: text.split("\n").findIndex((line) => line.includes(file.name)) + 1 });
  notify(`${file.name} is now a roster. Its rows can stand in \`sides\`, or play each other under More, Matrix.${unplayed(labels)}`);
}

export function startSheets() {
  const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), true);
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    for (const file of [...event.dataTransfer.files]) await add(file);
  }, true);
}
