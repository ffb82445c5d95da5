// For each kind of chart, the height and the ECharts option of one of its panels.

import {
  INK, PAPER, SOFT, categoryAxis, colour, frame, hasLegend, plotArea, reference, tooltip, valueAxis, whiskers,
} from "./look.js";

const MOST_DOTS = 40;
/** As many as fit beside the rules, on a laptop. */
const MOST_LABELLED_COLUMNS = 10;
const MOST_LEVEL_NAMES = 5;
const MOST_NAMED_COLUMNS = 24;
const DIVERGING = ["#e08a2e", "#fbf7f0", "#4fa3d1"];
const SEQUENTIAL = ["#f3f8fc", "#4fa3d1"];

/** The shades are light in dark mode too. */
const ON_SHADES = "#111827";

const isNumeric = (categories) => categories.every((category) => /^-?\d+(\.\d+)?$/.test(category));
const inSeries = (points, name) => points.filter(({ series }) => series === name);

/** The baseline may reach outcomes that the scenario no longer does. */
function stepsOf(chart, panel) {
  const all = [...new Set([...chart.categories, ...panel.baseline.map(({ category }) => category)])];
  return isNumeric(all) ? all.sort((a, b) => a - b) : all;
}

function steps(chart, panel) {
  const categories = stepsOf(chart, panel);
  const spaced = chart.kind === "LINES" && isNumeric(categories);
  const x = ({ category }) => (spaced ? Number(category) : categories.indexOf(category));
  const data = (points, pinned) => points.map((point) => ({ value: [x(point), point.at.value], point, pinned }));
  const series = chart.series.flatMap((name, index) => {
    const color = colour(index);
    const points = inSeries(panel.points, name);
    const line = { name, color, type: "line", symbol: "circle", symbolSize: 6, showSymbol: points.length <= MOST_DOTS };
    const own = { ...line, id: `now ${name}`, data: data(points, false) };
    const pinned = {
      ...line,
      id: `baseline ${name}`,
      color: chart.series.length === 1 ? SOFT : color,
      showSymbol: false,
      lineStyle: { type: [4, 3], width: 1.5 },
      data: data(inSeries(panel.baseline, name), true),
    };
    if (chart.kind === "DISTRIBUTION") {
      const shape = chart.series.length === 1 ? { type: "bar", barMaxWidth: 48 } : { areaStyle: { opacity: 0.07 } };
      return [{ ...own, ...shape }, pinned];
    }
    const intervals = points.map((point) => [x(point), point.at.low, point.at.high]);
    const ends = (api) => [1, 2].map((bound) => api.coord([api.value(0), api.value(bound)]));
    return [own, pinned, whiskers(name, color, intervals, { x: 0, y: [1, 2] }, ends)];
  });
  const across = categoryAxis(chart.labels.category, categories);
  const whole = categories.every((category) => Number.isInteger(Number(category)));
  const numberLine = { type: "value", min: "dataMin", max: "dataMax", minInterval: whole ? 1 : 0, splitLine: { show: false } };
  const option = frame(chart, {
    grid: plotArea(chart),
    tooltip: tooltip(chart, "axis"),
    xAxis: spaced ? { ...across, ...numberLine } : across,
    yAxis: { ...valueAxis(chart, 44), scale: chart.reference !== undefined },
    series: [...series, ...reference(chart, "yAxis", [x(panel.points[0]), chart.reference])],
  });
  return { height: chart.reference === undefined ? 240 : 320, option };
}

