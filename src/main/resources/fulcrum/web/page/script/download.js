// Gives files to the browser.

import { h } from "./dom.js";
import { notify } from "./notice.js";
import { fetchFile } from "./server.js";

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A link to one of a result's files. A browser would fail in silence, so this fetches it, and raises `lost` if it cannot. */
export function fileLink(label, href, title = false) {
  const link = h("a", { href, title, download: "" }, label);
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const { blob, name, refusal } = await fetchFile(href);
    notify(refusal && `Nothing was downloaded. ${refusal}`);
    if (refusal) link.dispatchEvent(new Event("lost", { bubbles: true }));
    else download(blob, name);
  });
  return link;
}
