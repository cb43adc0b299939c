"""Bans and ACCESS=invited, in the chat and the app."""

import sqlite3
from contextlib import closing

from bot.features.hosting.chat.outsiders import QUIET_SECONDS
from bot.features.hosting.commands.access import MEMBER_SECONDS
from bot.sandbox.mini_apps import launch_data
from tests.bot.web.client import signed_in


async def ban(club, owner, whom):
    await club.tap(owner, await club.say(owner, f"/ban {whom.id}"), "Ban")


async def forget(club, user):
    await club.tap(user, question := await club.say(user, "/forget"), question.buttons[0])


async def is_served(club, user, chat=None, **how):
    answer = await club.say(user, "/help", chat, **how)
    return answer.from_bot and bool(answer.buttons)


async def refusal_in_app(club, pages, user):
    page = await pages.sign_in({"type": "hello", "launch": launch_data(user.to_json(), club.clock.now())})
    return await page.closed()


def is_stored(club, chat):
    with closing(sqlite3.connect(club.path)) as connection:
        tables = [
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return any(chat.id in row for table in tables for row in connection.execute(f"SELECT * FROM {table}"))


async def test_a_banned_player_is_out_of_both_clients_and_the_others_play_on(app_club, pages, owned):
    club = app_club
    anna, boris, vera = users = await owned(club)
    group = await club.game(users)
    page = await pages.open(boris)
    await ban(club, anna, boris)
    assert "closed it to you" in await page.closed()
    assert "closed it to you" in await refusal_in_app(club, pages, boris)
    away = next(message for message in reversed(boris.sees()) if message.buttons)
    assert "closed it to you" in (await club.tap(boris, away, away.buttons[0])).text
    assert not (await club.say(boris, "/help", group)).from_bot
    await club.play([anna, vera], until=lambda: club.sql("SELECT 1 FROM deals"))
    assert club.sql("SELECT status FROM games JOIN deals ON game_id = id") == [("playing",)]
    await club.say(anna, f"/unban {boris.id}")
    assert await is_served(club, boris)


async def test_a_rematch_does_not_seat_someone_banned_since(club, owned):
    anna, boris = users = await owned(club, 2)
    group = await club.game(users, computers=1)
    table, features = await club.table(group), club.app.features
    await club.play(users, until=lambda: club.sql("SELECT 1 FROM deals"))
    await features.tables.call_off(table.id)
    await ban(club, anna, boris)
    await club.send(anna, anna.sees(group)[-1], f"again|{table.id}")
    assert list((await club.table(group)).players) == [anna.id]


async def test_a_ban_outlasts_forgetting_and_a_restart_and_spares_owners(club, owned):
    anna, boris = await owned(club, 2)
    assert "cannot be banned" in (await club.say(anna, f"/ban {anna.id}")).text
    card = await club.say(anna, f"/ban {boris.id}")
    assert "cannot be banned" in (await club.send(anna, card, f"admin-who|{anna.id}|ban")).text
    await club.say(boris, "/report it hangs")
    await club.tap(anna, card, "Ban")
    assert "What I keep" in (await club.say(boris, "/privacy")).text
    await forget(club, boris)
    await club.restart()
    assert "closed it to you" in (await club.say(boris, "/start")).text
    assert not is_stored(club, boris)
    await club.tap(anna, await club.say(anna, "/admin"), "Bans")
    await club.tap(anna, club.find(anna, "Unban"), "Unban")
    assert await is_served(club, boris)


async def test_a_banned_group_plays_its_game_out_and_stays_banned_when_upgraded(app_club, pages, owned):
    club = app_club
    anna, boris, vera = await owned(club)
    group = club.sandbox.add_group("Friday", members=[anna, boris, vera], supergroup=False)
    await club.game([boris, vera], "/chinese", group=group)
    await club.lobby([anna], group=group)
    assert len(club.sql("SELECT id FROM tables WHERE open")) == 2
    watching = await signed_in(club, pages, boris)
    await watching.subscribe("club", group.id)
    assert await watching.until("view")
    await ban(club, anna, group)
    assert await watching.until("ended")
    assert club.sql("SELECT game FROM games JOIN tables USING (id) WHERE open") == [("chinese",)]
    await club.move(club.on_turn([boris, vera]))
    assert (await pages.open(vera)).view
    group.upgrade()
    await club.settle()
    await club.restart()
    assert "closed it to this group" in (await club.say(boris, "/play", group)).text
    assert await is_served(club, boris)


async def test_a_stranger_gets_one_line_and_leaves_no_trace(app_club, pages, owned):
    club = app_club
    await owned(club, 1, access="invited")
    stranger = club.sandbox.add_user("Zed", "ru")
    theirs = club.sandbox.add_group("Elsewhere", members=[stranger])
    theirs.kick_bot()
    theirs.add_bot(stranger)
    for text in ("/start sit-1-x", "/daily", "hello"):
        await club.say(stranger, text)
        await club.say(stranger, "/play", theirs)
    for chat in (None, theirs):
        (line,) = (message for message in stranger.sees(chat) if message.from_bot)
        assert "закрытого клуба" in line.text
    assert "закрытого клуба" in (await club.send(stranger, line, "daily|open")).text
    assert "закрытого клуба" in await refusal_in_app(club, pages, stranger)
    await club.say(stranger, "/start mydata")
    await forget(club, stranger)
    stranger.leave(theirs)
    await club.wait(QUIET_SECONDS + 1)
    assert (await club.say(stranger, "hello")).from_bot
    assert not is_stored(club, stranger)
    assert not is_stored(club, theirs)
    assert club.sql("SELECT * FROM erasures") == []


async def test_an_owner_invites_a_group_and_its_members_until_they_leave(app_club, pages, owned):
    club = app_club
    anna, boris, vera = users = await owned(club, access="invited")
    group = club.sandbox.add_group("Friday", members=users, admins=[anna], supergroup=False)
    assert not await is_served(club, boris)
    assert not await is_served(club, anna, group, anonymous=True)
    assert await is_served(club, anna, group)
    assert await is_served(club, anna, group, anonymous=True)
    assert await is_served(club, boris)
    group.upgrade()
    await club.settle()
    await club.restart()
    page = await signed_in(club, pages, vera)
    vera.leave(group)
    assert "private club" in await page.closed()
    assert not await is_served(club, vera)
    assert await is_served(club, boris)
    group.members.remove(boris)  # and Telegram does not tell the bot
    await club.wait(MEMBER_SECONDS + 1)
    assert not await is_served(club, boris)


async def test_a_club_that_turns_the_setting_on_keeps_its_players_though_it_hides_members(club):
    anna, boris, vera = users = await club.users(3)
    group = club.sandbox.add_group("Friday", members=users)
    await club.game([anna, boris], "/chinese", group=group)
    group.hide_members()
    await club.restart(owner_ids=[anna.id], access="invited")
    assert await is_served(club, boris)
    assert not await is_served(club, vera)
    assert await is_served(club, vera, group)
    await club.restart()
    assert await is_served(club, vera)
