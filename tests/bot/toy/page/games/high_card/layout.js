// The toy game's part of the table. Seats, clocks, the sheet and the result come with the table.

import { cardFace } from "../../shell/cards.js";
import { h } from "../../shell/dom.js";
import { promptBar, seatPlate } from "../../tables/seats.js";
import { layouts, makeMove, openTurn, state } from "../../tables/state.js";

/** @param {string} move */
const moveButton = (move) => h("button.button", { "data-move": move, onclick: () => makeMove(move) }, move);

layouts.high_card = {
  draw() {
    const own = /** @type {{prompt: string, card: string, moves: string[]} | undefined} */ (state.own?.play);
    return [
      state.table.seats.map((_, seat) => seatPlate(seat, {})),
      promptBar(null),
      own && h(".own", {}, cardFace(own.card), openTurn() !== null && own.moves.map(moveButton)),
    ];
  },
  follow() {},
  subtitle: () => state.table.title,
  isBusy: () => false,
  lookBackTitle: "last-trick",
  lookBack() {},
};
