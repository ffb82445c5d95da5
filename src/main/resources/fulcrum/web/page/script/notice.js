// Says that something the user asked for did not happen, until it is dismissed.

import { byId, fill, h, prose } from "./dom.js";

/** With nothing, it clears. */
export function notify(message) {
  fill(byId("notice"), message && [
    h("p", {}, prose(message)),
    h("button", { class: "link", onclick: () => notify() }, "Dismiss"),
  ]);
}
