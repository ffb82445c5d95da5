// Saving and downloading the scenario, and the warning before unsaved changes are lost.

import { byId, fill, h, prose } from "../dom.js";
import * as desk from "./desk.js";
import { load } from "./library.js";

const SHIPPED = "This scenario ships with Fulcrum. Your copy goes in the workbench's folder.";

const dialog = byId("save-as");

/** The value of the button that closed the dialog. */
function ask(reason, name, reloadable) {
  fill(byId("save-reason"), prose(reason));
  byId("save-name").value = name;
  byId("reload").hidden = !reloadable;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function save() {
  if (dialog.open) return;
  const file = desk.file();
  let trouble = file.game ? SHIPPED : await desk.save();
  let name = file.game ? file.name : file.name.replace(/(\.[^.]*)?$/, "-2.yaml");
  while (trouble) {
    const choice = await ask(trouble, name, !file.game);
    if (choice === "reload") await load(file);
    if (choice !== "save") return;
    name = byId("save-name").value.trim().replace(/(\.ya?ml)?$/i, (suffix) => suffix || ".yaml");
    trouble = await desk.save(name);
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([desk.currentText()], { type: "application/yaml" }));
  h("a", { href, download: desk.file().name }).click();
  URL.revokeObjectURL(href);
}

function showState() {
  const unsaved = desk.isUnsaved();
  byId("save-state").classList.toggle("unsaved", unsaved);
  byId("save-state").textContent = unsaved ? "Not saved" : desk.file().game ? "" : "Saved";
}

export function startSaving() {
  byId("save").addEventListener("click", save);
  byId("download").addEventListener("click", download);
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "s") {
      event.preventDefault();
      save();
    }
  });
  addEventListener("beforeunload", (event) => {
    if (desk.isUnsaved()) event.preventDefault();
  });
  desk.on("panel", showState);
}
