"""A club through /forget, an upgrade of its group, and an upgrade of the bot."""

import pytest

from bot.core.actor import Actor
from bot.features.people.store import roster
from bot.features.seasons.view import season_view
from tests.bot.core.released_database import RELEASED
from tests.bot.features.people.driver import open_club_chat


async def file_a_sheet(club_chat, user, names):
    await club_chat.sheet(names, private_to=user)
    user.open_link((await club_chat.say("/file", user)).buttons[0].url)
    await club_chat.club.settle()
    await club_chat.club.tap(user, user.sees()[-1], "File 1")


@pytest.mark.smoke
async def test_forget_takes_every_name_and_leaves_the_club_its_games(club_chat):
    club = club_chat.club
    zenobia = club.sandbox.add_user("Zenobia")
    zenobia.join(club_chat.group)
    await club_chat.say("/season Winter least=1")
    await club_chat.sheet("Queenie, Granny")
    await club_chat.say("/roster Queenie = Palmyra")
    await file_a_sheet(club_chat, zenobia, "Palmyra, Granny")
    await club_chat.say("/season close")
    await club_chat.tap("Close it")
    await club_chat.say("/roster Queenie")
    await club_chat.tap("That's me", user=zenobia)

    await club.tap(zenobia, await club.say(zenobia, "/forget"), "Yes")
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("kozyr.db*")).lower()
    assert [name for name in (b"zenobia", b"queenie", b"palmyra") if name in stored] == []
    assert "Champion: N.N. №1" in await club_chat.text("/season")
    assert "Granny → N.N. №1: 40" in await club_chat.text("/tonight")
    assert "roster · 1\n▫️ Granny · 2 games" in await club_chat.text("/roster")


async def test_a_filed_sheet_outlives_the_account_that_kept_it(club_chat):
    boris = club_chat.users[1]
    await file_a_sheet(club_chat, boris, "Tom, Granny")
    await club_chat.club.tap(boris, await club_chat.club.say(boris, "/forget"), "Yes")
    assert "Granny → Tom: 20" in await club_chat.text("/tonight")
    assert "1. Tom" in await club_chat.text("/top")


async def test_it_all_follows_a_group_into_a_supergroup(club):
    club_chat = await open_club_chat(club, supergroup=False)
    await club_chat.say("/season Winter least=1 zone=Minsk")
    await file_a_sheet(club_chat, club_chat.users[1], "Tom, Granny")
    await club_chat.say("/roster Tom = Tommy")
    commands = ("/roster", "/tonight", "/season", "/top")
    before = [await club_chat.text(command) for command in commands]
    club_chat.group.upgrade()
    await club.settle()
    assert [await club_chat.text(command) for command in commands] == before
    assert all("Tom" in text for text in before)


async def test_a_released_versions_games_count(club):
    await club.stop()
    club.take_database(RELEASED / "b577875.sqlite")
    await club.start()
    app = club.app.features
    ((chat,),) = club.sql("SELECT chat FROM results WHERE chat < 0 AND mode = 'online' LIMIT 1")
    players = {user for (user,) in club.sql("SELECT user FROM results WHERE chat = ?", chat)}
    club.clock.stepped = 1e6
    evening = await app.evenings.add_up(chat)
    season = await app.seasons.start(chat, Actor(None, is_admin=True), "Old", {"first_day": evening.day})
    assert {
        member.user for member in (await roster.load_roster(club.app.core.database, chat)).members
    } == players
    assert {each.member.user for totals in evening.totals.values() for each in totals} == players
    assert {each.user for each in (await season_view(app.seasons, season)).standings} == players
