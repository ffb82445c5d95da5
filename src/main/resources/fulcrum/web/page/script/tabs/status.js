// The bar above an answer: how far the work has got, and the ways to take the result away.

import { h } from "../dom.js";
import { fileLink } from "../download.js";
import { notify } from "../notice.js";
import { pause } from "../pace.js";

const MILLIS_TO_SAY_COPIED = 1500;

export class Status {
  #words = h("span", { class: "method" });
  #progress = h("progress", { "aria-label": "Progress", hidden: "" });
  #stop;
  #again;
  #files;
  #copier;
  #command = "";

  /** `address` is that of the result's files. */
  constructor(address, { stop, again }) {
    const file = (label, suffix, title) => fileLink(label, `${address}result.${suffix}`, title);
    this.#copier = h("button", { class: "link copy", onclick: () => this.#copy(this.#copier) }, "Copy command");
    this.#stop = h("button", { class: "link stop", onclick: stop }, "Stop");
    this.#again = h("button", { class: "link again", onclick: again }, "Run it again");
    this.#files = h("span", { class: "files" },
      this.#copier,
      file("CSV", "csv", "The main figures"),
      file("Page", "html", "A page that stands alone"),
      file("ZIP", "zip", "The page, with every chart and CSV file"));
    this.element = h("div", { class: "state", hidden: "" },
      this.#words, this.#stop, this.#again, this.#files, this.#progress);
  }

  /**
   * `progress` is a share, and undefined when nothing is running. An answer is `stopped` if it was cut short, and `lost`
   * if its files could not be had. Whatever has gone wrong, the question can be asked again.
   */
  show({ answer, progress, stale, refused, stopped, lost }) {
    const running = progress !== undefined;
    this.element.hidden = !answer && !running && !refused;
    this.element.classList.toggle("stopped", stopped && !stale && !refused);
    this.#words.textContent =
      stale ? "The scenario has changed."
      : refused && !running ? (answer ? "These figures are out of date." : "No result.")
      : stopped ? `Stopped early, so this is incomplete. ${answer.method}`
      : (answer?.method ?? "Working…");
    this.#again.hidden = !(stale || (!running && (refused || stopped || lost)));
    // A saved file that the command names may no longer be the one that was played.
    this.#copier.hidden = stale || !answer?.command;
    // Most runs are over before anyone could use these, and they would only flicker.
    this.#stop.hidden = this.#progress.hidden = !(progress > 0 || (running && !answer));
    this.#progress.value = progress ?? 0;
    this.#files.hidden = !answer || refused;
    this.#command = answer?.command;
  }

  async #copy(button) {
    try {
      await navigator.clipboard.writeText(this.#command);
    } catch {
      return notify("The browser would not copy it. The command is at the foot of the result.");
    }
    const label = button.textContent;
    button.textContent = "Copied";
    button.disabled = true;
    await pause(MILLIS_TO_SAY_COPIED);
    button.textContent = label;
    button.disabled = false;
  }
}
