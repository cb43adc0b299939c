"""One registration is all that a game needs, for both clients."""

from copy import copy
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.games import HOSTED
from locales import LANGUAGES, words
from tests.bot.toy.high_card import HighCard, HighCardScreens, HighCardViews
from tests.bot.web.client import web_settings
from tests.bot.web.phones import Game


@pytest.fixture
def texts(monkeypatch):
    """Only for this test, since the whole process shares each language's words."""
    for t in map(words, LANGUAGES):
        monkeypatch.setattr(t._texts, "sources", dict(t._texts.sources))
        t.add(Path(__file__).with_name("texts.ftl").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
async def registered(texts, club):
    club.games = copy(HOSTED)
    vars(club.games).update({part: dict(by_name) for part, by_name in vars(HOSTED).items()})
    club.games.register(HighCard(), HighCardScreens(), web=HighCardViews())
    await club.restart()


async def test_it_goes_from_play_to_stats(club):
    anna, boris = users = await club.users(2)
    group = club.sandbox.add_group("Friday", users)
    assert "High card" in (await club.say(anna, "/highcard", club.sandbox.add_group("Other", users))).text
    assert "highest card shown" in (await club.say(anna, "/rules high card", group)).text

    await club.tap(anna, await club.say(anna, "/play", group), "High card")
    lobby = club.find(anna, "Join", group)
    await club.tap(boris, lobby, "Join")
    await club.tap(anna, lobby, "Rules")
    await club.tap(anna, anna.sees(group)[-1], "Cards and play")
    await club.tap(anna, anna.sees(group)[-1], "Rounds")
    club.stack(*[["AS", "6D"]] * 3)
    await club.tap(anna, lobby, "Start")
    assert "Rounds: 3" in (await club.say(anna, "/rules", group)).text
    assert "A♠" not in repr(boris.sees() + boris.sees(group))

    await club.tap(anna, club.panel(anna), "show")
    await club.restart()
    club.stack(*[["AS", "6D"]] * 2)
    await club.wait(60)  # the clock moves for Boris
    for user in (anna, boris) * 2:
        await club.tap(user, club.panel(user), "show")
    assert "Anna: 3\n🥈 Boris: 0" in club.find(anna, "Rematch", group).text

    record, replay = await club.export(anna, group)
    assert (record["game"], replay.sheet.totals) == ("highcard", (3, 0))
    assert "High card" in (await club.say(anna, "/history", group)).text
    assert (await club.say(anna, "/top", group)).button("✓ High card")
    card = await club.say(anna, "/stats", group)
    assert card.photo
    assert "Anna · High card · online" in card.text


async def test_it_has_a_command_and_computer_players_but_no_sheet(club):
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, "/highcard rounds=3"), "Start")
    await club.play([anna])
    assert "The game is over" in club.find(anna, "Rematch").text
    assert "High card" not in repr(await club.say(anna, "/score"))
    assert "raspisnoy, joker, chinese" in (await club.say(anna, "/score highcard Anna, Boris")).text


async def test_an_option_that_was_renamed_is_upgraded(club):
    (anna,) = await club.users(1)
    club.sql("""INSERT INTO house_rules VALUES (?, 'highcard', '{"deals": 3}', 60)""", anna.id)
    assert "Rounds: 3" in (await club.say(anna, "/highcard")).text


async def test_one_plays_it_in_the_app_and_another_in_the_chat(club, phones):
    await club.restart(**web_settings())
    game = await Game.start(club, "/highcard", 2, ["AS", "6D"], ["KH", "7C"])
    anna, boris = game.users
    page = await phones.open(anna)
    for card in ("AS", "KH"):
        await expect(page.locator("[data-card]")).to_have_attribute("data-card", card)
        await page.tap("[data-move=show]")
        await expect(page.locator(".prompt")).to_contain_text("Boris")
        await club.settle()
        await club.tap(boris, club.panel(boris), "show")
    await expect(page.locator("[data-over] .step b")).to_have_text(["2", "0"])
    await page.locator("[data-over]").get_by_text("Scoresheet").tap()
    await expect(page.locator(".sheet .points")).to_have_text(["1", "0", "1", "0"])
    assert "Anna: 2" in club.find(boris, "Rematch", game.group).text
