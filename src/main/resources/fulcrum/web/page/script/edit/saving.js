// Saving and downloading the scenario and its rules, and the warnings before any of it is lost.

import { byId, fill, h, prose } from "../dom.js";
import { download } from "../download.js";
import { notify } from "../notice.js";
import { oneAtATime } from "../pace.js";
import { fetchFile } from "../server.js";
import { shortName, shownRules } from "./editor.js";
import { causeOf, placeOf } from "./mistakes.js";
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
const mistakes = () => model.mistakes().map((mistake) => (mistake.line > 0 ? `${placeOf(mistake)}: ` : "") + causeOf(mistake));

const anotherName = (name) => shortName(name).replace(/(\.rules)?(\.[^.]*)?$/, (suffix) => `-2${suffix}`);

/**
 * Writes one file, asking for a name for as long as there is a `reason` to. `write` is given the name, or nothing to
 * replace the file. Tells whether it was written.
 */
async function saveFile({ name, reason, isNew, write, reload, complete }) {
  let reply = reason ? { refusal: reason } : await write(isNew ? name : undefined);
  let offered = isNew && reason ? name : anotherName(name);
  while (reply.refusal) {
    if (reply.offline) return notify(`${name} was not saved. ${reply.refusal}`);
    const chosen = await askName(reply.refusal, offered, !isNew && !reason);
    if (chosen === "reload") await reload();
    if (chosen !== "save") return false;
    offered = complete(byId("save-name").value.trim());
    reply = await write(offered);
  }
  return true;
}

const saveRules = ({ name, original }, asNew) => saveFile({
  name,
  isNew: Boolean(original.game),
  reason: asNew && `A name for the rules, which are now in ${name}.`,
  write: (chosen) => model.saveRules(name, chosen),
  reload: () => model.revertRules(name),
  complete: (typed) => typed.replace(/(\.rules)?$/i, (suffix) => suffix || ".rules"),
});

const saveScenario = (file, asNew) => saveFile({
  name: file.name,
  isNew: Boolean(file.game),
  reason: file.game ? SHIPPED : asNew && "A name for the scenario.",
  write: model.save,
  reload: () => (model.unsavedNames().length === 1 || confirm("Discard your changes to the rules too?")) && load(file),
  complete: (typed) => typed.replace(/(\.ya?ml)?$/i, (suffix) => suffix || ".yaml"),
});

/** Whether the next saving asks for new names. */
let asNew = false;

const saveAll = oneAtATime(async () => {
  const [file, renaming] = [model.file(), asNew];
  notify();
  await model.settle();
  if (file !== model.file()) return;
  if (model.trouble()) return notify(`Nothing was saved. ${model.trouble()}`);
  if (!(await accepts("Save", [...omissions(), ...mistakes()]))) return;
  // A file that gets a new name changes those that name it, so they come after it.
  for (const { name } of model.rulesFiles().reverse()) {
    const rules = model.rulesFiles().find((one) => one.name === name);
    if (!rules || !model.needsSaving(rules)) continue;
    if (!(await saveRules(rules, renaming || Boolean(rules.original.game && model.isEdited(rules))))) return;
    await model.settle();
    if (file !== model.file()) return;
  }
  await saveScenario(file, renaming);
});

function save(renaming) {
  asNew = renaming;
  return saveAll();
}

const downloadZip = oneAtATime(async () => {
  await model.settle();
  const { blob, refusal } = await fetchFile("api/zip", model.edits());
  notify(refusal && `Nothing was downloaded. ${refusal}`);
  if (blob) download(blob, model.file().name.replace(/(\.[^.]*)?$/, ".zip"));
});

const downloadText = oneAtATime(async () => {
  const rules = shownRules();
  if (rules) return download(new Blob([rules.text]), shortName(rules.name));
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
  byId("save").addEventListener("click", () => save(false));
  byId("save-new").addEventListener("click", () => save(true));
  byId("zip").addEventListener("click", downloadZip);
  byId("download").addEventListener("click", downloadText);
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
      event.preventDefault();
      if (model.file().name && !document.querySelector("dialog[open]")) save(event.shiftKey);
    }
  });
  addEventListener("beforeunload", (event) => {
    if (model.isUnsaved()) event.preventDefault();
  });
  model.on("change", showState);
}
