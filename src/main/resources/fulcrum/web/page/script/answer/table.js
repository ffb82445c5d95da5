// A table, whose cells the server has already put in words.

import { h } from "../dom.js";

function cell(content, { value, margin, share }) {
  return h("td", { class: content },
    content === "BARS" && h("span", { style: `width: ${share * 100}%` }),
    value,
    margin && h("small", {}, ` ${margin}`));
}

/** Its title is left out if it only repeats the heading above. */
export function table({ title, columns }, heading) {
  const rows = columns[0].entries.map((_, row) =>
    h("tr", {}, columns.map(({ content, entries }) => cell(content, entries[row]))));
  const headings = columns.map((column) => h("th", { scope: "col", class: column.content }, column.heading));
  return [
    title && title !== heading && h("h3", {}, title),
    h("div", { class: "table" }, h("table", {},
      columns.some((column) => column.heading) && h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, rows))),
  ];
}
