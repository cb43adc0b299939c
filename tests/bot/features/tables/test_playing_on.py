"""Chinese poker goes on with the running score, and each deal still counts once."""

import json

import pytest

from bot.core.actor import Actor
from bot.features.archive.chat.buttons import SheetPage
from bot.features.tables.view.table import public_table
from engine.chinese import CHINESE
from engine.errors import RuleError
from locales import signed

CLOSED = "/chinese closed stake=1 clock=none"


async def finish(club, table):
    """With the computer's boards, which never foul, so that there is a score."""
    tables = club.app.features.tables
    while (table := await tables.get(table.id)).is_open:
        index, seat = next((index, seat) for index, seat in enumerate(table.seats) if seat.turn)
        move = tables.computers.at_once(table.game, table.view_of(index), "easy").move
        await tables.move(table.id, Actor(seat.user), seat.turn.number, move)
        await club.settle()
    assert any(table.sheet.totals)
    return table


async def test_the_score_runs_on_and_each_game_counts_its_own_deals(club):
    anna, boris = users = await club.users(2)
    group = await club.game(users, CLOSED)
    first = await finish(club, await club.table(group))
    result = club.find(anna, "Play on", group)
    await club.restart(after=120)  # the finished table is gone
    for user in (boris, boris, anna):
        await club.tap(user, result, "Play on")
    lobby = club.find(anna, "Start", group)
    assert "The score runs on" in lobby.text
    await club.tap(anna, lobby, "Leave")
    await club.tap(anna, lobby, "Join")  # in the other seat
    await club.tap(anna, lobby, "Start")
    assert public_table(await club.table(group)).sheet.totals == first.sheet.totals[::-1]
    assert "played on already" in (await club.tap(anna, result, "Play on")).text

    second = await finish(club, await club.table(group))
    annas = first.sheet.totals[0], second.sheet.totals[1]
    assert f"Anna\xa0{signed(sum(annas))}" in club.find(anna, "Play on", group).text
    assert club.sql("SELECT total FROM results WHERE user = ? ORDER BY game_id", anna.id) == [
        (n,) for n in annas
    ]
    _, replayed = await club.export(anna, group)
    assert replayed.sheet.totals == second.sheet.totals
    assert [
        json.loads(sheet).get("extras", []) for (sheet,) in club.sql("SELECT sheet FROM games ORDER BY id")
    ] == [
        [],
        [],
    ]


async def test_alone_it_deals_at_once_and_a_stopped_game_hands_the_score_on(club):
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, CLOSED), "Start")
    first = await finish(club, await club.table(anna.private))
    for _ in range(2):
        await club.tap(anna, club.find(anna, "Play on"), "Play on")
        table = await club.table(anna.private)
        assert (table.status, table.carried) == ("playing", first.sheet.totals)
        await club.tap(anna, await club.say(anna, "/stop"), "Yes")


async def test_a_rematch_begins_at_nought_and_a_newcomer_too(club):
    anna, boris, vera = users = await club.users(3)
    group = await club.game(users[:2], CLOSED, group=club.sandbox.add_group("Friday", users))
    first = await finish(club, await club.table(group))
    result = club.find(anna, "Play on", group)
    assert "those who played" in (await club.tap(vera, result, "Play on")).text.lower()
    await club.tap(anna, result, "Rematch")
    assert (await club.table(group)).plays_on_from is None
    await club.tap(boris, result, "Play on")
    await club.tap(vera, lobby := club.find(vera, "Start", group), "Join")
    await club.tap(vera, lobby, "Start")
    assert (await club.table(group)).carried == (*first.sheet.totals, 0)


async def test_a_turned_page_has_the_carried_score_too(club):
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, CLOSED), "Start")
    await finish(club, await club.table(anna.private))
    await club.tap(anna, club.find(anna, "Play on"), "Play on")
    await club.tap(anna, panel := club.panel(anna), "☰")
    await club.tap(anna, panel, "Scoresheet")
    sheet = anna.sees()[-1]
    drawn = sheet.photo
    await club.send(anna, sheet, SheetPage(game_id=(await club.table(anna.private)).id, page=0).pack())
    assert anna.sees()[-1].photo == drawn


async def test_a_computer_keeps_its_own_score_when_another_is_taken_off(club):
    anna, _ = users = await club.users(2)
    group = await club.game(users, CLOSED, computers=2)
    first = await finish(club, await club.table(group))
    lobbies = club.app.features.tables.lobby
    await club.tap(anna, club.find(anna, "Play on", group), "Play on")
    await lobbies.remove_computer((await club.table(group)).id, Actor(anna.id), 2, seats_seen=4)
    await club.settle()
    await club.tap(anna, club.find(anna, "Start", group), "Start")
    annas, boriss, gone, kept = first.sheet.totals
    assert gone != kept
    assert (await club.table(group)).carried == (annas, boriss, kept)


async def test_a_game_of_set_length_does_not_offer_it(club):
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, "/raspisnoy schedule=1"), "Start")
    await club.play([anna])
    assert club.find(anna, "Rematch")
    assert club.find(anna, "Play on") is None


def test_orbits_are_any_number_up_to_the_limit_and_sent_buttons_keep_their_values():
    rules = CHINESE.presets["pineapple"]
    assert rules.options()["orbits"].values[:4] == (1, 2, 3, 5)
    assert [CHINESE.length(rules.changed({"orbits": n}), 3).deals for n in ("4", 50)] == [12, 150]
    for wrong in (0, 51, 2.5):
        with pytest.raises(RuleError):
            rules.changed({"orbits": wrong})
