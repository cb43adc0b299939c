from decimal import Decimal

from engine.chinese import CHINESE
from engine.chinese.hands import Hand
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.sheet import NextDeal, Row, next_deal
from engine.sheet import Debt
from tests.engine.chinese.positions import FOULED, PLAIN, QUEENS, board

NOBODY, FIRST = (0, 0), (14, 0)
THREE_BOARDS = Written(dealer=0, boards=tuple(map(board, (QUEENS, PLAIN, FOULED))))


def row(dealer, fantasy=NOBODY, next_fantasy=NOBODY):
    return Row(dealer, fantasy, (0, 0), next_fantasy)


def sheet(*deals):
    return CHINESE.replay(Rules(), 3, deals).sheet


def test_the_deal_passes_left_until_everyone_has_dealt_each_orbit():
    assert next_deal(Rules(), 2, 1, []) == NextDeal(1, NOBODY)
    assert next_deal(Rules(), 2, 1, [row(1)]) == NextDeal(0, NOBODY)
    assert next_deal(Rules(), 2, 1, [row(1), row(0)]) is None
    assert next_deal(Rules(orbits=2), 2, 1, [row(1), row(0)]) == NextDeal(1, NOBODY)


def test_a_fantasy_deal_is_extra_and_the_dealer_stays():
    earned = row(1, next_fantasy=FIRST)
    assert next_deal(Rules(), 2, 1, [earned]) == NextDeal(1, FIRST)
    assert next_deal(Rules(), 2, 1, [earned, row(1, FIRST)]) == NextDeal(0, NOBODY)


def test_a_fantasy_earned_in_the_last_deal_is_still_played():
    rows = [row(1), row(0, next_fantasy=FIRST)]
    assert next_deal(Rules(), 2, 1, rows) == NextDeal(0, FIRST)
    assert next_deal(Rules(), 2, 1, [*rows, row(0, FIRST)]) is None


def test_each_pair_settles_at_its_own_stake():
    rules = Rules(stake=0.1, pair_stakes=((0, 2, 5), (1, 2, 0)))
    assert CHINESE.debts(rules, sheet(THREE_BOARDS)) == [Debt(1, 0, Decimal("1.30")), Debt(2, 0, Decimal(65))]
    assert CHINESE.debts(Rules(), sheet(THREE_BOARDS)) == []


def test_bare_points_are_paid_by_the_losers_to_the_winners():
    bare = Written(dealer=1, points=(-20, 5, 15))
    assert CHINESE.debts(Rules(stake=1), sheet(bare)) == [Debt(0, 1, 5), Debt(0, 2, 15)]
    assert CHINESE.debts(Rules(stake=1), sheet(THREE_BOARDS, bare)) == [
        Debt(1, 0, 8),
        Debt(0, 2, 2),
        Debt(2, 1, 6),
    ]


def test_the_tally_counts_ordinary_fantasy_and_bare_hands_apart():
    quads = board("2S 2D 3S / QS QH KS 4S 5S / AS AH AD AC 7S")
    fantasy = Written(
        dealer=0,
        fantasy=(14, 0, 0),
        boards=(quads, board(PLAIN), board("KD KC KH / 2H 3H 4H 7H 8C / QD QC 5C 6C 7D")),
    )
    whole = sheet(THREE_BOARDS, fantasy, Written(dealer=1, points=(-1, 1, 0)))
    winner, loser = CHINESE.tally(whole, 0), CHINESE.tally(whole, 2)
    assert Hand.of(winner.pop("best_hand")) == Hand("quads", "AAAA7")
    assert winner == {
        "hands": 3,
        "points": 26 + 32 - 1,
        "judged_hands": 2,
        "ordinary_hands": 1,
        "fantasies": 1,
        "fantasy_hands": 1,
        "fantasies_kept": 1,
        "royalties": 17,
        "scoops": 4,
    }
    assert loser == {"hands": 3, "points": -19 - 22, "judged_hands": 2, "ordinary_hands": 2, "fouls": 2}
