// The workbench's page. Every rule, statistic and sentence comes from the server; these modules only show them.

import { startControls } from "./controls/controls.js";
import * as model from "./edit/model.js";
import { startEditor } from "./edit/editor.js";
import { startGuide } from "./edit/guide.js";
import { startHouseRules } from "./edit/house-rule.js";
import { startMargin } from "./edit/margin.js";
import { startMistakes } from "./edit/mistakes.js";
import { startSheets } from "./edit/sheets.js";
import { startTerms } from "./edit/terms.js";
import { startLibrary } from "./edit/library.js";
import { startSaving } from "./edit/saving.js";
import { byId } from "./dom.js";
import { startTabs } from "./tabs/tabs.js";

function name(title, game) {
  byId("title").textContent = title;
  byId("game").textContent = game;
  document.title = `${title} · Fulcrum`;
}

model.on("open", () => name(model.file().name, ""));
model.on("panel", ({ reading }) => reading && name(reading.title, reading.game));

startControls(startTabs());
startEditor();
startMistakes();
startTerms();
startGuide();
startMargin();
startHouseRules();
startSaving();
startSheets();
await startLibrary();
