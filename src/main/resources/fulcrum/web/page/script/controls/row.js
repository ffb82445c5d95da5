// One control: its name, its widget, and the buttons that sweep it, tune it and put it back.

import * as model from "../edit/model.js";
import { byId, fill, h, icon } from "../dom.js";
import { WIDGETS } from "./widgets.js";

/** As after `--vary`: a run of whole numbers is written by its ends. */
function variation(path, stops) {
  const isRun = stops.length > 2 && stops.every((stop, index) => stop === String(parseInt(stops[0], 10) + index));
  return `${path}=${isRun ? `${stops[0]}..${stops.at(-1)}` : stops.join(",")}`;
}

function explanation({ meaning, ruling, value, otherwise }) {
  const unset = value === "" && otherwise ? ` Left empty: ${otherwise}.` : "";
  return `${meaning}.${unset}${ruling ? ` A ruling: ${ruling}.` : ""}`;
}

export class Row {
  #widget;
  #was = h("span", { class: "was" });
  #undo;
  #shown = [];

  /** The actions are `sweep` and `tune`, which each take a variation. */
  constructor(control, actions) {
    this.control = control;
    this.#widget = WIDGETS[control.widget]({
      choose: (value) => model.move({ [control.path]: value }),
      enter: (value) => model.enter(control.path, value),
      commit: model.commit,
    });
    this.#widget.inputs[0].id = control.path;
    this.#undo = this.#tool("undo", "Put back", () => this.#putBack());
    const vary = (action) => () => action(variation(control.brief, this.#widget.stops()));
    const explain = () => fill(byId("help"), h("strong", {}, `${control.brief}: `), explanation(this.control));
    this.element = h("div", { class: "control", "data-path": control.path, onfocusin: explain, onpointermove: explain },
      h("div", { class: "name" },
        h("label", { for: control.path }, control.label),
        control.ruling && h("span", { class: "ruling" }, "ruling"),
        this.#was),
      h("div", { class: "inputs" }, this.#widget.inputs),
      h("div", { class: "tools" },
        this.#undo,
        control.stops.length > 1 && [
          this.#tool("sweep", "Sweep", vary(actions.sweep)),
          this.#tool("tune", "Tune", vary(actions.tune)),
        ]));
  }

  /** A reading that says nothing new of this control is passed over, so that `show` has nothing to do. */
  update(control) {
    if (JSON.stringify(control) !== JSON.stringify(this.control)) this.control = control;
  }

  get changed() {
    const { path, changed, saved, putBack } = this.control;
    const pending = model.pendingValue(path);
    return pending === undefined ? changed : pending !== saved && pending !== putBack;
  }

  show() {
    const { control } = this;
    const pending = model.pendingValue(control.path);
    const typing = model.isDraft(control.path) && this.element.contains(document.activeElement);
    const state = [control, pending, typing];
    // A move changes one row of hundreds, and the rest need not be laid out again.
    if (state.every((part, index) => part === this.#shown[index])) return;
    this.#shown = state;
    const value = pending === undefined ? control.value : pending === control.putBack ? control.saved : pending;
    if (!typing) this.#widget.show(control, value);
    this.#widget.inputs[0].setAttribute("aria-description", explanation(control));
    this.element.classList.toggle("changed", this.changed);
    this.element.classList.toggle("unset", value === "");
    const before = this.changed && control.saved ? `was ${control.saved}` : "";
    this.#was.textContent = control.unread && pending === undefined ? "changes nothing" : before;
    this.#undo.hidden = !this.changed || control.putBack === undefined;
  }

  #putBack() {
    model.move({ [this.control.path]: this.control.putBack });
    this.#widget.inputs[0].focus();
  }

  #tool(name, verb, onclick) {
    const words = `${verb} ${this.control.brief}`;
    return h("button", { class: name, title: words, "aria-label": words, onclick }, icon(name));
  }
}
