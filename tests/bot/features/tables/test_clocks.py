"""Nobody can block a game by doing nothing."""

import pytest

from bot.core.actor import Actor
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
    await club.tap(anna, anna.sees(group)[-1], "⏱")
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


@pytest.mark.parametrize("commands", [("/pause", "/resume"), ("/leave", "/resume")], ids=["pause", "leave"])
async def test_a_break_stops_the_clock_and_does_not_rewind_it(club, commands):
    await club.restart(pace=1)
    anna, boris = users = await club.users(2)
    club.stack()
    group = await club.game(users, "/raspisnoy")
    for _ in range(2):
        await club.wait(25)
        for command in commands:
            await club.say(anna, command, group)
    await club.wait(9)
    assert club.on_turn(users) is anna
    await club.wait(1)
    assert club.on_turn(users) is boris


async def test_a_panel_still_on_its_way_at_the_deadline_gains_no_time(limited_club):
    club = limited_club
    anna, _ = users = await club.users(2)
    club.stack()
    group = await club.game(users, "/raspisnoy")
    await club.wait(59, step=1)
    panel = club.panel(anna)
    for choice in ("open", "close") * 3:
        await club.send(anna, panel, f"p|1|{choice}")
    await club.wait(1)
    assert (await club.table(group)).seats[0].missed == 1


async def test_opening_the_menu_or_the_rules_commits_nothing(club, pair):
    anna, boris, _ = pair
    _, lobby = await club.lobby([boris])
    before = club.sql("SELECT * FROM tables")
    await club.tap(anna, club.panel(anna), "☰")
    await club.tap(boris, lobby, "Rules")
    assert club.find(anna, "Scoresheet")
    assert club.sql("SELECT * FROM tables") == before


async def test_idle_players_who_place_at_once_time_out_together(club):
    users = await club.users(3)
    group, lobby = await club.lobby(users, "/chinese closed")
    await club.send(users[0], lobby, "r|1|clock:30")
    await club.tap(users[0], lobby, "Start")
    await club.wait(89)
    assert [seat.missed for seat in (await club.table(group)).seats] == [0, 0, 0]
    await club.wait(1)
    assert [seat.missed for seat in (await club.table(group)).seats] == [1, 1, 1]


async def test_an_outage_gives_back_only_the_time_that_it_took(club, pair):
    anna, boris, _ = pair
    club.sandbox.fail(FloodWait(200), chat=anna.private)  # the nudge meets it, at 30 s
    await club.wait(259, step=1)
    assert club.on_turn([anna, boris]) is anna
    await club.wait(1)
    assert club.on_turn([anna, boris]) is boris


@pytest.fixture
async def unclocked(club):
    """Anna, the host, is to bid and never does. Boris waits, and Vera looks on."""
    anna, boris, vera = users = await club.users(3)
    club.stack()
    group = club.sandbox.add_group("Friday", users)
    _, lobby = await club.lobby([anna, boris], "/raspisnoy quick max_cards=2 specials=", group)
    await club.send(anna, lobby, "r|1|clock:0")
    assert "After 10 minutes' wait" in lobby.text
    await club.tap(anna, lobby, "Start")
    return anna, boris, vera, group


async def test_with_no_clock_those_present_can_hand_an_absent_seat_to_the_computer(club, unclocked):
    anna, boris, vera, group = unclocked
    await club.wait(599, step=200)
    assert club.find(boris, "Go on without") is None
    assert "not holding the game up" in (await club.send(boris, club.panel(boris), "h|1|1")).text
    await club.wait(1)
    assert "Anna has not moved for 10 minutes" in club.panel(boris).text
    assert club.find(anna, "Go on without") is None
    table = club.find(vera, "Go on without Anna", group)
    assert "not playing" in (await club.tap(vera, table, "Go on without")).text
    await club.tap(boris, club.panel(boris), "Go on without Anna")
    assert "asked the computer to play for you" in anna.sees()[-1].text
    await club.play([boris])
    assert "The game is over" in club.find(boris, "Rematch", group).text


async def test_a_seat_handed_over_is_still_its_players(club, unclocked):
    anna, boris, vera, group = unclocked
    await club.wait(600, step=200)
    await club.tap(boris, await club.say(boris, "/stop", group), "Go on without Anna")
    assert club.find(vera, "Take over", group) is None
    await club.tap(anna, anna.sees()[-1], "I'm back")
    await club.play([boris])
    assert moves(club.panel(anna))


async def test_whoever_is_left_waiting_can_stop_the_game_once_the_seat_is_handed_over(club, unclocked):
    _, boris, _, group = unclocked
    await club.wait(600, step=200)
    await club.tap(boris, club.panel(boris), "Go on without Anna")
    await club.tap(boris, await club.say(boris, "/stop", group), "Yes, stop")
    assert "The game was stopped" in club.find(boris, "Rematch", group).text


async def test_a_table_may_go_while_its_computer_player_thinks(club, errors_logged):
    (anna,) = await club.users(1)
    tables = club.app.features.tables
    club.stack()
    lobby = await club.say(anna, "/raspisnoy")
    table = await club.table(anna.private)
    await tables.lobby.set_level(table.id, Actor(anna.id), 1, "strong")

    async def think(game, view, _user):
        await tables.remove(table)  # as /forget does
        return tables.computers.at_once(game, view, "easy")

    tables.computers.move = think
    await club.tap(anna, lobby, "Start")
    await club.move(anna)
    assert (await tables.get(table.id), errors_logged) == (None, [])
