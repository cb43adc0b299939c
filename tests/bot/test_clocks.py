"""Nobody can block a game by doing nothing."""

import pytest

from bot.sandbox import FloodWait
from tests.bot.club import moves


@pytest.fixture
async def pair(club):
    """Anna and Boris, with Anna to bid."""
    users = await club.users(2)
    club.stack()
    return *users, await club.game(users, "/raspisnoy")


def nudges(user):
    return [m for m in user.sees() if m.text.startswith("⏰")]


async def test_a_lingering_player_gets_one_real_nudge_that_is_removed(club, pair):
    anna, _, _ = pair
    await club.wait(29)
    assert nudges(anna) == []
    await club.wait(25, step=5)
    (nudge,) = nudges(anna)
    assert not nudge.silent
    await club.move(anna)
    assert nudge.deleted


async def test_on_time_out_the_computer_makes_that_move(club, pair):
    anna, boris, _ = pair
    await club.wait(59)
    assert club.on_turn([anna, boris]) is anna
    await club.wait(1)
    assert club.on_turn([anna, boris]) is boris
    assert "Time ran out" in club.panel(anna).text
    assert nudges(anna) == []


async def test_after_two_time_outs_in_a_row_the_computer_keeps_the_seat(club, pair):
    anna, boris, group = pair
    for _ in range(2):
        await club.play([boris])
        await club.wait(60)
    away = anna.sees()[-1]
    assert "computer is playing for you" in away.text
    assert "Anna is away" in club.find(boris, "My hand", group).text
    await club.play([boris], until=lambda: "Deal 4" in club.panel(boris).text)
    await club.tap(anna, away, "I'm back")
    await club.play([boris])
    assert moves(club.panel(anna))


async def test_a_move_between_time_outs_starts_the_count_again(club, pair):
    anna, boris, _ = pair
    for turn in ("misses", "moves", "misses"):
        await club.play([boris])
        await (club.wait(60) if turn == "misses" else club.move(anna))
    assert club.find(anna, "I'm back") is None


@pytest.mark.parametrize("first", ["tap", "clock"])
async def test_a_time_out_racing_a_tap_makes_one_move(club, first):
    anna, _, _ = users = await club.users(3)
    club.stack()
    group = await club.game(users)
    await club.wait(59)
    panel = club.panel(anna)
    tap = anna.tap(panel, moves(panel)[0])
    if first == "tap":
        await club.sandbox.until_idle()
    await club.wait(1)
    table = await club.table(group)
    assert [bid is not None for bid in table.state.deal.cloth.bids] == [True, False, False]
    assert tap.answer.text.startswith("✓") == (table.seats[0].missed == 0)


@pytest.mark.parametrize(
    ("label", "seconds"), [("30 s", 30), ("3 min", 180), ("24 h", 86_400), ("off", None)]
)
async def test_the_clock_is_the_tables_choice(club, label, seconds):
    anna, _ = users = await club.users(2)
    club.stack()
    group, lobby = await club.lobby(users)
    await club.tap(anna, lobby, "Rules")
    await club.tap(anna, anna.sees(group)[-1], label)
    await club.tap(anna, lobby, "Start")
    await club.wait((seconds or 10 * 86_400) - 1)
    assert club.on_turn(users) is anna
    assert len(nudges(anna)) == 1
    await club.wait(1)
    assert (club.on_turn(users) is anna) == (seconds is None)


async def test_a_clock_starts_when_the_panel_arrives(club, pair):
    anna, boris, _ = pair
    club.sandbox.fail(FloodWait(200), chat=boris.private)
    await club.move(anna)
    await club.wait(259, step=10)
    assert moves(club.panel(boris))
    assert "Time ran out" not in club.panel(boris).text
    await club.wait(1)
    assert "Time ran out" in club.panel(boris).text


async def test_downtime_is_not_charged(club, pair):
    anna, boris, _ = pair
    await club.wait(40)
    await club.restart(after=5000)
    await club.wait(19)
    assert club.on_turn([anna, boris]) is anna
    await club.wait(1)
    assert club.on_turn([anna, boris]) is boris


async def test_with_everyone_away_the_table_pauses_and_after_14_days_expires(club, pair):
    anna, boris, group = pair
    await club.wait(600, step=60)
    assert "paused" in club.find(anna, "My hand", group).text
    await club.tap(boris, boris.sees()[-1], "I'm back")
    assert "paused" not in club.find(anna, "My hand", group).text
    await club.wait(600, step=60)
    await club.wait(14 * 86_400 - 601)
    assert club.find(anna, "Rematch", group) is None
    await club.wait(1)
    assert "14 days of silence" in club.find(anna, "Rematch", group).text


async def test_pause_keeps_a_game_for_days(club, pair):
    anna, boris, group = pair
    bid = moves(club.panel(anna))[0]
    await club.say(boris, "/pause", group)
    assert (await club.tap(anna, club.panel(anna), bid)).text == "The game is paused."
    await club.wait(5 * 86_400)
    assert club.on_turn([anna, boris]) is None
    await club.tap(anna, club.panel(anna), "Resume")
    await club.wait(59)
    assert club.on_turn([anna, boris]) is anna
