"""Every state of the page passes axe, shows each label whole, and has each open move within reach."""

import re

import pytest

from bot.games.chinese.app.rows import row_views
from engine.chinese.board import Board
from locales import LANGUAGES, words
from tests.bot.features.tables.app.tour import TOURS, states
from tests.bot.web.browser import lacking
from tests.bot.web.phones import AXE, Game, axe_findings, spoilt_labels

_OUT_OF_REACH = """() => [...document.querySelectorAll("[data-move], main [data-card]")].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return true;
    const isCovered = !each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return isCovered && each.matches("[data-move]") && !document.querySelector("dialog[open]");
}).map((each) => each.outerHTML.slice(0, 200))"""
_OTHER_SCRIPTS = {"ka": r"[A-Z]?[a-z]{3,}", "en": r"[а-яა-ჰ]{3,}"}
_LASTING_TEXT = 'document.body.innerText.replace(document.querySelector(".toast")?.innerText ?? "", "")'
_WORDY_HANDS = (
    *("TS 8H 6D 4C 2S", "9S 9H 6D 4C 2S", "KS KH 6D 4C 2S", "TS TH 9D 9C 2S"),
    *("9S 9H 9D 4C 2S", "KS KH KD 4C 2S", "TS 9H 8D 7C 6S", "TS 8S 6S 4S 2S"),
    *("TS TH TD 9C 9S", "9S 9H 9D 9C 2S", "TS 9S 8S 7S 6S", "AS KS QS JS TS"),
)
_NAME_THE_ROWS = """(name) => document.querySelectorAll(".row-name").forEach((row) => {
    const part = (tag, className, textContent) =>
        Object.assign(document.createElement(tag), { className, textContent });
    row.replaceChildren(part("span", "", name), part("b", "royalty", "+25"));
})"""


@pytest.mark.parametrize("tour", TOURS)
async def test_every_state(app_club, phones, tour):
    if not AXE.exists():
        lacking("axe-core")
    await app_club.restart(pace=1)
    found = {}
    async for state, language, page in states(app_club, phones, tour, LANGUAGES):
        faults = found[state, language] = await page.evaluate(_OUT_OF_REACH) + await spoilt_labels(page)
        if language == "en":  # it is slow, and finds the same in each
            faults += await axe_findings(page)
        if language in _OTHER_SCRIPTS:  # or a label would have been checked in place of its translation
            faults += re.findall(_OTHER_SCRIPTS[language], await page.evaluate(_LASTING_TEXT))
    assert found
    assert {where: faults for where, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("command", "players"), [("/chinese", 2), ("/chinese turbo", 4)])
async def test_the_name_of_every_kind_of_hand_fits_its_row(app_club, phones, command, players):
    game = await Game.start(app_club, command, players)
    rules = (await game.table()).rules
    boards = [Board((), (), tuple(hand.split())) for hand in _WORDY_HANDS]
    names = [row_views(board, rules, words(each))[-1].name for each in LANGUAGES for board in boards]
    for moment in (
        lambda public: all(board.bottom for board in public.boards),
        lambda public: public.is_done,
    ):
        await game.play(moment)
        page = await phones.open(game.users[0])
        for name in names:
            await page.evaluate(_NAME_THE_ROWS, name)
            assert await spoilt_labels(page) == []
        await page.close()


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".prompt", "flex: none; width: 1rem; white-space: nowrap", "cut"),
        (".prompt", "max-height: 0.4rem", "cut"),
        (".prompt-bar .name", "width: 1.2rem", "cut"),
        (".heading p", "margin-left: 21rem", "cut"),
        (".dealer", "width: 0.2rem", "spills"),
        (".heading p", "margin-top: -1rem", "overlaps"),
        (".prompt-bar .portrait", "left: 2.6rem", "covered"),
    ],
)
async def test_a_spoilt_label_is_noticed(app_club, phones, selector, style, fault):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    page = await phones.open(game.users[0])
    assert await spoilt_labels(page) == []
    await page.locator(selector).evaluate("(each, style) => { each.style.cssText = style }", style)
    assert any(fault in each for each in await spoilt_labels(page))
