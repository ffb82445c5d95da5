// Saving and downloading the scenario, and the warnings before any of it is lost.

import { byId, fill, h, prose } from "../dom.js";
import { download } from "../download.js";
import { notify } from "../notice.js";
import { oneAtATime } from "../pace.js";
import * as model from "./model.js";
import { load } from "./library.js";

const SHIPPED = "This scenario ships with Fulcrum. Your copy goes in the workbench's folder.";
const MOST_LISTED = 5;

/** The value of the button that closed the dialog. */
function choice(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

function askName(reason, name, reloadable) {
  fill(byId("save-reason"), prose(reason));
  byId("save-name").value = name;
  byId("reload").hidden = !reloadable;
  return choice(byId("save-as"));
}

/** Whether to go ahead in spite of these problems. */
async function accepts(verb, problems) {
  if (problems.length === 0) return true;
  const more = problems.length - MOST_LISTED;
  byId("confirm-title").textContent = `${verb} it as it is?`;
  byId("anyway").textContent = `${verb} anyway`;
  fill(byId("problems"),
    problems.slice(0, MOST_LISTED).map((problem) => h("li", {}, prose(problem))),
    more > 0 && h("li", {}, `And ${more} more.`));
  return (await choice(byId("confirm"))) === "anyway";
}

const omissions = () => model.unwritten().map(({ path, problem }) =>
  `Your change to \`${path}\` would be left out. ${problem ?? "The workbench has not answered."}`);
const mistakes = () => model.mistakes().map(({ line, message }) => (line > 0 ? `Line ${line}: ${message}` : message));

const save = oneAtATime(async () => {
  const file = model.file();
  notify();
  await model.settle();
  if (file !== model.file()) return;
  if (model.trouble()) return notify(`Nothing was saved. ${model.trouble()}`);
  if (!(await accepts("Save", [...omissions(), ...mistakes()]))) return;
  let reply = file.game ? { refusal: SHIPPED } : await model.save();
  let name = file.game ? file.name : file.name.replace(/(\.[^.]*)?$/, "-2.yaml");
  while (reply.refusal) {
    if (reply.offline) return notify(`Nothing was saved. ${reply.refusal}`);
    const chosen = await askName(reply.refusal, name, !file.game);
    if (chosen === "reload") await load(file);
    if (chosen !== "save") return;
    name = byId("save-name").value.trim().replace(/(\.ya?ml)?$/i, (suffix) => suffix || ".yaml");
    reply = await model.save(name);
  }
});

const downloadText = oneAtATime(async () => {
  if (model.unwritten().length > 0) await model.settle();
  if (await accepts("Download", omissions())) {
    download(new Blob([model.currentText()], { type: "application/yaml" }), model.file().name);
  }
});

function showState() {
  const unsaved = model.isUnsaved();
  const words = unsaved ? "Not saved" : model.file().game ? "" : "Saved";
  const state = byId("save-state");
  state.classList.toggle("unsaved", unsaved);
  // A screen reader would say it again at every keystroke.
  if (state.textContent !== words) state.textContent = words;
}

export function startSaving() {
  byId("save").addEventListener("click", save);
  byId("download").addEventListener("click", downloadText);
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) save();
    }
  });
  addEventListener("beforeunload", (event) => {
    if (model.isUnsaved()) event.preventDefault();
  });
  model.on("change", showState);
}
