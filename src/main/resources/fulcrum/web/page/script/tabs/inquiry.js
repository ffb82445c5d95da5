// One tab: asks its question, and shows the answers as they come.

import { Answer } from "../answer/answer.js";
import { linked } from "../edit/mistakes.js";
import * as model from "../edit/model.js";
import { byId, fill, h } from "../dom.js";
import { oneAtATime, painted, pause } from "../pace.js";
import { request, stream } from "../server.js";
import { Status } from "./status.js";

/** A newer question waits this long for the older one's first answer, so that a steady drag still shows some. */
const PATIENCE = 200;

export class Inquiry {
  #tab = crypto.randomUUID();
  #turn = 0;
  #abort = new AbortController();
  #refusal = h("p", { class: "refusal", role: "alert", hidden: "" });
  #view;
  #status;
  #hooks;
  #answer;
  #progress;
  #refused = false;
  #stopped = false;
  #lost = false;
  /** Whether the scenario has changed since the question was asked. */
  stale = false;

  /** The panel's id is the command's name. `extra` adds to each question, and `headline` shows each answer's gist. */
  constructor(id, hooks = {}) {
    const address = `results/${this.#tab}/`;
    this.#hooks = hooks;
    this.#view = new Answer(address);
    this.#status = new Status(address, { stop: () => request("stop", { tab: this.#tab }), again: () => this.ask() });
    this.panel = byId(id);
    this.panel.append(this.#status.element, this.#refusal, this.#view.element);
    this.panel.addEventListener("lost", () => {
      this.#lost = true;
      this.#update();
    });
    this.form = this.panel.querySelector("form");
    this.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.ask();
    });
  }

  get asked() {
    return this.panel.hasAttribute("aria-busy");
  }

  ask = oneAtATime(() => Promise.race([new Promise((heard) => this.#listen(heard)), pause(PATIENCE)]));

  /** The scenario has changed, and the question will not be asked again just yet. */
  expire() {
    this.stale = this.asked;
    this.#update();
  }

  forget() {
    this.#abort.abort();
    this.panel.removeAttribute("aria-busy");
    this.#progress = undefined;
    this.stale = false;
    this.#show({});
    this.#hooks.headline?.(undefined);
    this.#update();
  }

  async #listen(heard) {
    this.#abort.abort();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.panel.setAttribute("aria-busy", true);
    this.stale = this.#stopped = this.#lost = false;
    this.#progress = 0;
    this.#update(true);
    let waiting = true;
    for await (const frame of stream("ask", this.#question(), signal)) {
      if (frame.answer && this.#hooks.headline && !signal.aborted) {
        // The headline is drawn at once, without waiting for the tables to be laid out.
        this.#hooks.headline(frame.answer);
        await painted();
      }
      if (signal.aborted) return;
      if (frame.progress === undefined) {
        this.#show(frame);
        waiting = false;
        heard();
      } else {
        // A job may find that it has more to do than it thought.
        this.#progress = Math.max(this.#progress, frame.progress);
      }
      this.#update(waiting);
    }
    if (signal.aborted) return;
    this.panel.setAttribute("aria-busy", false);
    this.#progress = undefined;
    this.#update();
  }

  #question() {
    const fields = new FormData(this.form ?? undefined);
    return {
      tab: this.#tab,
      turn: ++this.#turn,
      verb: this.panel.id.toUpperCase(),
      edits: model.edits(),
      options: Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)])),
      ...this.#hooks.extra?.(),
    };
  }

  /** A refusal leaves the last answer in place, dimmed, so that the page does not jump at every slip. */
  #show({ answer, refusal, stopped = false }) {
    this.#refused = Boolean(refusal);
    this.#stopped = stopped;
    fill(this.#refusal, refusal && linked(refusal));
    if (refusal) return;
    this.#answer = answer;
    this.#view.show(answer);
  }

  #update(waiting = false) {
    const [refused, stale] = [this.#refused, this.stale];
    // What was refused may have been put right since.
    this.#refusal.hidden = !refused || stale || waiting;
    this.panel.classList.toggle("outdated", waiting || refused || stale);
    this.panel.querySelector(".invitation")?.toggleAttribute("hidden", this.asked);
    this.#status.show({ answer: this.#answer, progress: this.#progress, stale, refused, stopped: this.#stopped, lost: this.#lost });
  }
}