function rows(chart, panel) {
  const row = ({ category }) => chart.categories.indexOf(category);
  const bars = { barGap: "12%", barCategoryGap: "30%" };
  const series = chart.series.flatMap((name, index) => {
    const points = inSeries(panel.points, name);
    const data = points.map((point) => ({
      value: [point.at.value, row(point)],
      label: { show: true, color: INK, distance: 10, position: point.at.value < 0 ? "left" : "right", formatter: () => point.brief },
      point,
    }));
    const ends = (api) => {
      const { offsetCenter } = api.barLayout({ ...bars, count: chart.series.length })[index];
      return [1, 2].map((bound) => api.coord([api.value(bound), api.value(0)])).map(([x, y]) => [x, y + offsetCenter]);
    };
    const intervals = points.map((point) => [row(point), point.at.low, point.at.high]);
    return [
      { ...bars, id: `now ${name}`, name, type: "bar", color: colour(index), data },
      whiskers(name, INK, intervals, { x: [1, 2], y: 0 }, ends),
    ];
  });
  const falls = panel.points.some(({ at }) => at.value < 0);
  const option = frame(chart, {
    grid: plotArea(chart, { left: 4 }),
    tooltip: tooltip(chart, "item"),
    xAxis: { ...valueAxis(chart, 28), boundaryGap: [falls ? "12%" : 0, "12%"] },
    yAxis: { ...categoryAxis("", chart.categories, { width: 190, overflow: "truncate", interval: 0 }), inverse: true },
    series: [...series, ...reference(chart, "xAxis", [chart.reference, 0])],
  });
  return { height: (hasLegend(chart) ? 90 : 70) + chart.categories.length * (12 + 18 * chart.series.length), option };
}

/** One scale for all the panels, which is centred on the reference if there is one. */
function shades(chart) {
  const values = chart.panels.flatMap(({ points }) => points.map(({ at }) => at.value));
  const [min, max] = [Math.min(...values), Math.max(...values)];
  if (chart.reference === undefined) return { min, max, inRange: { color: SEQUENTIAL } };
  const reach = Math.max(max - chart.reference, chart.reference - min);
  return { min: chart.reference - reach, max: chart.reference + reach, inRange: { color: DIVERGING } };
}

/** For a map whose cells are too narrow for their figures. */
function colourKey(chart) {
  const { min, max } = shades(chart);
  const words = (value) => (chart.unit === "RATE" ? `${Math.round(value * 100)}%` : String(Number(value.toPrecision(3))));
  return { orient: "horizontal", top: 0, right: 0, padding: 2, itemWidth: 10, text: [max, min].map(words), textStyle: { color: SOFT } };
}

function heat(chart, panel) {
  const data = panel.points.map((point) => ({
    value: [chart.categories.indexOf(point.category), chart.series.indexOf(point.series), point.at.value],
    point,
  }));
  const label = {
    show: chart.categories.length <= MOST_LABELLED_COLUMNS,
    color: ON_SHADES,
    fontSize: 11,
    formatter: ({ data: { point } }) => point.brief,
  };
  // A name that is left out cannot be told from its neighbours, as a number can.
  const slanted = !isNumeric(chart.categories) && chart.categories.length > MOST_LEVEL_NAMES && chart.categories.length <= MOST_NAMED_COLUMNS;
  const option = frame(chart, {
    legend: { show: false },
    grid: plotArea(chart, { top: 28, right: 4, left: 4 }),
    tooltip: tooltip(chart, "item"),
    xAxis: slanted
      ? { ...categoryAxis(chart.labels.category, chart.categories, { interval: 0, rotate: 50, width: 80, overflow: "truncate" }), nameGap: 80 }
      : categoryAxis(chart.labels.category, chart.categories),
    yAxis: {
      ...categoryAxis(chart.labels.series, chart.series),
      inverse: true,
      nameLocation: "start",
      nameGap: 8,
      nameTextStyle: { color: SOFT, align: "left" },
    },
    visualMap: { show: !label.show, ...shades(chart), ...colourKey(chart) },
    series: [{ type: "heatmap", data, label, itemStyle: { borderColor: PAPER, borderWidth: 1 } }],
  });
  return { height: (slanted ? 130 : 80) + Math.min(640, 30 * chart.series.length), option };
}

export const PLOTS = { DISTRIBUTION: steps, LINES: steps, BARS: rows, TORNADO: rows, HEAT_MAP: heat };
