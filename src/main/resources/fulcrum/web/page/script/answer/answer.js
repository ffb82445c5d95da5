// Lays out a fulcrum.web.view.AnswerView.

import { goTo, shortName } from "../edit/editor.js";
import * as model from "../edit/model.js";
import { fill, h, prose } from "../dom.js";
import { Figure } from "./figure.js";
import { table } from "./table.js";

/** A step, and a link to the line of the rules that it comes from. */
function step(line) {
  const [, words, name, number] = line.match(/^(.*\S) {2,}(\S.*\.rules(?:\.txt)?):(\d+)$/i) ?? [];
  if (!name) return h("p", {}, line);
  const file = () => model.rulesFiles().find((one) => shortName(one.name) === shortName(name));
  const lead = () => goTo({ rules: file()?.name ?? name, line: Number(number) });
  return h("p", {}, words, h("button", { class: "link place", onclick: lead }, `${shortName(name)}:${number}`));
}

/** Plain text is a story, whose lines are set in under their headings. */
function listing({ language, lines }) {
  if (language !== "TEXT") return h("pre", {}, lines.join("\n"));
  return h("div", { class: "story" }, lines.filter(Boolean).map((line) => (line.startsWith(" ") ? step(line) : h("h3", {}, line))));
}

export class Answer {
  element = h("div", { class: "answer scroller", tabindex: 0 });
  #address;
  /** By kind and title: those on show, and those of the last answer that have not been used again. */
  #figures = new Map();
  #spare = new Map();

  /** `address` is that of the result's files. */
  constructor(address) {
    this.#address = address;
  }

  /** With nothing, it clears. */
  show(answer) {
    const restoreView = this.#holdView();
    [this.#spare, this.#figures] = [this.#figures, new Map()];
    fill(this.element, answer && this.#parts(answer));
    this.#spare.forEach((figure) => figure.dispose());
    restoreView();
  }

  /** A chart that the user has scrolled to stays put, even if the words above it grow or shrink. */
  #holdView() {
    const { scrollTop } = this.element;
    const { top, bottom } = this.element.getBoundingClientRect();
    const watched = [...this.#figures.values()]
      .map(({ element }) => ({ element, box: element.getBoundingClientRect() }))
      .find(({ box }) => scrollTop > 0 && box.bottom > top && box.top < bottom);
    return () => {
      this.element.scrollTop = scrollTop;
      if (watched?.element.isConnected) this.element.scrollTop += watched.element.getBoundingClientRect().top - watched.box.top;
    };
  }

  #parts({ lead, cure, notes, findings, sections, footnotes, command }) {
    return [
      h("p", { class: "lead" }, prose(lead)),
      Object.keys(cure).length > 0 &&
        h("button", { class: "cure", onclick: () => model.move(cure) }, "Set the controls to this"),
      notes.map((note) => h("p", { class: "note" }, prose(note))),
      findings.length > 0 && h("section", {}, h("h2", {}, "Findings"), findings.map((one) => this.#finding(one))),
      sections.map((section) => this.#section(section)),
      h("footer", {},
        h("pre", { class: "command", tabindex: 0 }, command),
        footnotes.map((footnote) => h("p", {}, footnote))),
    ];
  }

  #section({ title, blocks }) {
    const captioned = blocks[0].chart?.title === title;
    return h("section", {}, title && !captioned && h("h2", {}, title), this.#blocks(blocks, title));
  }

  #finding({ severity, label, sentence, blocks }) {
    const words = [h("span", { class: "badge" }, label), prose(sentence)];
    return h("article", { class: `finding ${severity}` },
      blocks.length > 0 ? h("details", {}, h("summary", {}, words), this.#blocks(blocks)) : h("p", {}, words));
  }

  /** Charts that follow one another share a grid, to stand abreast where there is room. */
  #blocks(blocks, heading) {
    let grid;
    return blocks.map((block, index) => {
      if (block.table) return table(block.table, heading);
      if (block.listing) return listing(block.listing);
      if (!block.chart) return h("p", {}, prose(block.paragraph));
      const first = !blocks[index - 1]?.chart;
      if (first) grid = h("div", { class: "figures" });
      grid.append(this.#figure(block.chart));
      return first && grid;
    });
  }

  #figure(chart) {
    let key = chart.kind + chart.title;
    while (this.#figures.has(key)) key += " again";
    const figure = this.#spare.get(key) ?? new Figure();
    this.#spare.delete(key);
    this.#figures.set(key, figure);
    figure.show(chart, this.#address);
    return figure.element;
  }
}
