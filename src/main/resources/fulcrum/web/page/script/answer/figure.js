// A chart with its caption, files and numbers. It outlives each answer, so that its lines move instead of blinking.

import { fill, h } from "../dom.js";
import { fileLink } from "../download.js";
import { painted } from "../pace.js";
import { readColours } from "./look.js";
import { PLOTS } from "./plots.js";
import { table } from "./table.js";

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** One panel. Drawing is what takes the time, so it waits until the panel is in view. */
class Canvas {
  element = h("div");
  #chart;
  #undrawn;
  #inView = false;
  #sight = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1).isIntersecting;
    this.#draw();
  });
  #size = new ResizeObserver(() => this.element.clientWidth > 0 && this.#chart?.resize());

  constructor() {
    this.#sight.observe(this.element);
    this.#size.observe(this.element);
  }

  show({ height, option }) {
    this.element.style.height = `${height}px`;
    this.#undrawn = option;
    // After the browser has shown the numbers, which matter more.
    painted().then(() => this.#draw());
  }

  dispose() {
    this.#sight.disconnect();
    this.#size.disconnect();
    this.#chart?.dispose();
    this.#undrawn = undefined;
  }

  #draw() {
    if (!this.#inView || !this.#undrawn) return;
    this.#chart ??= echarts.init(this.element);
    this.#chart.setOption(this.#undrawn, { replaceMerge: ["series", "xAxis", "yAxis"] });
    this.#undrawn = undefined;
  }
}

/** What a legend would not say. */
function key({ series, panels }) {
  const lone = series.length === 1 && series[0];
  const pinned = panels.some(({ baseline }) => baseline.length > 0) && "the baseline is dashed";
  return [lone, pinned].filter(Boolean).map((words) => h("small", {}, ` · ${words}`));
}

export class Figure {
  element = h("figure");
  #canvases = [];
  #numbers = h("details", { ontoggle: () => this.#showNumbers() }, h("summary", {}, "The numbers"), h("div"));
  #tables = [];
  #redraw;

  /** `address` is that of the result's files. */
  show(chart, address) {
    DARK.removeEventListener("change", this.#redraw);
    this.#redraw = () => this.show(chart, address);
    DARK.addEventListener("change", this.#redraw);
    readColours();
    this.#canvases.splice(chart.panels.length).forEach((canvas) => canvas.dispose());
    const panels = chart.panels.map((panel, index) => {
      const canvas = (this.#canvases[index] ??= new Canvas());
      canvas.show(PLOTS[chart.kind](chart, panel));
      return [panel.heading && h("div", { class: "plot-heading" }, panel.heading), canvas.element];
    });
    const file = (suffix) => fileLink(suffix.toUpperCase(), `${address}${chart.number}.${suffix}`);
    this.element.classList.toggle("wide", !["DISTRIBUTION", "LINES"].includes(chart.kind));
    fill(this.element,
      h("figcaption", {}, h("span", {}, chart.title, key(chart)), h("span", { class: "files" }, file("png"), file("csv"))),
      h("div", { role: "img", "aria-label": chart.alt }, panels),
      this.#numbers);
    this.#tables = chart.tables;
    this.#showNumbers();
  }

  dispose() {
    DARK.removeEventListener("change", this.#redraw);
    this.#canvases.forEach((canvas) => canvas.dispose());
  }

  #showNumbers() {
    fill(this.#numbers.lastChild, this.#numbers.open && this.#tables.map((numbers) => table(numbers)));
  }
}
