from dataclasses import replace

import pytest

from engine.raspisnoy import RASPISNOY
from engine.tricks.retracing import dealt_hands, recorded_tricks, retrace
from render.tricks.review import draw_review
from tests.render.looking import AWKWARD, FRIENDS, RU, played


def finished(players, **options):
    return [state for state in played(RASPISNOY, players, **options) if state.deal.cloth.phase == "done"]


def review(state, trick, names=FRIENDS):
    written, sheet = RASPISNOY.written(state), state.sheet
    row, hands = sheet.rows[-1], dealt_hands(written)
    cloth = next(
        each for each in retrace(state.rules, written, row, state.number) if len(each.tricks) == trick
    )
    return draw_review(cloth, hands, row.points, state.number, "", state.rules, names[: sheet.players], RU)


def test_the_tricks_read_from_a_record_are_those_that_were_played():
    for state in finished(4, deals=9, first_lead="last_trick"):
        written = RASPISNOY.written(state)
        assert (
            tuple(recorded_tricks(written.hands, written.plays, state.sheet.rows[-1]))
            == state.deal.cloth.tricks
        )


def test_the_record_outranks_the_rules():
    row = replace(finished(2, deals=2)[-1].sheet.rows[-1], taken=(0, 2))
    tricks = recorded_tricks([["AH", "AD"], ["6H", "6D"]], ["AH", "6H", "6D", "AD"], row)
    assert [trick.winner for trick in tricks] == [1, 1]


@pytest.mark.parametrize("players", [2, 3, 5, 7, 9, 10])
def test_the_largest_hands_fit(look, players):
    state = finished(players, deck=54, deals=54 // players)[-1]
    for trick in (0, 54 // players):
        look(review, state, trick, AWKWARD).check()


def test_each_trick_has_its_own_picture():
    state = finished(4, deals=3)[-1]
    assert len({review(state, trick) for trick in range(4)}) == 4


def test_a_deal_written_without_its_cards_is_refused():
    state = finished(2, deals=2)[-1]
    written = replace(RASPISNOY.written(state), hands=None, plays=None)
    with pytest.raises(ValueError, match="hands and plays"):
        retrace(state.rules, written, state.sheet.rows[-1], 2)
