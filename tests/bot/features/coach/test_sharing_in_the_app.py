"""The app is told that a mistake was sent only when it was, as the chat is."""

import math

import pytest

from bot.features.coach.commands import reviews
from tests.bot.club import round_robin
from tests.bot.web.client import Pages, web_settings
from tests.bot.web.phones import Game


@pytest.fixture
async def reviewed(club):
    """A finished game, and Anna's page with her mistake's answer open."""
    await club.restart(**web_settings())
    deck = round_robin("AH", "6D", stock="6H")
    game = await Game.start(club, "/raspisnoy schedule=1 joker=none hook=never", 2, deck)
    async with Pages(club) as pages:
        page = await pages.open(game.users[0])
        await game.move("0", "0")
        await page.ask("review")
        await page.catch_up()
        await page.subscribe("puzzle", 1)
        turn = (await page.until("view"))["question"]["own"]["turn"]
        await page.ask("move", topic="puzzle", turn=turn, move=None)
        yield game, page


async def is_shared(page):
    await page.ask("picture", topic="puzzle")
    return page.latest("view")["answer"]["is_shared"]


def times_shown(game):
    return sum("Anna shows deal 1" in message.text for message in game.users[1].sees(game.group))


async def test_a_refusal_is_explained_and_a_retry_gets_through(club, reviewed):
    game, page = reviewed
    game.group.mute_bot()
    assert "muted" in (await page.ask("share", topic="puzzle"))["text"]
    assert not await is_shared(page)
    game.group.mute_bot(False)
    await club.settle()
    assert (await page.ask("share", topic="puzzle"))["type"] == "ok"
    assert times_shown(game) == 1


async def test_in_an_outage_it_counts_as_shared_only_once_it_has_arrived(club, reviewed, monkeypatch):
    game, page = reviewed
    monkeypatch.setattr(reviews, "SHARING_SECONDS", 0.5)
    club.sandbox.fail("502", chat=game.group, times=math.inf)
    assert "Not sent yet" in (await page.ask("share", topic="puzzle"))["text"]
    assert not await is_shared(page)
    club.sandbox.recover()
    await club.wait(5)
    assert await is_shared(page)
    assert times_shown(game) == 1
