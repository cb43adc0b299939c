"""Seeded games written out move by move, so that any change to the rules shows as a diff.

To accept a change: `python -m tests.engine.tricks.test_playthrough`.
"""

from pathlib import Path
from random import Random

import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from tests.engine.tricks.tables import joker, raspisnoy

SPECIALS = ["dark", "gold", "misere", "no_trump", "forehead"]
TABLES = {
    RASPISNOY: raspisnoy(max_cards=4, ladder="single_peak", specials=SPECIALS, special_deals="once"),
    JOKER: joker(mode="quick"),
}


def golden(game):
    return Path(__file__).with_name(f"playthrough_{game.name}.txt")


def playthrough(game):
    # Only `random()` is promised to repeat itself in every version of Python.
    random, state = Random(2).random, game.start(TABLES[game], players=3, dealer=2)
    while not game.is_over(state):
        state = game.deal(state, sorted(game.deck(state.rules), key=lambda _: random()))
        cloth = state.deal.cloth
        turned = f"{cloth.turned or 'nothing'} turned"
        yield f"Deal {state.number}: {cloth.kind}, {cloth.cards} each, dealer {cloth.dealer}, {turned}"
        while (seat := state.deal.cloth.turn) is not None:
            view = game.seat_view(state, seat)
            move = view.legal[int(random() * len(view.legal))]
            seen = " ".join(view.hand or [card or "??" for card in view.foreheads])
            yield f"  {seat} sees {seen:26}  {move:9}  of {' '.join(view.legal)}"
            state = game.apply(state, seat, move)
        row = state.sheet.rows[-1]
        yield f"  bids {row.bids}, taken {row.taken}, points {row.points}, totals {state.sheet.totals}\n"


@pytest.mark.parametrize("game", TABLES, ids=lambda game: game.name)
def test_a_seeded_game_goes_as_it_always_has(game):
    assert "\n".join(playthrough(game)) == golden(game).read_text(encoding="utf-8")


if __name__ == "__main__":
    for each in TABLES:
        golden(each).write_text("\n".join(playthrough(each)), encoding="utf-8")
