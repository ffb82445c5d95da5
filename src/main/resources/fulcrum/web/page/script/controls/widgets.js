// The three ways to set a value. Each gives its inputs, the first of which the label names, and a way to show a value.
// They keep no value of their own: each tells the model at once, through `choose`, or `enter` and `commit` for a box.

import { h, offer } from "../dom.js";

function box({ enter, commit }) {
  const input = h("input", {
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => enter(input.value.trim()),
    onkeydown: ({ key }) => key === "Enter" && commit(),
    onblur: commit,
  });
  return {
    inputs: [input],
    stops: () => [],
    show({ otherwise }, value) {
      input.value = value;
      input.placeholder = otherwise || "unset";
    },
  };
}

function menu({ choose }) {
  const select = h("select", { onchange: () => choose(select.value) });
  let stops = [];
  return {
    inputs: [select],
    stops: () => stops,
    show(control, value) {
      stops = control.stops;
      offer(select, control.saved === "" || value === "" ? ["", ...stops] : stops);
      if (select.options[0].value === "") select.options[0].text = control.otherwise || "none";
      select.value = value;
    },
  };
}

function slider(actions) {
  const range = h("input", { type: "range", min: 0, oninput: () => actions.choose(stops[range.valueAsNumber]) });
  const exact = box(actions);
  let stops = [];
  return {
    inputs: [range, ...exact.inputs],
    stops: () => stops,
    show(control, value) {
      // The server centres the stops on the value. Following it always would move the track under the thumb.
      if (!stops.includes(value)) stops = control.stops;
      const position = Math.max(0, stops.indexOf(value));
      range.max = stops.length - 1;
      range.value = position;
      range.style.setProperty("--share", position / Math.max(1, stops.length - 1));
      range.setAttribute("aria-valuetext", value || control.otherwise);
      exact.show({}, value);
      exact.inputs[0].setAttribute("aria-label", `${control.brief}, typed`);
    },
  };
}

export const WIDGETS = { SLIDER: slider, MENU: menu, TEXT: box };
