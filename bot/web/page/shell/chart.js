// A line chart that can be touched: a finger, a mouse or the arrow keys move along it and read it off.

import { h } from "./dom.js";
import { number, page } from "./page.js";
import { drawName } from "./players.js";

/**
 * @typedef {object} LineChart
 * @property {string} label
 * @property {{values: number[], name?: string}[]} series Of one length. The first lies on top.
 * @property {string} stepName Such as "Deal".
 * @property {number[]} [steps] What each value's step is called. By default they count from 1.
 * @property {{value: number, label: string}[]} [marks] Flat lines to compare with.
 * @property {(value: number) => string} [format]
 */

const MOST_TICKS = 6;
const FIRST_HUE = 150;
const LABEL_HEIGHT = 12; // in hundredths of the plot's
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity };

/** Only the chart that was touched last is read anywhere but at its end. */
let touched = { chart: "", index: 0 };

/** @param {LineChart} chart */
export function lineChart({ label, series, stepName, steps, marks = [], format = number }) {
  const [id, last] = [`${label} ${series[0].values}`, series[0].values.length - 1];
  const index = touched.chart === id ? touched.index : last;
  const all = [...series.flatMap(({ values }) => values), ...marks.map(({ value }) => value)];
  const levels = ticks(Math.min(...all), Math.max(...all), all.every(Number.isInteger) ? 1 : 0.01);
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const x = (/** @type {number} */ at) => (last ? (100 * at) / last : 50);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const step = (/** @type {number} */ at) => steps?.[at] ?? at + 1;
  const lines = series.map(({ values, name }, order) => ({
    name,
    value: values[index],
    path: `M${values.map((value, at) => `${x(at).toFixed(2)} ${y(value).toFixed(2)}`).join("L")}`,
    vars: { hue: FIRST_HUE + (360 * order) / Math.max(series.length, 3) },
  }));

  /** @param {number} wanted */
  function read(wanted) {
    const at = Math.max(0, Math.min(last, wanted));
    if (at === index) return;
    touched = { chart: id, index: at };
    page.draw();
  }
  /** @param {PointerEvent} event */
  function point({ currentTarget, clientX }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    read(Math.round((last * (clientX - left)) / width));
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    read(index + KEY_STEPS[event.key]);
  }

  const where = `${stepName} ${step(index)}`;
  const readings = lines.map(({ name, value }) => `${name ?? ""} ${format(value)}`.trim());
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": label,
    "aria-valuemin": step(0),
    "aria-valuemax": step(last),
    "aria-valuenow": step(index),
    "aria-valuetext": `${where}: ${readings.join(", ")}`,
  };
  const isAlone = series.length === 1;
  return h(
    ".plot",
    {},
    h("p.plot-reading", {}, where, isAlone && h("b", {}, format(lines[0].value))),
    h(
      ".plot-area",
      { ...slider, onpointerdown: point, onpointermove: point, onkeydown },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        isAlone && h("path.plot-fill", { d: `${lines[0].path}V100H${x(0)}Z`, vars: lines[0].vars }),
        levels.map((level) => h("path.plot-grid", { d: `M0 ${y(level)}H100`, class: { zero: !level } })),
        marks.map(({ value }) => h("path.plot-mark", { d: `M0 ${y(value)}H100` })),
        h("path.plot-cursor", { d: `M${x(index)} 0V100` }),
        lines.map(({ path, vars }) => h("path.plot-line", { d: path, vars })).reverse(),
      ),
      levels.map((level) => h("small.plot-level", { vars: { y: y(level) } }, format(level))),
      apart(marks, y).map(({ at, label }) => h("small.plot-mark-label", { vars: { y: at } }, label)),
      [...new Set([0, last])].map((at) => h("small.plot-step", { vars: { x: x(at) } }, step(at))),
      lines.map(({ value, vars }) => h("i.plot-dot", { vars: { ...vars, x: x(index), y: y(value) } })),
    ),
    !isAlone &&
      h(
        ".plot-keys",
        {},
        lines.map(({ name, value, vars }) =>
          h("p", {}, h("i", { vars }), drawName({ name: name ?? "" }), h("b", {}, format(value))),
        ),
      ),
  );
}

/**
 * Marks whose labels would overlap share one, from the lowest up, over the highest of their lines.
 * @param {{value: number, label: string}[]} marks
 * @param {(value: number) => number} y
 */
function apart(marks, y) {
  /** @type {{at: number, label: string}[]} */
  const labels = [];
  for (const { value, label } of [...marks].sort((one, other) => one.value - other.value)) {
    const below = labels[labels.length - 1];
    if (below && below.at - y(value) < LABEL_HEIGHT) {
      Object.assign(below, { at: y(value), label: `${below.label} · ${label}` });
    } else labels.push({ at: y(value), label });
  }
  return labels;
}

/**
 * Round numbers that span a range, at least two of them.
 * @param {number} low
 * @param {number} high
 * @param {number} finest The least step between them.
 */
export function ticks(low, high, finest = 1) {
  const rough = Math.max(finest, (high - low) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toFixed(2)));
}
