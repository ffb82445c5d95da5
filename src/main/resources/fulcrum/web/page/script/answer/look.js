// What all the charts have in common, as parts of an ECharts option.

import { h } from "../dom.js";

/** As in the charts that Java draws: Okabe and Ito's palette, and then a few more. */
const COLOURS = [
  "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#4b5563", "#6a3d9a", "#b8a900", "#8c510a",
];
/** The page's own colours, which follow the system's dark mode. */
export let INK, SOFT, PAPER;
let GRID, EDGE;

export function readColours() {
  const style = getComputedStyle(document.documentElement);
  [INK, SOFT, PAPER, GRID, EDGE] = ["ink", "soft", "paper", "line", "edge"].map((name) => style.getPropertyValue(`--${name}`).trim());
}

/** Above this, round ticks could run on past 100%. */
const NEARLY_ALL = 0.9;

export const colour = (index) => COLOURS[index % COLOURS.length];
export const hasLegend = (chart) => chart.series.length > 1;

export function frame(chart, rest) {
  return {
    animation: !matchMedia("(prefers-reduced-motion: reduce)").matches,
    animationDuration: 0,
    animationDurationUpdate: 150,
    textStyle: { fontFamily: getComputedStyle(document.body).fontFamily, color: SOFT },
    legend: {
      show: hasLegend(chart),
      type: "scroll",
      left: 0,
      data: chart.series,
      icon: "roundRect",
      textStyle: { color: INK },
      itemWidth: 10,
      itemHeight: 10,
    },
    ...rest,
  };
}

export const plotArea = (chart, more) =>
  ({ top: hasLegend(chart) ? 36 : 16, right: 20, bottom: 26, left: 22, containLabel: true, ...more });

const axis = (name, nameGap) => ({
  name,
  nameGap,
  nameLocation: "middle",
  axisTick: { show: false },
  axisLine: { lineStyle: { color: EDGE } },
  nameTextStyle: { color: SOFT },
});

export function categoryAxis(name, data, labels) {
  return { ...axis(name, 28), type: "category", data, axisLabel: { color: SOFT, ...labels } };
}

/** Rates are fractions, so their ticks are multiplied out. Differences between rates are in points. */
export function valueAxis(chart, nameGap) {
  const suffix = chart.kind === "TORNADO" ? "" : "%";
  const tick = (value) => (chart.unit === "RATE" ? Number((value * 100).toPrecision(12)) + suffix : String(value));
  return {
    ...axis(chart.labels.value, nameGap),
    type: "value",
    splitNumber: 4,
    max: ({ max }) => (chart.unit === "RATE" && chart.kind === "LINES" && max > NEARLY_ALL ? 1 : null),
    axisLabel: { color: SOFT, formatter: tick },
    splitLine: { lineStyle: { color: GRID } },
  };
}

/** A line at the value that means fair, or unchanged. Its one unseen point keeps it within the axis. */
export function reference(chart, axisName, point) {
  if (chart.reference === undefined) return [];
  const markLine = {
    silent: true,
    symbol: "none",
    label: { show: false },
    lineStyle: { color: SOFT, type: "dashed" },
    data: [{ [axisName]: chart.reference }],
    precision: 6,
  };
  return [{ id: "reference", type: "scatter", symbolSize: 0, silent: true, data: [point], markLine }];
}

/** The 95% interval of each datum. `ends` gives its two ends on the canvas. */
export function whiskers(name, stroke, data, encode, ends) {
  const renderItem = (_, api) => {
    const [[x1, y1], [x2, y2]] = ends(api);
    return { type: "line", shape: { x1, y1, x2, y2 }, style: { stroke, lineWidth: 1.5 } };
  };
  return { id: `interval ${name}`, name, type: "custom", silent: true, z: 5, data, encode, renderItem };
}

/** Built from elements, because ECharts would read a string as markup. */
export function tooltip(chart, trigger) {
  const line = ({ data: { point, pinned }, color }) => h("div", {},
    h("i", { style: `background: ${color}` }),
    (point.series || chart.labels.value) + (pinned ? ", baseline" : ""),
    h("b", {}, point.words));
  const formatter = (found) => {
    const items = [found].flat().filter(({ data }) => data?.point);
    if (items.length === 0) return "";
    const heading = [chart.labels.category, items[0].data.point.category].filter(Boolean).join(": ");
    return h("div", { class: "tip" }, heading, items.map(line));
  };
  return { trigger, confine: true, transitionDuration: 0, backgroundColor: PAPER, textStyle: { color: INK }, formatter };
}
