"""A club through /forget, an upgrade of its group, and an upgrade of the bot."""

import shutil

from bot.core.actor import Actor
from bot.features.evenings.view import add_up
from bot.features.people.store import roster
from tests.bot.core.released_database import RELEASED
from tests.bot.features.people.driver import open_club


async def file_a_sheet(night, user, names):
    await night.sheet(names, private_to=user)
    user.open_link((await night.say("/file", user)).buttons[0].url)
    await night.club.settle()
    await night.club.tap(user, user.sees()[-1], "File 1")


async def test_forget_takes_every_name_and_leaves_the_club_its_games(night):
    club = night.club
    zenobia = club.sandbox.add_user("Zenobia")
    zenobia.join(night.group)
    await night.say("/season Winter least=1")
    await night.sheet("Queenie, Granny")
    await night.say("/roster Queenie = Palmyra")
    await file_a_sheet(night, zenobia, "Palmyra, Granny")
    await night.say("/season close")
    await night.tap("Close it")
    await night.say("/roster Queenie")
    await night.tap("That's me", user=zenobia)

    await club.tap(zenobia, await club.say(zenobia, "/forget"), "Yes")
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("kozyr.db*")).lower()
    assert [name for name in (b"zenobia", b"queenie", b"palmyra") if name in stored] == []
    assert "Champion: N.N." in await night.text("/season")
    assert "Granny → N.N.: 40" in await night.text("/tonight")
    assert "roster · 1\n▫️ Granny · 2 games" in await night.text("/roster")


async def test_a_filed_sheet_outlives_the_account_that_kept_it(night):
    boris = night.users[1]
    await file_a_sheet(night, boris, "Tom, Granny")
    await night.club.tap(boris, await night.club.say(boris, "/forget"), "Yes")
    assert "Granny → Tom: 20" in await night.text("/tonight")
    assert "1. Tom" in await night.text("/top")


async def test_it_all_follows_a_group_into_a_supergroup(club):
    night = await open_club(club, supergroup=False)
    await night.say("/season Winter least=1 zone=Minsk")
    await file_a_sheet(night, night.users[1], "Tom, Granny")
    await night.say("/roster Tom = Tommy")
    commands = ("/roster", "/tonight", "/season", "/top")
    before = [await night.text(command) for command in commands]
    night.group.upgrade()
    await club.settle()
    assert [await night.text(command) for command in commands] == before
    assert all("Tom" in text for text in before)


async def test_a_released_versions_games_count(club):
    await club.stop()
    shutil.copy(RELEASED / "b577875.sqlite", club.path)
    await club.start()
    app = club.app.features
    ((chat,),) = club.sql("SELECT chat FROM results WHERE chat < 0 AND mode = 'online' LIMIT 1")
    players = {user for (user,) in club.sql("SELECT user FROM results WHERE chat = ?", chat)}
    evening = await add_up(club.app.core.database, app.archive, chat, club.clock.now() + 1e6, None)
    season = await app.seasons.start(chat, Actor(None, is_admin=True), "Old", {"first_day": evening.day})
    assert {
        member.user for member in (await roster.load_roster(club.app.core.database, chat)).members
    } == players
    assert {member.user for totals in evening.totals.values() for member in totals} == players
    assert {each.user for each in (await app.seasons.view(season)).standings} == players
