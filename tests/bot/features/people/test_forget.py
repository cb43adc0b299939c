"""/forget, checked by searching the database's own bytes."""

from dataclasses import replace
from random import Random

import pytest

from bot.features.archive.model.players import Player
from bot.features.archive.store import archive, games, ratings
from bot.features.archive.store.ratings import Rating
from bot.features.people.chat.buttons import Forget
from tests.bot.features.sheets.driver import SheetDriver
from tests.bot.features.stats.archive import SHORT, ending, store

ID = 7_654_321_987


@pytest.fixture
async def people(club, monkeypatch):
    """Anna, Boris, and Zenobia with an id that no other bytes resemble."""
    anna, boris = await club.users(2)
    monkeypatch.setattr("bot.sandbox.users._FIRST_ID", ID - 2)
    zenobia = club.sandbox.add_user("Zenobia", username="queen_of_palmyra")
    await club.say(zenobia, "/start")
    return anna, boris, zenobia


def traces(club):
    """As text, as a column's six bytes, and as a row's id."""
    key = bytes(ID >> shift & 127 | 128 * bool(shift) for shift in range(28, -1, -7))
    sought = [b"Zenobia", b"zenobia", b"queen_of_palmyra", str(ID).encode(), ID.to_bytes(6), key]
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("kozyr.db*"))
    return [each for each in sought if each in stored]


async def forget(club, user):
    question = await club.say(user, "/forget")
    await club.tap(user, question, "Yes")
    assert "forgotten" in question.text


async def test_nothing_is_left_and_the_others_games_are_whole(club, people):
    anna, boris, zenobia = people
    group = await club.game([zenobia, anna, boris], SHORT)
    await club.play(people)  # finished, and its table still lingers
    await club.game([zenobia, anna], SHORT, group=group)
    await club.tap(zenobia, club.find(zenobia, "My hand", group), "My hand")
    await club.lobby([zenobia, boris])
    await store(club, group, [zenobia, "Granny"], ending(9, 1), live=True)
    for chat in (club.sandbox.add_group("Dacha", members=people), None):
        await club.say(zenobia, "/score raspisnoy Zenobia, Granny", chat)
    assert club.sql("SELECT count(*) FROM sheet_users WHERE user = ?", ID) == [(2,)]
    await club.tap(zenobia, await club.say(zenobia, SHORT), "Start")
    club.sql("INSERT INTO damaged_tables SELECT id, snapshot FROM tables")
    others = f"SELECT * FROM results WHERE user NOT IN (0, {ID})", f"SELECT * FROM ratings WHERE user != {ID}"
    kept = [club.sql(query) for query in (*others, "SELECT sheet FROM games WHERE id = 1")]
    assert len(traces(club)) == 4

    await forget(club, zenobia)
    assert traces(club) == []
    assert [club.sql(query) for query in (*others, "SELECT sheet FROM games WHERE id = 1")] == kept
    assert "N.N." in (await club.say(anna, "/history")).text

    await club.play([anna])
    assert "N.N." in club.find(anna, "Rematch", group).text
    await club.restart()
    assert traces(club) == []
    assert "still blank" in (await club.say(zenobia, "/stats")).text
    assert club.sql("SELECT name FROM users WHERE id = ?", ID) == [("Zenobia",)]


async def test_no_stray_copy_stays_in_the_pages_of_a_long_history(club, people):
    anna, _, zenobia = people
    group, rng = club.sandbox.add_group("Friday", members=people), Random(2)
    first = await store(club, group, [anna, zenobia], ending(1, 0))
    async with club.app.core.database.transaction() as transaction:
        for number in range(400):
            users = rng.sample([ID, ID + 77_777, ID - 99_999, anna.id], 2)
            game_id = await games.create(transaction, group.id, 0, "raspisnoy", live=False, now=number)
            players = tuple(Player("Zenobia" if user == ID else "Other", user) for user in users)
            await archive.save(transaction, replace(first, id=game_id, players=players), number)
            await ratings.save(transaction, game_id, "raspisnoy", dict.fromkeys(users, Rating(games=number)))
    await forget(club, zenobia)
    assert traces(club) == []


async def test_panels_still_on_their_way_do_not_bring_the_id_back(limited_club, monkeypatch):
    club = limited_club
    (anna,) = await club.users(1)
    monkeypatch.setattr("bot.sandbox.users._FIRST_ID", ID - 1)
    zenobia = club.sandbox.add_user("Zenobia")
    question = await club.say(zenobia, "/forget")
    _, lobby = await club.lobby([anna, zenobia], SHORT)
    await club.wait(10, step=1)
    anna.tap(lobby, lobby.button("Start"))
    await club.sandbox.until(lambda: club.panel(anna))
    await club.tap(zenobia, question, "Yes")
    await club.wait(30, step=1)
    assert "forgotten" in question.text
    assert club.panel(zenobia) is None
    assert traces(club) == []


