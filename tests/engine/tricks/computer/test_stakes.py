from engine.tricks.computer.position import Position
from engine.tricks.computer.stakes import Stakes
from tests.engine.tricks.tables import Table, joker, row


def making_is_worth(rules, earlier):
    """To seat 0, a bid of one made rather than missed by a hisht, after these deals of the first pulka."""
    view = Table.holding("AD 7C / 7D 8C", rules, rows=[row(rules, *deal) for deal in earlier]).view()
    made, missed = Position.seen_in(view), Position.seen_in(view)
    made.bids = missed.bids = [1, 0]
    made.taken, missed.taken = [1, 2], [0, 2]
    return Stakes(view).value(made) - Stakes(view).value(missed)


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
