"""The sheet against a plain list of deals that a test keeps beside it."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.codec import codec
from bot.features.archive.model.record import Record
from bot.features.sheets.chat import drawing as keeper
from bot.features.sheets.chat.buttons import SheetKey
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.model import keys, seating
from bot.features.sheets.model.editor import SheetEditor
from bot.features.sheets.model.entries import Entry, Finished
from bot.features.sheets.model.sheet import MOST_ENTRIES, LiveSheet, Page, Person, SheetHeader
from bot.games import HOSTED
from engine.chinese.record import Written as ChineseDeal
from engine.errors import RuleError
from engine.tricks.record import Written as TrickDeal
from locales import words
from tests.bot.features.sheets.driver import BOARDS
from tests.hosted import FORMS, GAMES

PLAYERS = 3
RULES = {
    "raspisnoy": {"max_cards": 2, "ladder": "up", "special_deals": "once", "hook": "never"},
    "joker": {"mode": "nines", "hook": "never", "hisht": "three_strikes"},
    "chinese": {"orbits": 3},
}


def started(name, **rules):
    header = SheetHeader(RULES[name] | rules, (), keeper=1)
    sheet = LiveSheet(id=1, chat=-1, topic=0, game=GAMES[name], form=FORMS[name], header=header)
    seating.seat(sheet, [Person(name) for name in ("Anna", "Boris", "Vera")])
    seating.start(sheet)
    return sheet


def reloaded(sheet):
    entries = tuple(codec(Entry).validate_json(codec(Entry).dump_json(entry)) for entry in sheet.entries)
    header = codec(SheetHeader).validate_json(codec(SheetHeader).dump_json(sheet.header))
    return replace(sheet, header=header, entries=entries)


def random_deal(rng, sheet, line):
    """The lines to type, and the deal as a record would have it."""
    dealer = (line - 1) % PLAYERS
    if sheet.game.name == "chinese":
        points = [rng.randint(-20, 20) for _ in range(PLAYERS - 1)]
        points.append(-sum(points))
        return [points], ChineseDeal(dealer=dealer, points=tuple(points))
    plan = sheet.paper.rules.schedule(PLAYERS)[line]
    winners = rng.choices(range(PLAYERS), k=plan.cards)
    taken = tuple(map(winners.count, range(PLAYERS)))
    bids = tuple(tricks if rng.random() < 0.7 else rng.randint(0, plan.cards) for tricks in taken)
    bids = None if plan.kind in ("gold", "misere") else bids
    written = TrickDeal(
        kind=plan.kind, cards=plan.cards, dealer=dealer, bids=bids, taken=taken, ends_pulka=plan.ends_pulka
    )
    return [bids, taken] if bids else [taken], written


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    run=st.lists(
        st.sampled_from(["type", "type", "tap", "correct", "fine", "undo"]), min_size=8, max_size=40
    ),
    seed=st.integers(),
)
def test_any_run_of_entries_corrections_and_undos_gives_the_totals_scored_afresh(name, run, seed):
    rng, sheet = Random(seed), started(name)
    editor = SheetEditor(sheet, 1)
    deals, fines, history = [], [0] * PLAYERS, []
    for action in run:
        before = (list(deals), list(fines), len(sheet.entries))
        if action == "undo" and history:
            deals, fines, made = history.pop()
            for _ in range(made):
                editor.undo()
        elif action == "fine":
            seat = rng.randrange(PLAYERS)
            editor.fine(seat, -50, "")
            fines[seat] -= 50
        elif action == "correct" and deals:
            line = rng.randrange(len(deals))
            rows, deals[line] = random_deal(rng, sheet, line)
            sheet.turn_to(Page("fix", line=line))
            editor.typed("\n".join(" ".join(map(str, row)) for row in rows))
        elif action in ("type", "tap") and sheet.is_open:
            rows, deal = random_deal(rng, sheet, len(deals))
            deals.append(deal)
            for row in rows:
                for seat in sheet.current.order if action == "tap" else ():
                    editor.number(row[seat])
                if action == "type":
                    editor.typed(", ".join(map(str, row)))
        if action != "undo" and (made := len(sheet.entries) - before[2]):
            history.append((*before[:2], made))
        afresh = Record(sheet.game, sheet.paper.names, sheet.paper.rules, tuple(deals)).replay().sheet
        assert sheet.paper.score.totals == tuple(map(sum, zip(afresh.totals, fines, strict=True)))
    assert reloaded(sheet).paper.score == sheet.paper.score


@pytest.mark.parametrize("name", GAMES)
def test_any_walk_through_the_buttons_leaves_a_sheet_that_draws_and_reloads(name):
    rng, sheet, pages = Random(1), started(name, hook="always") if name != "chinese" else started(name), set()
    for step in range(400):
        screen = keeper.screen(
            SheetContext(sheet, HOSTED.sheet_screens[name], words(("ru", "en")[step % 2]), {})
        )
        offered = [button.data for row in screen.keyboard for button in row if button.data.startswith("k|")]
        assert all(len(data.encode()) <= 64 for data in offered)
        button = SheetKey.unpack(rng.choice(offered))
        key, value = button.key, button.value
        if rng.random() < 0.15:  # a client can send anything
            key, value = rng.choice(get_args(keys.Key)), rng.choice(["", "1", "-1", "99", "fix", "menu", "²"])
        elif sheet.page.name == "rules" and rng.random() < 0.3:
            key, value = "page", "menu"
        changed = copy(sheet)
        with suppress(RuleError):
            keys.press(SheetEditor(changed, 1), key, value, "note")
            sheet = changed
        assert changed == sheet, "a refusal changes nothing"
        pages.add(sheet.page.name)
    assert pages >= {"deal", "menu", "rules", "log", "fine"}
    assert reloaded(sheet).paper.score == sheet.paper.score


TYPED = [
    *("0", "1", "2", "-1", "000", "1 0 0", "0 1 1", "6 -6 0", "все пас", "Anna 1"),
    *("Boris 0 others 0", "Vera -1"),
    *("bids 1 1 1", "tricks Anna 1", "bids 000 tricks Vera 0", "9 0 0", "foul", "Boris фол", *BOARDS),
]  # fmt: skip


@pytest.mark.parametrize("name", GAMES)
def test_any_run_of_lines_and_edits_in_and_out_of_corrections_leaves_a_sheet_that_draws(name):
    rng, sheet, corrections = Random(1), started(name), 0
    for message in range(1, 900):
        if not sheet.is_open:
            sheet = started(name)
        if (played := sheet.paper.layout.played) and rng.random() < 0.1:
            sheet.turn_to(Page("fix", line=rng.choice(played).line))
        changed = copy(sheet)
        with suppress(RuleError):
            if rng.random() < 0.15:
                SheetEditor(changed, 1, message - rng.randint(1, 3)).edited(rng.choice(TYPED), None)
            else:
                SheetEditor(changed, 1, message).line(rng.choice(TYPED), None)
            corrections += sheet.page.name == "fix" and len(changed.entries) > len(sheet.entries)
            sheet = changed
        assert changed == sheet, "a refusal changes nothing"
        assert keeper.screen(SheetContext(sheet, HOSTED.sheet_screens[name], words("ru"), {})).text
    assert corrections
    assert reloaded(sheet).paper.score == sheet.paper.score


def test_skipping_a_pulkas_last_deal_still_settles_the_pulka():
    sheet = started("joker")
    editor = SheetEditor(sheet, 1)
    for _ in range(2):
        editor.typed("3 3 3\n3 4 2")
    keys.press(editor, "skip", "", "")
    assert sheet.paper.score.totals == (600, 40, 20)
    assert (sheet.current.number, sheet.current.dealer, sheet.paper.layout.length) == (3, 2, 11)


def test_a_full_sheet_refuses_more_but_can_be_finished():
    sheet = started("raspisnoy")
    SheetEditor(sheet, 1).number(1)
    sheet.entries *= MOST_ENTRIES
    with pytest.raises(RuleError, match="keeper-full"):
        SheetEditor(sheet, 1).number(0)
    sheet.write(Finished(), 1)
    assert not sheet.is_open
