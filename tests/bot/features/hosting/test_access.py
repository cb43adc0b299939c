"""Bans and ACCESS=invited, in the chat and the app."""

import sqlite3
from contextlib import closing

from bot.features.daily.chat.buttons import Daily
from bot.features.hosting.chat.outsiders import QUIET_SECONDS
from bot.features.hosting.commands.access import MEMBER_SECONDS
from bot.sandbox.mini_apps import launch_data
from tests.bot.features.sheets.driver import together
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament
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


async def test_a_ban_withdraws_the_keys_to_photos_that_the_banned_have_seen(club, owned):
    anna, boris = await owned(club, 2)
    photos = club.app.core.photos
    seen = photos.key(anna.id)
    await ban(club, anna, boris)
    assert photos.owner(photos.key(anna.id)) == anna.id
    assert photos.owner(seen) is None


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


async def test_no_link_leads_into_a_banned_group(app_club, pages):
    club = app_club
    keeper, (anna, boris, _) = await together(club)
    group = keeper.chat
    await keeper.tap("More", "Show it", "Make a guests")
    await club.restart(owner_ids=[anna.id])
    header = (await club.app.chat.given["sheets"].get(1)).header
    link = await club.app.chat.given["clubs"].link(group.id)
    guest = await signed_in(club, pages, boris)
    await guest.subscribe("sheet", f"1-{header.guest_secret}")
    assert await guest.until("view")

    async def ways_in():
        payloads = f"file-{link}", f"sheet-1-{header.invite}", f"keypad-1-{header.invite}"
        answers = [await club.say(boris, f"/start {payload}") for payload in payloads]
        return [answer.text for answer in answers]

    before = await ways_in()
    await ban(club, anna, group)
    assert not set(await ways_in()) & set(before)
    assert await guest.until("ended")
    await guest.subscribe("sheet", f"1-{header.guest_secret}")
    assert await guest.until("ended")
    await club.restart(web_url=None)
    assert "no longer works" in (await club.say(boris, f"/start watch-1-{header.guest_secret}")).text


async def test_a_banned_group_refuses_its_anonymous_admin_and_its_old_invitation_to_import(club, owned):
    anna, boris = await owned(club, 2)
    group = club.sandbox.add_group("Friday", members=[boris], admins=[boris])
    await club.say(boris, "/help", group)
    link = await club.app.chat.given["clubs"].link(group.id)
    invitation = await club.say(boris, f"/start import-{link}")
    await ban(club, anna, group)
    assert "closed it to this group" in (await club.say(boris, "/play", group, anonymous=True)).text
    assert not await is_served(club, boris, group, anonymous=True)
    answer = await club.say(boris, "1.2.2012 Anna 1, Boris 2", reply_to=invitation)
    assert "closed it to this group" in answer.text


async def test_a_tournament_goes_on_without_a_banned_entrant(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=5)
    anna, boris, *others = driver.users
    await club.restart(owner_ids=[anna.id])
    await driver.tap(anna, "Start")
    await ban(club, anna, boris)
    assert "closed it to you" in (await club.send(boris, driver.overview, driver.overview.buttons[0])).text
    for _ in range(2):
        await driver.play_round([anna, *others])
        await club.wait(600, step=100)
    assert any("champion" in post.text for post in driver.posts)
    seated = club.sql(
        "SELECT round FROM players JOIN games ON id = game_id WHERE user = ? AND round", boris.id
    )
    assert seated == [(1,)]


async def test_reminders_stop_for_someone_who_has_left_the_club(club, owned):
    anna, boris, vera = users = await owned(club, access="invited")
    group = club.sandbox.add_group("Friday", members=users)
    await club.say(anna, "/help", group)
    for user in (boris, vera):
        await club.send(user, await club.say(user, "/daily"), Daily(do="remind").pack())
    vera.leave(group)
    await club.settle()
    await club.wait(10 * 3600)
    assert ["still waiting" in user.sees()[-1].text for user in (boris, vera)] == [True, False]
    assert club.sql("SELECT * FROM outbox WHERE chat = ?", vera.id) == []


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
    assert (await club.say(stranger, "/start mydata")).document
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
