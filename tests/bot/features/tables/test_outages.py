"""No clock runs on a player whose taps cannot reach the bot, and an announcement outlasts an outage."""

import math
import socket

import pytest

from bot.core.http import free_port
from tests.bot.club import moves
from tests.bot.waiting import hurry, until, until_still


async def use_webhook(club):
    port = free_port()
    await club.restart(webhook_url=f"http://127.0.0.1:{port}/", webhook_port=port)


async def anna_to_bid(club, clock=60):
    users = await club.users(2)
    club.stack()
    return *users, await club.game(users, f"/raspisnoy clock={clock}")


async def pass_time(club, seconds, step=1):
    """Like `club.wait`, for a bot that is not getting its updates, and so never settles."""
    for _ in range(seconds // step):
        club.clock.set(club.clock.time + step)
        await until_still(club)


def fail_every_call(club):
    """The poll that is under way goes on waiting, so nothing tells the bot."""
    club.sandbox.fail("drop", times=math.inf)


async def break_the_poll(club, caplog):
    fail_every_call(club)
    club.sandbox.fail("drop", "getUpdates", times=math.inf)
    club.sandbox.push({})  # an update that means nothing ends the poll under way
    await until(lambda: "Cannot reach Telegram" in caplog.text)


async def recover(club):
    """Returns within a second of the bot's next poll."""
    club.sandbox.recover()
    await hurry(club, lambda: club.sandbox.idle, step=1)


async def seconds_until_time_out(club, group, most):
    for seconds in range(most + 1):
        if (await club.table(group)).seats[0].missed:
            return seconds
        await club.wait(1)
    return math.inf


@pytest.mark.parametrize(
    ("clock", "begins", "lasts"), [(60, 40, 120), (60, 40, 10), (60, 5, 10), (10, 8, 30)]
)
async def test_an_outage_at_any_moment_of_a_turn_stops_the_clock(club, caplog, clock, begins, lasts):
    *_, group = await anna_to_bid(club, clock)
    await club.wait(begins, step=1)
    await break_the_poll(club, caplog)
    await pass_time(club, lasts)
    await recover(club)
    assert await seconds_until_time_out(club, group, most=clock) == pytest.approx(clock - begins, abs=1)


async def test_a_tap_made_in_an_outage_is_the_players_move(club, caplog):
    anna, _, group = await anna_to_bid(club)
    await club.wait(55, step=5)
    await break_the_poll(club, caplog)
    panel = club.panel(anna)
    anna.tap(panel, moves(panel)[0])
    await pass_time(club, 60, step=5)
    await recover(club)
    assert (await club.table(group)).seats[0].movers == ("person",)


async def test_a_restart_in_an_outage_keeps_the_time_given_back(club, caplog):
    *_, group = await anna_to_bid(club)
    await club.wait(35, step=5)
    await break_the_poll(club, caplog)
    await pass_time(club, 20)
    await club.stop()
    club.sandbox.recover()
    await club.start()
    assert await seconds_until_time_out(club, group, most=60) == 25


@pytest.mark.parametrize("intake", ["polling", "webhook"])
async def test_an_outage_that_shows_no_sign_counts_from_the_last_call_that_got_through(club, intake):
    if intake == "webhook":
        await use_webhook(club)
    *_, group = await anna_to_bid(club)
    await club.wait(40, step=10)  # the nudge went out at 30 s
    fail_every_call(club)
    await club.wait(300, step=10)
    club.sandbox.recover()
    await club.wait(30, step=30)  # the longest that a message rests after failing
    assert await seconds_until_time_out(club, group, most=60) == 30


async def test_a_webhook_bot_notices_an_outage_in_the_middle_of_a_long_turn(club):
    await use_webhook(club)
    anna, boris, _ = await anna_to_bid(club, clock=3600)
    await club.wait(1200, step=60)
    fail_every_call(club)
    await club.wait(1200, step=60)
    club.sandbox.recover()
    await club.wait(2340, step=60)
    assert club.on_turn([anna, boris]) is anna
    await club.wait(180, step=60)
    assert club.on_turn([anna, boris]) is boris


async def test_a_tap_that_telegram_cannot_deliver_to_the_webhook_stops_the_clock(club):
    await use_webhook(club)
    anna, _, group = await anna_to_bid(club)
    await club.wait(40, step=10)
    working_url = club.settings["webhook_url"]
    with socket.socket() as broken_proxy:
        broken_proxy.bind(("127.0.0.1", 0))
        await club.restart(webhook_url=f"http://127.0.0.1:{broken_proxy.getsockname()[1]}/")
        panel = club.panel(anna)
        anna.tap(panel, moves(panel)[0])
        await pass_time(club, 60, step=10)
        await club.restart(webhook_url=working_url)
    assert (await club.table(group)).seats[0].movers == ("person",)


@pytest.mark.parametrize("intake", ["polling", "webhook"])
async def test_telegram_is_asked_nothing_until_a_clock_runs_out(club, intake):
    def questions():
        return sum(call.method == "getWebhookInfo" for call in club.sandbox.calls)

    if intake == "webhook":
        await use_webhook(club)
    anna, _, group = await anna_to_bid(club)
    await club.wait(50, step=5)
    await club.move(anna)
    await club.wait(55, step=5)
    assert questions() == 0
    await club.wait(5)
    assert sum(seat.missed for seat in (await club.table(group)).seats) == 1
    assert questions() == 1


# "Tell me of the next game".


@pytest.fixture
async def asked(club):
    """Vera has asked to be told of the group's next game, and Gleb is about to open one."""
    anna, boris, vera, gleb = users = await club.users(4)
    group = club.sandbox.add_group("Friday", users)
    await club.game([anna, boris], "/raspisnoy clock=none", group=group)
    await club.tap(vera, club.find(vera, "Tell me", group), "Tell me")
    return vera, gleb, group


def announcements(user):
    return [message for message in user.sees() if "gathering" in message.text]


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_next_game_is_announced_once_after_an_outage(club, asked, restarts):
    vera, gleb, group = asked
    club.sandbox.fail("502", chat=vera.private, times=math.inf)
    await club.say(gleb, "/joker", group)
    await club.wait(600, step=15)
    if restarts:
        await club.restart(after=60)
    assert announcements(vera) == []
    club.sandbox.recover()
    await club.wait(120, step=15)
    (announcement,) = announcements(vera)
    vera.open_link(announcement.button("Join").url)
    await club.settle()
    assert (await club.table(group)).names == ["Gleb", "Vera"]
    assert club.sql("SELECT * FROM outbox") == []


@pytest.mark.parametrize("meanwhile", ["closed", "joined"])
async def test_a_lobby_that_can_no_longer_be_joined_is_not_announced(club, asked, meanwhile):
    vera, gleb, group = asked
    club.sandbox.fail("502", chat=vera.private, times=math.inf)
    lobby = await club.say(gleb, "/joker", group)
    await (club.tap(gleb, lobby, "Leave") if meanwhile == "closed" else club.tap(vera, lobby, "Join"))
    club.sandbox.recover()
    await club.wait(60, step=15)
    assert announcements(vera) == []
    assert club.sql("SELECT * FROM outbox") == []


async def test_nothing_is_owed_to_someone_who_has_blocked_the_bot(club, asked):
    vera, gleb, group = asked
    vera.block()
    await club.say(gleb, "/joker", group)
    await club.wait(10, step=5)
    assert club.sql("SELECT * FROM outbox") == []
