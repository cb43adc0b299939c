"""What a sheet's view works out for both clients."""

from random import Random

import pytest

from bot.features.sheets.app.shared import plan
from bot.features.sheets.model import writing
from bot.features.sheets.view.sheet import LiveSheetView
from locales import words
from tests.bot.features.sheets.drafts import KEEPER, drafted


def played(sheet, *deals):
    """Each is its rows, in the order of its steps."""
    for rows in deals:
        now = sheet.current
        figures = {step: dict(enumerate(row)) for step, row in zip(now.steps, rows, strict=False)}
        sheet = writing.enter(sheet, KEEPER, now.line, figures, insist=True).value
    return sheet


def outlooks(sheet):
    return [outlook.words(words("en")) for outlook in LiveSheetView(sheet).outlooks.values()]


def random_rows(rng, deal):
    winners = rng.choices(deal.order, k=deal.cards)
    taken = [winners.count(seat) for seat in sorted(deal.order)]
    return [[each if rng.random() < 0.7 else rng.randint(0, deal.cards) for each in taken], taken][
        -len(deal.steps) :
    ]


@pytest.mark.parametrize(
    ("taken", "made_it", "forced"),
    [([], 2, {}), ([2], 1, {}), ([3], None, {1: 0, 2: 0}), ([1, 1], 1, {2: 1}), ([0, 1], None, {2: 2})],
)
def test_what_is_made_and_what_is_forced(taken, made_it, forced):
    now = LiveSheetView(played(drafted("raspisnoy", schedule="3x3"), [[2, 1, 1], taken])).current
    assert (now.bid_sum, now.balance, now.made_it, now.forced) == (4, 1, made_it, forced)


def test_the_last_players_points_are_forced_and_no_others():
    sheet = drafted("chinese")
    assert LiveSheetView(played(sheet, [[0]])).current.forced == {}
    assert LiveSheetView(played(sheet, [[6, -2]])).current.forced == {2: -4}


def test_a_leaver_comes_last_and_is_nobody_to_catch():
    sheet = played(drafted("raspisnoy", schedule="3x2"), [[3, 0, 1], [3, 0, 0]])
    view = LiveSheetView(writing.mark_leaver(sheet, KEEPER, 0, has_left=True).value)
    assert [(each.total, each.place, each.behind) for each in view.columns] == [
        (30, 3, 0),
        (5, 1, 0),
        (-10, 2, 15),
    ]
    assert {seat: each.points for seat, each in view.outlooks.items()} == {1: 15, 2: 16}


def test_the_last_deals_say_what_it_takes_to_win():
    sheet = played(drafted("raspisnoy", schedule="9,1,1,1,3"), [[5, 4, 9], [5, 4, 0]])
    assert outlooks(sheet) == []
    sheet = played(sheet, *[[[0, 0, 0], [0, 0, 1]]] * 3)
    assert outlooks(sheet) == [
        "Leads by 10",
        "Needs 11 more than the leader: a bid of 2 or up",
        "Cannot catch up",
    ]
    assert outlooks(played(sheet, [[0, 0, 0]]))[0] == "Cannot be caught"


def test_who_is_on_course_for_the_premia():
    sheet = played(drafted("joker", mode="quick"), [[3, 3, 2], [3, 3, 3]], [[3, 2, 3], [3, 3, 3]])
    assert [each.is_on_course for each in LiveSheetView(sheet).columns] == [True, False, False]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("raspisnoy", 3, {"max_cards": 3, "blind_bids": True, "dark_multiplier": 2, "all_tricks": "double"}),
        ("raspisnoy", 10, {"deck": 54, "special_deals": "once", "specials": ["forehead", "gold", "misere"]}),
        ("joker", 4, {"mode": "sixes", "hisht": "three_strikes"}),
        ("joker", 4, {"mode": "nines", "pulkas": 2, "teams": True}),
        ("joker", 2, {"mode": "quick"}),
    ],
)
def test_the_first_plan_scores_every_deal_and_no_verdict_on_the_winner_is_false(game, players, options):
    for rng in map(Random, range(4)):
        sheet = drafted(game, "ABCDEFGHIJ"[:players], **options)
        foreseen, verdicts = plan(LiveSheetView(sheet), words("en")), set()
        for planned in foreseen.deals:
            now, rows = sheet.current, random_rows(rng, sheet.current)
            assert (planned.line, planned.dealer, planned.cards) == (now.line, now.dealer, now.cards)
            verdicts |= {(seat, each.standing) for seat, each in LiveSheetView(sheet).outlooks.items()}
            if now.flag:
                sheet = writing.enter(sheet, KEEPER, now.line, {now.flag: {0: 1}}).value
            sheet = played(sheet, rows)
            tables = [
                foreseen.tables[planned.flagged_table if now.flag and not seat else planned.table]
                for seat in range(players)
            ]
            bids = rows[0] if now.bidding else [0] * players
            looked_up = tuple(
                table[bid][taken] for table, bid, taken in zip(tables, bids, rows[-1], strict=True)
            )
            assert looked_up == sheet.paper.score.rows[-1].points
        places = sheet.paper.score.places
        assert not sheet.is_open
        assert not [
            seat for seat, said in verdicts if (said, places[seat] == 1) in (("safe", False), ("out", True))
        ]
