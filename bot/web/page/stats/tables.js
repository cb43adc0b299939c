// Tables of figures: standings, and who beats whom.

import { h } from "../shell/dom.js";
import { word } from "../shell/page.js";
import { drawName } from "../shell/players.js";

/** @import {Duel, Link, Rivals, Standings} from "./frames.js" */
/** @import {Reader} from "./screen.js" */

const FEW_GAMES = 4; // so that one win is not coloured as a rout

/**
 * The props of a control that leads somewhere.
 * @param {Link | null} link
 * @param {Reader} reader
 */
export const following = (link, reader) => link && { means: link.key, onclick: () => reader.follow(link) };

/** @param {number | null} place */
export const drawPlace = (place) =>
  h("span.rank", { class: { [`rank-${place}`]: Boolean(place) } }, place ?? "–");

const corner = () => h("th", { scope: "col" }, h("span.unseen", {}, word("filter-player")));

/**
 * @param {Standings} standings
 * @param {Reader} reader
 */
export const drawStandings = ({ heads, rows }, reader) =>
  h(
    "table.ranks",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        corner(),
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(({ place, name, about, cells, is_own, link }) =>
        h(
          "tr",
          { class: { own: is_own }, ...following(link, reader) },
          // The whole line takes a tap, and the button brings it within a keyboard's reach.
          h(
            "th",
            { scope: "row" },
            h(
              link ? "button" : "div",
              {},
              drawPlace(place),
              h("span.list-text", {}, h("b", {}, h("bdi", {}, name)), about && h("small", {}, about)),
            ),
          ),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/**
 * @param {Rivals} rivals
 * @param {Reader} reader
 */
export function drawRivals({ heads, rows }, reader) {
  /** @param {Duel} duel */
  function drawDuel({ ahead, behind, link }) {
    const lead = Math.min(1, (2 * Math.abs(ahead - behind)) / (ahead + behind + FEW_GAMES)).toFixed(2);
    const props = { class: { ahead: ahead > behind, behind: ahead < behind }, vars: { lead } };
    return h("button", { ...props, ...following(link, reader) }, `${ahead}:${behind}`);
  }
  return h(
    ".rivals",
    { tabindex: 0, role: "group", "aria-label": word("filter-rival") },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          corner(),
          heads.map((name) => h("th", { scope: "col" }, drawName({ name }))),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map(([name, duels]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, drawName({ name })),
            duels.map((duel) => h("td", {}, duel && drawDuel(duel))),
          ),
        ),
      ),
    ),
  );
}
