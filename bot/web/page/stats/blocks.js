// The blocks that a report is made of.

import { icon } from "../shell/cards.js";
import { lineChart } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { nothingYet, paddedPanel, panel, row, section, tile, tiles } from "../shell/lists.js";
import { page, word } from "../shell/page.js";
import { avatarOf, drawName } from "../shell/players.js";
import { drawPlaces } from "../shell/result.js";
import { drawScoresheet } from "../shell/scoresheet.js";
import { drawPlace, drawRivals, drawStandings, following } from "./tables.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Banner, Bar, BarChart, Figure, HeadToHead, Report, Row} from "./frames.js" */
/** @import {Reader} from "./screen.js" */

const MOST_COLUMNS_WITH_FIGURES = 9;

/** @type {Bar | null} The column that was touched last. */
let touched = null;

/**
 * @param {Report["blocks"][number]} block
 * @param {Reader} reader
 * @returns {Child}
 */
export function drawBlock(block, reader) {
  switch (block.kind) {
    case "banner":
      return drawBanner(block);
    case "head_to_head":
      return drawHeadToHead(block);
    case "figures":
      return panel(h(".figures", {}, block.figures.map(drawFigure)));
    case "chart":
      return section(
        block.title,
        paddedPanel(lineChart({ ...block, label: block.title, stepName: block.step_name })),
      );
    case "bars":
      return section(block.title, paddedPanel(drawBars(block)));
    case "rows":
      return titled(block.title, panel(block.rows.map((each) => drawRow(each, reader))));
    case "doors":
      return tiles(
        block.rows.map(({ icon, title, link }) => tile({ lead: icon, title, ...following(link, reader) })),
      );
    case "standings":
      return titled(block.title, panel(drawStandings(block, reader)));
    case "rivals":
      return panel(drawRivals(block, reader));
    case "podium":
      return h(
        ".report-plate.past-result",
        {},
        h("h2.unseen", {}, word("result")),
        drawPlaces(block.players, block.places, block.reasons, block.debts, block.story),
      );
    case "scoresheet":
      return section(
        word("sheet"),
        h(".list-panel.past-sheet", {}, drawScoresheet({ ...block, current: undefined })),
      );
    case "notes":
      return h(
        ".report-notes",
        {},
        block.lines.map((line) => h("p", {}, line)),
      );
    case "blank":
      return nothingYet(block.icon, block.text);
  }
}

/**
 * @param {string} title
 * @param {Child} content
 */
const titled = (title, content) => (title ? section(title, content) : content);

/** @param {Figure} figure */
const drawFigure = ({ value, label }) => h("p.report-figure", {}, h("b", {}, value), h("small", {}, label));

/**
 * @param {Row} entry
 * @param {Reader} reader
 */
const drawRow = ({ title, about, value, icon, place, is_own, link }, reader) =>
  row({
    lead: place ? drawPlace(place) : icon || null,
    title: h("bdi", {}, title),
    about,
    value: value || undefined,
    class: { own: is_own },
    ...following(link, reader),
  });

/** @param {Banner} banner */
const drawBanner = ({ name, photo, about, figure, is_honour, badges, places }) =>
  h(
    ".report-plate.banner",
    { class: { honour: is_honour } },
    h(
      ".banner-top",
      {},
      is_honour ? icon("cup") : avatarOf({ name, photo }),
      h(".banner-name", {}, h("h2", {}, h("bdi", {}, name)), about && h("p", {}, about)),
      figure && drawFigure(figure),
    ),
    badges.length > 0 &&
      h(
        ".badges",
        {},
        badges.map((badge) => h("span", {}, !is_honour && icon("cup"), badge)),
      ),
    places.length > 0 &&
      h(".latest", {}, h("div", {}, places.map(drawPlace)), h("small", {}, word("last-places"))),
  );

/** @param {HeadToHead} rivalry */
function drawHeadToHead({ players, score, about, leaders }) {
  /** @param {number} side */
  const rival = (side) =>
    h(
      ".rival",
      { class: { [`rival-${side}`]: true } },
      avatarOf(players[side], side),
      drawName(players[side]),
    );
  /** @param {number | null} side */
  const lead = (side) =>
    h("i", {
      class: { [`rival-${side}`]: side !== null },
      role: "img",
      "aria-label": side === null ? "=" : players[side].name,
    });
  return h(
    ".report-plate.head-to-head",
    {},
    h(".rivalry", {}, rival(0), h("h2", {}, score.join(" : ")), rival(1)),
    h("p", {}, about),
    leaders.length > 0 &&
      h(".latest", {}, h("div", {}, leaders.map(lead)), h("small", {}, word("last-meetings"))),
  );
}

/**
 * Numbers stand in columns, and words in rows. Of many columns, only the one that is touched has its figure.
 * @param {BarChart} chart
 */
function drawBars({ bars }) {
  const areColumns = bars.every(({ label }) => /^\d+$/.test(label));
  const isCrowded = areColumns && bars.length > MOST_COLUMNS_WITH_FIGURES;
  const read =
    touched && bars.includes(touched) ? touched : bars.reduce((a, b) => (b.share > a.share ? b : a));
  /** @param {Bar} bar */
  function touch(bar) {
    touched = bar;
    page.draw();
  }
  return h(
    areColumns ? ".columns" : ".bars",
    { class: { crowded: isCrowded } },
    bars.map((bar) =>
      h(
        "p",
        { class: { read: bar === read }, vars: { share: bar.share }, onpointerenter: () => touch(bar) },
        h("small", {}, bar.label),
        h("i"),
        h("b", {}, bar.value),
      ),
    ),
  );
}
