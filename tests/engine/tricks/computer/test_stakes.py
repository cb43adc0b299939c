import pytest

from engine.tricks.computer import goals
from engine.tricks.computer.position import Position
from tests.engine.tricks.tables import Table, joker, row


def worth(rules, earlier, bids, taken, spite=1):
    """To seat 0, this result of a deal of two cards, after these deals of the first pulka."""
    hands = " / ".join(["AD 7C", "7D 8C", "8D 9C", "9D TC"][: len(bids)])
    view = Table.holding(hands, rules, rows=[row(rules, *deal) for deal in earlier]).view()
    end = Position.seen_in(view)
    end.bids[:, 0], end.taken[:, 0] = bids, taken
    return goals.weighed(view, [spite] * len(bids))(end)[0]


def making_is_worth(rules, earlier):
    """A bid of one made rather than missed by a hisht."""
    return worth(rules, earlier, [1, 0], [1, 2]) - worth(rules, earlier, [1, 0], [0, 2])


MADE, MISSED, HISHT = ((2, 0), (2, 1)), ((1, 0), (2, 1)), ((1, 0), (0, 1))


def test_off_course_a_bid_is_worth_its_points():
    assert making_is_worth(joker(), [MISSED] * 7) == 100 + 200
    assert making_is_worth(joker(premia="off", hisht="500"), [MADE] * 7) == 100 + 500


def test_the_last_bid_of_a_perfect_pulka_is_also_worth_the_premia_and_what_it_strikes():
    assert making_is_worth(joker(premia="no_strike"), [MADE] * 7) == 300 + 150
    assert making_is_worth(joker(), [MADE] * 7) == 300 + 150 + 10


def test_a_premia_that_is_far_off_is_worth_less():
    assert 300 < making_is_worth(joker(), [MADE] * 2) < making_is_worth(joker(), [MADE] * 5) < 450


def test_a_third_hisht_costs_the_best_deal():
    rules = joker(hisht="three_strikes")
    assert making_is_worth(rules, [MADE, HISHT]) == 100
    assert making_is_worth(rules, [MADE, HISHT, HISHT]) == 100 + 150


def test_in_pairs_a_partners_points_count_as_ours_and_the_opponents_against_us():
    assert worth(joker(teams=True, premia="off"), [], [0, 1, 2, 0], [0, 0, 2, 0]) == 50 + 200 - (-200 + 50)


def test_two_partners_premias_strike_the_opponents_once_and_never_each_other():
    earlier = [((1, 0, 0, 0), (1, 1, 0, 1))] * 7  # 100 and 50 for our side, 10 for each opponent
    assert worth(joker(teams=True), earlier, [0] * 4, [0, 1, 0, 1]) == (100 - 20) + (100 + 50) + 20
    assert worth(joker(teams=True), earlier, [0] * 4, [0, 1, 1, 0]) == (60 - 60) + 100 + 20


def test_under_strike_always_two_rivals_premias_strike_us_once():
    earlier = [((0, 0, 0, 0), (3, 0, 0, 1))] * 7  # our best deal is 30, each hopeful rival's 50, the last 10

    def cost(taken):
        struck, safe = (
            worth(joker(premia=premia), earlier, [0] * 4, taken, 1 / 9) for premia in ("strike_always", "off")
        )
        return safe - struck

    assert cost([1, 0, 0, 1]) == pytest.approx(30 + (50 + 50 - 10) / 9)
