// The panel under the rules that says how to write them: short recipes, and then every word of the language.

import { byId, fill, h, prose } from "../dom.js";
import { notify } from "../notice.js";
import { request } from "../server.js";
import { editor } from "./editor.js";

const panel = byId("guide");
const search = panel.querySelector("input");

let entries = [];

function list() {
  const words = search.value.toLowerCase().split(/\s+/);
  const having = (text) => (entry) => words.every((word) => text(entry).toLowerCase().includes(word));
  const found = new Set([
    ...entries.filter(having(({ name, meaning }) => `${name} ${meaning}`)),
    ...entries.filter(having(({ usage, meaning }) => `${usage} ${meaning}`)),
  ]);
  fill(panel.querySelector(".scroller"), found.size === 0
    ? h("article", {}, "Nothing here has those words. The examples on the start page have more to copy.")
    : [...found].map(({ usage, meaning }) => h("article", {}, h("p", {}, prose(meaning)), h("pre", {}, usage))));
}

export function startGuide() {
  search.addEventListener("input", list);
  byId("show-guide").addEventListener("click", async ({ target }) => {
    panel.hidden = !panel.hidden;
    target.setAttribute("aria-expanded", !panel.hidden);
    editor.resize(true);
    search.focus();
    if (entries.length > 0) return;
    const reply = await request("guide");
    if (reply.refusal) return notify(reply.refusal);
    entries = reply;
    list();
  });
}
