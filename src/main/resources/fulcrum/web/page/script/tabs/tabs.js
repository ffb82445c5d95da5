// The row of tabs, and when each asks its question.

import * as model from "../edit/model.js";
import { byId, fill, offer } from "../dom.js";
import { afterLull } from "../pace.js";
import { Inquiry } from "./inquiry.js";
import { outcomes } from "./outcomes.js";

const DICE_LULL = 300;
/** These need nothing typed, so opening the tab is enough to ask. */
const READY = ["run", "trace", "report", "odds"];
/** These are quick enough to ask again at every change. */
const LIVE = ["run", "trace", "sweep"];

/** These have a tab only while they are on show. */
const MORE = [...byId("more").options].map(({ value }) => value);
/** The metrics that make a story's ending, as in `hero.win`. */
const ENDINGS = { win: "wins", loss: "loses", tie: "ties", removed: "is removed" };

const buttons = [...byId("tabs").children];
const idOf = (button) => button.getAttribute("aria-controls");
const inquiries = Object.fromEntries(buttons.map(idOf).map((id) => [id, id === "run" ? outcomes() : new Inquiry(id)]));
const aboutScenario = Object.values(inquiries).filter((inquiry) => inquiry !== inquiries.odds);
const field = (id, name) => inquiries[id].form.querySelector(`[name=${name}]`);

let current = "run";

function reveal(id) {
  current = id;
  for (const button of buttons) {
    const chosen = idOf(button) === id;
    button.setAttribute("aria-selected", chosen);
    button.hidden = !chosen && MORE.includes(idOf(button));
    button.tabIndex = chosen ? 0 : -1;
    byId(idOf(button)).hidden = !chosen;
  }
}

function catchUp() {
  const inquiry = inquiries[current];
  if (inquiry.asked ? inquiry.stale && LIVE.includes(current) : READY.includes(current)) inquiry.ask();
}

function select(button) {
  reveal(idOf(button));
  button.focus();
  catchUp();
}

function onKey({ key, target }) {
  const shown = buttons.filter(({ hidden }) => !hidden);
  const at = shown.indexOf(target);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  if (next !== undefined) select(shown.at(next % shown.length));
}

/** Gives a menu its labels and values, and keeps its choice. It is left alone if it has them, since it may be open. */
function list(menu, entries) {
  if (String([...menu.options].map(({ text, value }) => [text, value])) === String(entries)) return;
  const chosen = menu.value;
  fill(menu, entries.map(([text, value]) => new Option(text, value, false, value === chosen)));
}

const endings = (metrics) => metrics.flatMap((metric) => {
  const [, subject, gauge] = metric.match(/^(.*)\.(win|loss|tie|removed)$/) ?? [];
  return subject ? [[`${subject} ${ENDINGS[gauge]}`, `${metric} > 0`]] : [];
});

/** What prices are first given in: the first character's hit points, or else their first number. */
function currency(groups) {
  const numbers = groups.filter(({ page }) => page === "CHARACTERS").flatMap(({ controls }) => controls)
    .filter(({ path, widget }) => widget === "SLIDER" && path.startsWith("characters.") && !path.endsWith(".count"));
  return (numbers.find(({ path }) => path.endsWith(".hp")) ?? numbers[0])?.brief ?? "";
}

/** Fills the forms' menus, keeping whatever the user has chosen that still makes sense. */
function suggest({ groups, metrics, headline, aim, cast, rosters }) {
  list(byId("endings"), [["anything", ""], ...endings(metrics)]);
  list(field("solve", "for"), [["everyone", ""], ...cast.map((name) => [`${name}'s side`, name])]);
  offer(byId("rosters"), rosters);
  field("matrix", "rows").defaultValue = rosters[0] ?? cast.join(", ");
  field("price", "in").defaultValue = currency(groups);
  offer(byId("paths"), groups.flatMap(({ controls }) => controls.map(({ brief }) => brief)));
  offer(byId("metrics"), metrics);
  const metric = field("sweep", "metric");
  const chosen = metrics.includes(metric.value) ? metric.value : headline;
  offer(metric, metrics);
  metric.value = chosen;
  field("tune", "target").defaultValue = aim;
}

function varyIn(id) {
  return (variation) => {
    inquiries[id].form.querySelectorAll("[name=vary]").forEach((box, index) => (box.value = index ? "" : variation));
    reveal(id);
    inquiries[id].ask();
  };
}

/** Gives the actions that each control offers. */
export function startTabs() {
  buttons.forEach((button) => button.addEventListener("click", () => select(button)));
  byId("tabs").addEventListener("keydown", onKey);
  inquiries.odds.form.addEventListener("input", afterLull(DICE_LULL, inquiries.odds.ask));
  field("sweep", "metric").addEventListener("change", () => inquiries.sweep.asked && inquiries.sweep.ask());
  byId("more").addEventListener("change", ({ target }) => {
    select(byId(`tab-${target.value}`));
    target.value = "";
  });
  byId("endings").addEventListener("change", ({ target }) => {
    field("trace", "where").value = target.value;
    inquiries.trace.ask();
  });
  field("trace", "where").addEventListener("input", ({ target }) => (byId("endings").value = target.value));
  byId("another").addEventListener("click", () => {
    const seed = field("trace", "seed");
    seed.value = (parseInt(seed.value, 10) || 0) + 1;
    inquiries.trace.ask();
  });
  model.on("open", () => {
    aboutScenario.forEach((inquiry) => {
      inquiry.forget();
      inquiry.form?.reset();
    });
    offer(field("sweep", "metric"), []);
    reveal("run");
  });
  model.on("edit", () => {
    aboutScenario.forEach((inquiry) => inquiry.expire());
    catchUp();
  });
  // Saving changes no figure, but it does change the command that gives them.
  model.on("file", () => {
    LIVE.forEach((id) => inquiries[id].expire());
    if (inquiries[current].asked) catchUp();
  });
  model.on("panel", ({ reading }) => reading && suggest(reading));
  reveal("run");
  return { sweep: varyIn("sweep"), tune: varyIn("tune") };
}