async def test_a_seat_given_up_and_a_vote_are_forgotten_too(club, people):
    anna, boris, zenobia = people
    group = await club.game([anna, zenobia], SHORT, group=club.sandbox.add_group("Friday", members=people))
    await club.tap(zenobia, await club.say(zenobia, "/stop", group), "Yes")
    await club.say(zenobia, "/leave", group)
    await club.tap(boris, club.find(boris, "Zenobia", group), "Zenobia")
    await forget(club, zenobia)
    await club.play([anna, boris])
    assert club.find(anna, "Rematch", group)
    assert traces(club) == []


async def test_a_game_with_nobody_left_is_stopped(club, people):
    *_, zenobia = people
    group = await club.game([zenobia], SHORT, computers=1)
    await forget(club, zenobia)
    assert await club.table(group) is None
    assert traces(club) == []


async def test_it_takes_a_confirmation_in_private(club, people):
    anna, _, zenobia = people
    group = club.sandbox.add_group("Friday", members=people)
    await store(club, group, [anna, zenobia], ending(1, 0))
    await club.send(zenobia, await club.say(anna, "/top", group), Forget().pack())
    zenobia.open_link((await club.say(zenobia, "/forget", group)).buttons[0].url)
    await club.settle()
    await club.tap(zenobia, zenobia.sees()[-1], "No, keep")
    assert club.sql("SELECT count(*) FROM results WHERE user = ?", ID) == [(1,)]
    assert "/forget" in (await club.say(zenobia, "/privacy")).text


async def claim(club, user, table, name):
    """By the sheet's link. Returns the list of names."""
    await table.tap("More", "That's me")
    user.open_link(table.messages[-1].text.split()[-1])
    await club.settle()
    await table.tap("Back")
    names = club.find(user, name)
    await club.tap(user, names, name)
    return names


@pytest.mark.parametrize(("is_finished", "own_name"), [(False, "Zenobia"), (True, "Zenobia"), (True, "Зина")])
async def test_a_private_sheet_that_a_friend_claimed_stays_theirs(club, people, is_finished, own_name):
    anna, _, zenobia = people
    table = SheetDriver(club, zenobia)
    await table.command(f"/score chinese Аня, {own_name}")
    await table.type(*["6 -6"] * (1 + is_finished))
    names = await claim(club, anna, table, "Аня")
    await forget(club, zenobia)
    await club.restart()
    assert traces(club) == []
    assert club.sql("SELECT user, place FROM results") == [(anna.id, 1), (0, 2)]
    assert "N.N." in (await club.say(anna, "/history")).text
    assert (await club.export(anna))[0]["players"] == ["Аня", "N.N. №1" if own_name == "Zenobia" else "N.N."]
    await club.tap(anna, names, "Аня")
    await club.tap(anna, names, "Аня")
    assert not [call for call in club.sandbox.calls if call.chat == 0]
    await forget(club, anna)
    assert club.sql("SELECT * FROM games") == []


@pytest.mark.parametrize(("name", "after"), [("Zenobia", "N.N. №1"), ("Глеб", "Глеб")])
async def test_a_tap_that_was_undone_erases_only_a_name_that_is_theirs_anyway(club, people, name, after):
    anna, _, zenobia = people
    table = SheetDriver(club, anna, club.sandbox.add_group("Friday", members=people))
    await table.command(f"/score chinese Anna, {name}")
    await table.type("6 -6", "6 -6")
    await table.tap("That's me")
    names = table.messages[-1]
    for _ in range(2):
        await club.tap(zenobia, names, name)
    await table.tap("Rematch", "More")
    await forget(club, zenobia)
    assert club.sql("SELECT name FROM players") == [("Anna",), (after,)] * 2
    assert traces(club) == []


async def test_a_name_tapped_by_mistake_or_since_taken_by_its_owner_stays(club, people):
    anna, boris, zenobia = people
    table = SheetDriver(club, anna, club.sandbox.add_group("Friday", members=people))
    await table.command("/score chinese Аня, Боря, Зина")
    await table.tap("That's me")
    names = table.messages[-1]
    for user, name in ((zenobia, "Аня"), (zenobia, "Боря"), (zenobia, "Зина"), (boris, "Боря")):
        await club.tap(user, names, name)
    await forget(club, zenobia)
    assert club.sql("SELECT name FROM players") == [("Аня",), ("Боря",), ("N.N. №1",)]
    assert traces(club) == []
