// The totals deal by deal: a line a player, or a pair.

import { ticks } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { chip } from "../shell/forms.js";
import { number, word } from "../shell/page.js";
import { drawSide } from "../shell/players.js";
import { sum } from "./projection.js";

const FIRST_HUE = 205;

export class Chart {
  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.store = store;
    /** @type {number | null} A seat, whose line stands out. */
    this.lit = null;
  }

  draw() {
    const { columns, sides, running } = this.store.sheet;
    const contenders = sides.length ? sides : columns.map((column, seat) => ({ ...column, seats: [seat] }));
    const series = contenders
      .map(({ seats, place, total }) => {
        const totals = running.map((row) => sum(seats.map((seat) => row[seat])));
        return {
          seats,
          place,
          total,
          totals,
          vars: { hue: FIRST_HUE + (360 * seats[0]) / contenders.length },
        };
      })
      .sort((a, b) => a.place - b.place);
    const all = series.flatMap(({ totals }) => totals);
    const levels = ticks(Math.min(0, ...all), Math.max(1, ...all));
    const [low, high, deals] = [levels[0], levels[levels.length - 1], Math.max(1, running.length - 1)];
    const x = (/** @type {number} */ deal) => (100 * deal) / deals;
    const y = (/** @type {number} */ total) => (100 * (high - total)) / (high - low);

    const lines = series.map(({ seats, totals, vars }) =>
      h("path.chart-line", {
        d: `M${totals.map((total, deal) => `${x(deal)} ${y(total)}`).join("L")}`,
        vars,
        class: { faint: this.lit !== null && this.lit !== seats[0] },
      }),
    );
    const keys = series.map(({ seats, place, total, vars }) =>
      chip(
        [h("i.chart-key", { vars }, place), drawSide(columns, seats), h("b", {}, number(total))],
        this.lit === seats[0],
        () => (this.lit = this.lit === seats[0] ? null : seats[0]),
        { key: seats[0] },
      ),
    );
    return [
      h(
        ".chart",
        { role: "img", "aria-label": word("chart") },
        levels.map((level) => h("small.chart-level", { vars: { at: y(level) } }, number(level))),
        ticks(0, deals)
          .filter((deal) => deal > 0 && deal <= deals)
          .map((deal) => h("small.chart-deal", { vars: { at: x(deal) } }, deal)),
        h(
          "svg",
          { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
          levels.map((level) => h("path.chart-grid", { d: `M0 ${y(level)}H100`, class: { zero: !level } })),
          lines.reverse(), // the leader's lies on top
        ),
      ),
      h(".chart-keys", { class: { many: series.length > 4 } }, keys),
    ];
  }
}
