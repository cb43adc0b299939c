import pytest

from engine.errors import RuleError
from engine.tricks.record import Written, replay
from tests.engine.tricks.tables import joker, raspisnoy, refused

HANDS = (("9C", "AH"), ("6D", "TD"), ("7S", "KD"))
PLAYS = ("9C", "6D", "7S:high", "KD", "AH", "TD")
WRITTEN = {"kind": "plain", "cards": 2, "dealer": 2, "bids": (1, 0, 0), "taken": (1, 0, 1)}
PLAYED = WRITTEN | {"trump": "H", "hands": HANDS, "plays": PLAYS, "taken": None}


def report(*deals, rules=None):
    return replay(rules or raspisnoy(), 3, [Written(**deal) for deal in deals]).report


def test_a_deal_with_hands_is_checked_move_by_move():
    assert report(PLAYED) == {"deals": [{"winners": [2, 0], "taken": (1, 0, 1), "points": (10, 5, 1)}]}


def test_a_deal_written_at_a_real_table_scores_the_same():
    assert report(WRITTEN)["deals"] == [{"taken": (1, 0, 1), "points": (10, 5, 1)}]


def test_a_bid_that_broke_the_hook_stands_at_a_real_table_but_not_online():
    assert report(WRITTEN | {"bids": (1, 0, 1)})["deals"][0]["points"] == (10, 5, 10)
    with refused("hook"):
        report(PLAYED | {"bids": (1, 0, 1)})


@pytest.mark.parametrize(
    ("deal", "seat", "legal"),
    [
        (PLAYED | {"bids": (1, 0, None), "plays": None}, 2, [0, 2]),
        (WRITTEN | {"bids": (1, 0, None), "taken": None}, 2, [0, 2]),
        (PLAYED | {"plays": PLAYS[:4]}, 0, ["AH"]),
    ],
)
def test_an_unfinished_deal_says_who_is_next_and_what_they_may_do(deal, seat, legal):
    assert report(deal)["next"] == {"seat": seat, "legal": legal}


def test_only_the_last_deal_may_be_unfinished():
    with refused("unfinished-deal"):
        report(PLAYED | {"plays": PLAYS[:4]}, WRITTEN)


def test_with_first_lead_last_trick_the_deal_before_says_who_leads():
    rules = raspisnoy(first_lead="last_trick")
    second = PLAYED | {"dealer": 0, "plays": None}
    assert report(PLAYED, second, rules=rules)["next"]["seat"] == 0
    assert report(second | {"plays": ("KD",)}, rules=rules)["next"]["seat"] == 0


def test_joker_reports_the_premia_of_each_ended_pulka():
    deal = WRITTEN | {"bids": (1, 1, 0), "ends_pulka": True}
    assert report(deal, WRITTEN, rules=joker())["premia"] == [[100, 0, -10]]


def test_a_refusal_names_the_deal_the_move_and_the_rule():
    with pytest.raises(RuleError) as caught:
        report(WRITTEN, PLAYED | {"plays": ("9C", "AS")})
    assert (caught.value.deal, caught.value.move, caught.value.rule) == (2, "plays[1] = AS", "not-in-hand")


@pytest.mark.parametrize(
    ("deal", "rule"),
    [
        (WRITTEN | {"taken": (1, 1, 1)}, "tricks-sum"),
        (WRITTEN | {"taken": (3, 0, -1)}, "tricks-range"),
        (WRITTEN | {"taken": (1, 1)}, "one-per-player"),
        (WRITTEN | {"bids": (3, 0, 0)}, "bid-range"),
        (WRITTEN | {"bids": None}, "missing-field"),
        (WRITTEN | {"plays": PLAYS}, "missing-field"),
        (WRITTEN | {"cards": 13}, "hand-size"),
        (WRITTEN | {"kind": "forehead"}, "hand-size"),
        (WRITTEN | {"dealer": 3}, "no-such-seat"),
        (WRITTEN | {"kind": "gold"}, "no-bids-here"),
        (PLAYED | {"kind": "no_trump"}, "no-trump-here"),
        (PLAYED | {"trump": "X"}, "not-a-suit"),
        (PLAYED | {"hands": (("9C", "KD"), *HANDS[1:])}, "card-twice"),
        (PLAYED | {"hands": (("9C", "2H"), *HANDS[1:])}, "not-in-deck"),
        (PLAYED | {"hands": (("9C",), *HANDS[1:])}, "wrong-hand-size"),
        (PLAYED | {"bids": (1, None, 0)}, "bid-skipped"),
        (PLAYED | {"plays": (*PLAYS, "AS")}, "deal-is-over"),
    ],
)
def test_a_deal_that_could_not_have_happened_is_refused(deal, rule):
    with refused(rule):
        report(deal)
