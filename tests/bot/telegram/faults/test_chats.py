"""What people do to the chats that a game is played in."""

import math

import pytest

from bot.sandbox import ApiError
from tests.bot.club import moves
from tests.bot.telegram.faults.helpers import SHORT, plays_to_the_end, posts, table_for_two, write_lock


def table_message(club, users, group):
    """The table, where the bot can still reach it."""
    message = club.find(users[0], "My hand", group)
    assert group.find(message.key) is message
    return message


async def test_a_group_upgraded_mid_deal_keeps_its_game_settings_and_stats(club):
    users, group = await table_for_two(club, supergroup=False)
    await club.play(users)
    await club.tap(users[0], club.find(users[0], "Rematch", group), "Rematch")
    await club.tap(users[0], club.find(users[0], "Start", group), "Start")
    await club.tap(users[0], await club.say(users[0], "/settings", group), "Русский")
    await club.move(club.on_turn(users))
    group.upgrade()
    await club.settle()
    assert "Раздача 1" in posts(group)[-1].text
    await club.play(users)
    assert club.find(users[0], "🔁", group).origin["id"] == group.id
    await club.wait(120)
    await club.say(users[0], "/raspisnoy", group)
    assert (await club.table(group)).rules.max_cards == 1
    for counted in ("results", "ratings"):
        assert club.sql(f"SELECT chat, count(*) FROM {counted} GROUP BY chat") == [(group.id, 4)]


async def test_an_upgrade_is_learnt_from_the_error_when_its_updates_are_lost(club):
    users, group = await table_for_two(club, supergroup=False)
    await club.stop()
    group.upgrade()
    await club.restart(after=2 * 86_400)
    assert table_message(club, users, group)
    await plays_to_the_end(club, users, group)


async def test_a_late_command_from_before_the_upgrade_does_not_reset_the_settings(club):
    users, group = await table_for_two(club, supergroup=False)
    await club.tap(users[0], await club.say(users[0], "/settings", group), "Русский")
    await club.say(users[0], "/help", group)
    late = {"message": club.sandbox.last_update["message"] | {"message_id": 1000}}
    group.upgrade()
    await club.settle()
    club.sandbox.push(late)
    await club.settle()
    assert "Раздача 1" in (await club.say(users[0], "/table", group)).text


async def test_an_upgrade_that_could_not_be_saved_is_tried_again(club, errors_logged):
    users, group = await table_for_two(club, supergroup=False)
    with write_lock(club.path):
        group.upgrade()
        await club.settle()
    await club.wait(10, step=1)
    assert table_message(club, users, group)
    errors_logged.clear()


@pytest.mark.parametrize("supergroup", [False, True])
@pytest.mark.parametrize("ban", [False, True])
async def test_a_game_outlives_the_bot_being_removed_and_added_again(club, supergroup, ban):
    users, group = await table_for_two(club, supergroup=supergroup)
    group.kick_bot(ban=ban)
    await club.play(users, until=lambda: "Deal 2" in club.panel(users[0]).text)
    assert any(call.status == 403 for call in club.sandbox.calls)
    group.add_bot()
    await club.settle()
    assert "Deal 2" in table_message(club, users, group).text
    await plays_to_the_end(club, users, group)


async def test_a_group_that_is_gone_does_not_stop_the_panels(club):
    users, group = await table_for_two(club)
    club.sandbox.fail(ApiError(400, "Bad Request: chat not found"), chat=group, times=math.inf)
    await club.play(users)
    assert all("The game is over" in user.sees()[-1].text for user in users)
    await club.wait(120)
    assert club.sql("SELECT id FROM tables") == []


async def test_a_group_that_denies_photos_gets_text_and_is_not_asked_every_time(club):
    users, group = await table_for_two(club)
    group.deny_photos()
    await plays_to_the_end(club, users, group)
    assert all("Anna" in message.text and not message.photo for message in posts(group))
    assert len([call for call in club.sandbox.calls if "photos" in (call.error or "")]) == 1
    group.deny_photos(False)
    await club.wait(601)
    await club.tap(users[0], club.find(users[0], "Rematch", group), "Rematch")
    await club.tap(users[0], club.find(users[0], "Start", group), "Start")
    assert table_message(club, users, group).photo


async def test_a_reopened_topic_gets_what_it_missed(club):
    users, group = await table_for_two(club, forum=True)
    (topic,) = group.topics
    group.close_topic(topic)
    await club.play(users)
    assert club.find(users[0], "Rematch", group) is None
    group.reopen_topic(topic)
    await club.settle()
    assert "The game is over" in posts(group)[-1].text
    assert {message.topic for message in posts(group)} == {topic}


@pytest.mark.parametrize("error", ["TOPIC_DELETED", "message thread not found"])
async def test_the_game_of_a_deleted_topic_ends_in_the_main_chat(club, error):
    users, group = await table_for_two(club, forum=True)
    (topic,) = group.topics
    group.delete_topic(topic)
    if error != "TOPIC_DELETED":
        del group.topics[topic]
    await plays_to_the_end(club, users, group)
    assert any(error in (call.error or "") for call in club.sandbox.calls)


async def test_messages_deleted_under_the_bot_are_sent_again(club):
    users, group = await table_for_two(club)
    for _ in range(4):
        user = club.on_turn(users)
        for message in (*posts(group), *(club.panel(other) for other in users if other is not user)):
            message.chat.delete(message)
        await club.move(user)
    assert table_message(club, users, group)
    await plays_to_the_end(club, users, group)


async def test_a_deleted_panel_and_lobby_come_back_on_request(club):
    users = await club.users(2)
    group, lobby = await club.lobby(users)
    group.delete(lobby)
    lobby = await club.say(users[0], "/table", group)
    await club.tap(users[0], lobby, "Start")
    user = club.on_turn(users)
    user.private.delete(club.panel(user))
    assert moves(await club.say(user, "/table"))
    assert any("to delete not found" in (call.error or "") for call in club.sandbox.calls)


@pytest.mark.parametrize("how", ["block", "deactivate"])
async def test_the_computer_stands_in_for_someone_the_bot_cannot_reach(club, how):
    (anna, boris), group = await table_for_two(club)
    getattr(boris, how)()
    await club.restart()
    await club.wait(30)  # a deleted account shows only when it is written to, at the latest by a nudge
    await club.play([anna])
    assert club.find(anna, "Rematch", group)


async def test_someone_who_blocks_the_bot_can_return_and_block_it_again(club):
    (anna, boris), group = await table_for_two(club, SHORT)
    boris.block()
    await club.settle()
    boris.unblock()
    await club.tap(boris, await club.say(boris, "/start"), "I'm back")
    await club.play([anna])
    await club.move(boris)

    await club.tap(boris, club.panel(boris), "☰")
    await club.tap(boris, club.find(boris, "Leave"), "Leave")
    boris.block()
    boris.unblock()
    await club.tap(boris, club.find(boris, "I'm back"), "I'm back")  # this time with no /start
    boris.block()
    await club.settle()
    await club.play([anna])
    assert club.find(anna, "Rematch", group)


async def test_the_seat_of_someone_who_cannot_be_dealt_to_is_freed(club):
    users = await club.users(3)
    group, lobby = await club.lobby(users)
    users[2].private.state = "unopened"
    await club.tap(users[0], lobby, "Start")
    assert any("can't initiate" in (call.error or "") for call in club.sandbox.calls)
    assert "Vera left" in table_message(club, users, group).text
