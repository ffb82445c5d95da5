// The workbench's page. Every rule, statistic and sentence comes from the server; these modules only show them.

import { startControls } from "./controls/controls.js";
import * as desk from "./desk/desk.js";
import { startEditor } from "./desk/editor.js";
import { startLibrary } from "./desk/library.js";
import { startSaving } from "./desk/saving.js";
import { byId } from "./dom.js";
import { startTabs } from "./tabs/tabs.js";

function name(title, game) {
  byId("title").textContent = title;
  byId("game").textContent = game;
  document.title = `${title} · Fulcrum`;
}

desk.on("open", () => name(desk.file().name, ""));
desk.on("panel", ({ reading }) => reading && name(reading.title, reading.game));

startControls(startTabs());
startEditor();
startSaving();
await startLibrary();
