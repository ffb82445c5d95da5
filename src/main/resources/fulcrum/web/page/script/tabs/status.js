// The bar above an answer: how far the work has got, and the ways to take the result away.

import { h } from "../dom.js";
import { pause } from "../pace.js";

const MILLIS_TO_SAY_COPIED = 1500;

export class Status {
  #words = h("span", { class: "method" });
  #progress = h("progress", { "aria-label": "Progress", hidden: "" });
  #stop;
  #again;
  #files;
  #command = "";

  /** `address` is that of the result's files. */
  constructor(address, { stop, again }) {
    const file = (label, suffix, title) => h("a", { href: `${address}result.${suffix}`, download: "", title }, label);
    const copy = h("button", { class: "link", onclick: () => this.#copy(copy) }, "Copy command");
    this.#stop = h("button", { class: "link stop", onclick: stop }, "Stop");
    this.#again = h("button", { class: "link again", onclick: again }, "Run it again");
    this.#files = h("span", { class: "files" },
      copy,
      file("CSV", "csv", "The main figures"),
      file("Page", "html", "A page that stands alone"),
      file("ZIP", "zip", "The page, with every chart and CSV file"));
    this.element = h("div", { class: "state", hidden: "" },
      this.#words, this.#stop, this.#again, this.#files, this.#progress);
  }

  /** `progress` is a share, and undefined when nothing is running. */
  show({ answer, progress, stale, refused }) {
    const running = progress !== undefined;
    this.element.hidden = !answer && !running;
    this.#words.textContent = stale ? "The scenario has changed." : (answer?.method ?? "Working…");
    this.#again.hidden = !stale;
    // Most runs are over before anyone could use these, and they would only flicker.
    this.#stop.hidden = this.#progress.hidden = !(progress > 0 || (running && !answer));
    this.#progress.value = progress ?? 0;
    this.#files.hidden = !answer || refused;
    this.#command = answer?.command;
  }

  async #copy(button) {
    await navigator.clipboard.writeText(this.#command);
    const label = button.textContent;
    button.textContent = "Copied";
    button.disabled = true;
    await pause(MILLIS_TO_SAY_COPIED);
    button.textContent = label;
    button.disabled = false;
  }
}
