"""The sheet against a plain list of deals that a test keeps beside it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.codec import codec
from bot.features.archive.model.record import Record
from bot.features.sheets.chat import drawing, keys
from bot.features.sheets.chat.buttons import Key, SheetKey
from bot.features.sheets.chat.dialog import Dialog, Incoming, Page, dialog_change
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.chat.exchange import Exchange, answer, undo
from bot.features.sheets.chat.typed import take_edit, take_line
from bot.features.sheets.model import writing
from bot.features.sheets.model.entries import Entry
from bot.features.sheets.model.sheet import SheetHeader
from bot.features.sheets.view.links import SheetLinks
from bot.features.sheets.view.sheet import LiveSheetView
from bot.games import HOSTED
from engine.chinese.record import Written as ChineseDeal
from engine.errors import RuleError
from engine.tricks.record import Written as TrickDeal
from locales import words
from tests.bot.features.sheets.drafts import KEEPER, drafted
from tests.bot.features.sheets.driver import BOARDS
from tests.hosted import GAMES

PLAYERS = 3
NO_APP = SheetLinks(web_url=None, username="bot", has_main_app=False)
RULES = {
    "raspisnoy": {"max_cards": 2, "ladder": "up", "special_deals": "once", "hook": "never"},
    "joker": {"mode": "nines", "hook": "never", "hisht": "three_strikes"},
    "chinese": {"orbits": 3},
}


def started(name, **rules):
    return Exchange(drafted(name, **RULES[name] | rules), Dialog(), KEEPER)


def stored(sheet):
    return codec(SheetHeader).dump_json(sheet.header), [codec(Entry).dump_json(e) for e in sheet.entries]


def reloaded(sheet):
    header, entries = stored(sheet)
    return sheet.rewritten(
        codec(SheetHeader).validate_json(header), tuple(map(codec(Entry).validate_json, entries))
    )


def tapped(exchange, key, value=""):
    return keys.press(
        replace(exchange, events=()), keys.KeyTap(key, str(value), exchange.dialog.version, "note")
    )


def answered(exchange, message, respond):
    """As the chat commits it, taken or refused. Returns the exchange afterwards, and the refusal."""
    writer = replace(KEEPER, message=message)
    outcome = answer(Exchange(exchange.sheet, exchange.dialog, writer), Incoming(message), respond)
    change = dialog_change(outcome.events)
    if change.refusal:
        assert outcome.events == (change,)
        assert (outcome.value, change.dialog) == (exchange.sheet, exchange.dialog), (
            "a refusal changes nothing"
        )
    return Exchange(outcome.value, change.dialog, KEEPER), change.refusal


def drawn(exchange, language):
    sheet = LiveSheetView(exchange.sheet, exchange.events)
    screens = HOSTED.sheet_screens[sheet.game.name]
    return drawing.screen(SheetContext(sheet, exchange.dialog, screens, words(language), {}, NO_APP))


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
@settings(max_examples=25)
@given(
    run=st.lists(
        st.sampled_from(["type", "type", "tap", "correct", "fine", "undo"]), min_size=8, max_size=40
    ),
    seed=st.integers(),
)
def test_any_run_of_entries_corrections_and_undos_gives_the_totals_scored_afresh(name, run, seed):
    rng, now = Random(seed), started(name)
    deals, fines, history = [], [0] * PLAYERS, []
    for action in run:
        before = (list(deals), list(fines), len(now.sheet.entries))
        if action == "undo" and history:
            deals, fines, made = history.pop()
            for _ in range(made):
                now = undo(now)
        elif action == "fine":
            seat = rng.randrange(PLAYERS)
            now = now.run(writing.fine, seat, -50)
            fines[seat] -= 50
        elif action == "correct" and deals:
            line = rng.randrange(len(deals))
            rows, deals[line] = random_deal(rng, now.sheet, line)
            text = "\n".join(" ".join(map(str, row)) for row in rows)
            now = take_line(now.turn_to(Page("fix", line=line)), text)
        elif action in ("type", "tap") and now.sheet.is_open:
            rows, deal = random_deal(rng, now.sheet, len(deals))
            deals.append(deal)
            for row in rows:
                for seat in now.sheet.current.order if action == "tap" else ():
                    now = tapped(now, "number", row[seat])
                if action == "type":
                    now = take_line(now, ", ".join(map(str, row)))
        sheet = now.sheet
        if action != "undo" and (made := len(sheet.entries) - before[2]):
            history.append((*before[:2], made))
        afresh = Record(sheet.game, sheet.paper.names, sheet.paper.rules, tuple(deals)).replay().sheet
        assert sheet.paper.score.totals == tuple(map(sum, zip(afresh.totals, fines, strict=True)))
    assert reloaded(sheet).paper.score == sheet.paper.score


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_any_walk_through_the_buttons_leaves_a_sheet_that_draws_and_reloads(name):
    rng, now, pages = Random(1), started(name, hook="always") if name != "chinese" else started(name), set()
    for step in range(400):
        screen = drawn(now, ("ru", "en")[step % 2])
        offered = [button.data for row in screen.keyboard for button in row if button.data.startswith("k|")]
        assert all(len(data.encode()) <= 64 for data in offered)
        button = SheetKey.unpack(rng.choice(offered))
        key, value = button.key, button.value
        if rng.random() < 0.15:  # a client can send anything
            key, value = rng.choice(get_args(Key)), rng.choice(["", "1", "-1", "99", "fix", "menu", "²"])
        elif now.page.name == "rules" and rng.random() < 0.3:
            key, value = "page", "menu"
        sheet, as_it_was = now.sheet, stored(now.sheet)
        with suppress(RuleError):
            now = tapped(now, key, value)
        assert stored(sheet) == as_it_was, "a tap works on a new value, so a refusal changes nothing"
        pages.add(now.page.name)
    assert pages >= {"deal", "menu", "rules", "log", "fine"}
    assert reloaded(now.sheet).paper.score == now.sheet.paper.score


TYPED = [
    *("0", "1", "2", "-1", "000", "1 0 0", "0 1 1", "6 -6 0", "все пас", "Anna 1"),
    *("Boris 0 others 0", "Vera -1"),
    *("bids 1 1 1", "tricks Anna 1", "bids 000 tricks Vera 0", "9 0 0", "foul", "Boris фол", *BOARDS),
]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_any_run_of_lines_and_edits_in_and_out_of_corrections_leaves_a_sheet_that_draws(name):
    rng, now, corrections = Random(1), started(name), 0
    for message in range(1, 900):
        if not now.sheet.is_open:
            now = started(name)
        if (played := now.sheet.paper.layout.played) and rng.random() < 0.1:
            now = now.turn_to(Page("fix", line=rng.choice(played).line))
        if rng.random() < 0.15:
            edited = message - rng.randint(1, 3)
            after, _ = answered(now, edited, partial(take_edit, text=rng.choice(TYPED), refused_at=None))
        else:
            after, _ = answered(now, message, partial(take_line, text=rng.choice(TYPED)))
        corrections += now.page.name == "fix" and len(after.sheet.entries) > len(now.sheet.entries)
        now = after
        assert drawn(now, "ru").text
    assert corrections
    assert reloaded(now.sheet).paper.score == now.sheet.paper.score


SETTING_UP = [
    "Anna",
    "Boris, Vera",
    "Anna+Vera, Anna+Gleb",
    "Dima+Egor, Fedor+Igor",
    "1 0",
    "stake=2",
    "a b c d e",
]


@pytest.mark.parametrize("name", GAMES)
def test_no_refused_line_changes_a_sheet_that_is_being_set_up(name):
    rng, refusals = Random(1), set()
    for _ in range(30):
        now = Exchange(drafted(name, names=()), Dialog(), KEEPER)
        for message in range(1, 5):
            now = tapped(now, "page", rng.choice(["rules", "deal"]))
            line = partial(take_line, text=rng.choice(SETTING_UP), seen_version=now.dialog.version)
            now, refusal = answered(now, message, line)
            refusals.add(refusal and refusal.rule)
    assert refusals >= {None, "keeper-same-name", "keeper-start-first"}


def test_skipping_a_pulkas_last_deal_still_settles_the_pulka():
    now = started("joker")
    for _ in range(2):
        now = take_line(now, "3 3 3\n3 4 2")
    sheet = tapped(now, "skip").sheet
    assert sheet.paper.score.totals == (600, 40, 20)
    assert (sheet.current.number, sheet.current.dealer, sheet.paper.layout.length) == (3, 2, 11)


def test_a_full_sheet_refuses_more_but_can_be_finished():
    now = tapped(started("raspisnoy"), "number", 1)
    now = replace(now, sheet=replace(now.sheet, entries=now.sheet.entries * writing.MOST_ENTRIES))
    with pytest.raises(RuleError, match="keeper-full"):
        tapped(now, "number", 0)
    assert not now.run(writing.finish).sheet.is_open
