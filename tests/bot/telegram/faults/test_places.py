"""A game knows its own place and people, whatever Telegram leaves out or says twice."""

import pytest

from tests.bot.features.sheets.driver import SheetDriver, together
from tests.bot.telegram.faults.helpers import TINY, cards_to_place, plays_to_the_end, posts, table_for_two

SHEET = "/score raspisnoy quick Anna, Boris, Vera"
DAYS = 86_400


async def test_with_topics_switched_off_the_running_games_are_still_found(club):
    (anna, _), group = await table_for_two(club, forum=True)
    await club.say(anna, SHEET, group, topic=group.add_topic())
    group.switch_topics(False)
    table = SheetDriver(club, anna, group)
    before = set(posts(group))
    await table.command("/table")
    assert club.find(anna, "My hand", group) not in before
    await table.type("1 1 0", "1 0 0")
    assert await table.totals() == [10, -10, 5]
    assert "already" in (await table.command(TINY)).text
    await club.tap(anna, await table.command("/stop"), "Yes")
    await table.command("/stop")
    await table.tap("Yes")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("stopped",), ("finished",)]


async def test_two_topics_sheets_take_their_own_replies_once_topics_are_off(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Club", members=[anna], forum=True)
    older, _ = [await club.say(anna, SHEET, group, topic=group.add_topic()) for _ in range(2)]
    group.switch_topics(False)
    await club.say(anna, "1 1 0", reply_to=older)
    assert club.sql("SELECT sheet FROM sheet_entries") == [(1,)]


async def test_the_game_of_a_deleted_topic_is_found_in_the_main_one(club):
    users, group = await table_for_two(club, forum=True)
    group.delete_topic(*group.topics)
    await club.play(users, until=lambda: posts(group))
    await club.tap(users[0], await club.say(users[0], "/stop", group), "Yes")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("stopped",)]


async def test_a_forums_main_topic_is_a_place_of_its_own(club):
    (anna, _), group = await table_for_two(club, forum=True)
    await club.say(anna, SHEET, group, topic=next(iter(group.topics)))
    assert "Deal 1" in (await club.say(anna, SHEET, group)).text


async def test_each_topic_of_a_private_chat_has_its_own_sheet(club):
    club.sandbox.enable_private_topics()
    await club.restart()
    (anna,) = await club.users(1)
    places = [anna.private.add_topic(), None]
    for topic in places:
        await club.say(anna, SHEET, topic=topic)
    screen = await club.say(anna, "1 1 0", topic=places[0])
    assert (screen.topic, screen.reply_to) == (places[0], None)
    assert club.sql("SELECT sheet FROM sheet_entries") == [(1,)]


async def test_a_game_opened_under_a_channels_post_stays_in_its_comments(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Comments", members=[anna])
    post, table = group.channel_posts("Cards tonight"), SheetDriver(club, anna, group)
    await club.tap(anna, await club.say(anna, "/score", reply_to=post), "Joker")
    await table.type("Anna, Boris")
    await table.tap("Start")
    await table.type("1 1", "1 0")
    await club.say(anna, TINY, reply_to=post)
    assert len(posts(group)) == 3
    assert {message.thread for message in posts(group)} == {post}


async def test_taps_on_old_messages_are_answered_in_their_topic(club):
    users, group = await table_for_two(club, forum=True)
    anna, (topic,) = users[0], group.topics
    await club.play(users)
    table = SheetDriver(club, anna, group, topic)
    await table.command(SHEET)
    await club.wait(3 * DAYS)
    await table.tap("That's me", "1")
    await club.tap(anna, club.find(anna, "Rematch", group), "Rematch")
    assert await club.table(group, topic)
    assert {message.topic for message in posts(group)} == {topic}


async def test_an_admin_who_opened_a_sheet_by_tap_types_on_it_anonymously(club):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Friday", members=[anna, boris], admins=[anna])
    table = SheetDriver(club, anna, group)
    await club.tap(anna, await table.command("/score"), "Joker")
    await club.say(anna, "Anna, Boris", reply_to=table.screen, anonymous=True)
    await table.tap("Start")
    await club.say(anna, "1 1", reply_to=table.screen, anonymous=True)
    assert "How many tricks" in table.screen.text
    await club.say(anna, "/undo", group, anonymous=True)
    assert "What does Anna bid" in table.screen.text


async def test_an_anonymous_admin_does_not_type_on_a_plain_members_sheet(club):
    table, (_, _, vera) = await together(club)
    table.chat.admins.append(vera)
    await club.say(vera, "1 1 0", reply_to=table.screen, anonymous=True)
    assert "Anna keeps the score" in table.screen.text


async def test_a_sheet_opened_anonymously_is_the_admins(club):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Friday", members=[anna, boris], admins=[anna])
    table = SheetDriver(club, anna, group)
    await table.command("/help")  # an anonymous admin has no language to give the group
    await club.say(anna, SHEET, group, anonymous=True)
    await table.type("1 1 0", user=boris)
    assert "admins keep the score" in table.screen.text
    assert "admins keep the score" in (await table.tap("1", user=boris)).text
    await club.say(anna, "1 1 0", reply_to=table.screen, anonymous=True)
    await table.tap(1, 0, 0, "More", "Let others", "More")
    assert "up to whoever keeps" in (await table.tap("Only I", user=boris)).text
    assert await table.totals() == [10, -10, 5]


async def test_an_admin_is_known_where_members_cannot_be_looked_up(club):
    table, (_, boris, vera) = await together(club)
    table.chat.admins.append(vera)
    table.chat.hide_members()
    assert "Anna keeps the score" in (await table.command("/stop", boris)).text
    assert "Finish the game?" in (await table.command("/stop", vera)).text


async def test_a_game_goes_on_when_a_player_leaves_the_group_unannounced(club):
    users, group = await table_for_two(club)
    group.hide_members()
    users[1].leave(group)
    await plays_to_the_end(club, users, group)


@pytest.mark.parametrize("is_finished", [False, True])
async def test_export_sends_the_latest_game_though_a_name_was_claimed_on_an_older(club, is_finished):
    table, (anna, boris, _) = await together(club)
    await table.type("1 1 0", "1 0 0")
    await table.tap("More", "That's me")
    names = table.messages[-1]
    if is_finished:
        await table.tap("Finish", "Yes")
    await club.wait(60)
    await club.game([anna, boris], TINY, group=table.chat)
    await club.play([anna, boris])
    await club.wait(60)
    await club.tap(boris, names, "Boris")
    assert (await table.export())[0]["players"] == ["Anna", "Boris"]


async def test_export_says_so_where_files_are_forbidden(club):
    table, _ = await together(club)
    table.chat.deny_documents()
    before = len(posts(table.chat))
    assert "may not send files" in (await table.command("/export")).text
    assert len(posts(table.chat)) == before + 1


async def test_a_muted_bot_keeps_the_score_and_shows_it_once_it_may(club):
    table, _ = await together(club)
    table.chat.mute_bot()
    await table.type("1 1 0")
    assert len([call for call in club.sandbox.calls if call.error]) == 1
    table.chat.mute_bot(False)
    await club.settle()
    assert "How many tricks" in table.screen.text


@pytest.mark.parametrize("is_there_already", [False, True])
async def test_add_to_group_greets_once(club, is_there_already):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", members=[anna])
    group.bot_status = "member" if is_there_already else "left"
    anna.add_bot_by_link(anna.sees()[-1].button("Add me").url, group)
    await club.settle()
    (greeting,) = posts(group)
    assert "Hello" in greeting.text


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (1, 2, 0), (2, 1, 0)])
@pytest.mark.parametrize("at_once", [False, True])
async def test_an_upgrade_neither_greets_nor_resets_the_language(club, monkeypatch, order, at_once):
    table, (anna, *_) = await together(club, supergroup=False)
    await club.tap(anna, await table.command("/settings"), "Русский")
    updates = []
    with monkeypatch.context() as patch:
        patch.setattr(table.chat, "tell_bot", lambda kind, payload: updates.append({kind: payload}))
        table.chat.upgrade()
    for index in order:
        club.sandbox.push(updates[index])
        if not at_once:
            await club.settle()
    await club.settle()
    assert not [message for message in posts(table.chat) if "🃏" in message.text]
    assert "Раздача 1" in (await table.command("/table")).text


async def test_type_opens_the_reply_box_only_for_whoever_tapped_it(club):
    table, users = await together(club)
    await table.tap("More", "Let others")
    await table.tap("Type", user=users[1])
    assert [table.messages[-1].asks(user) for user in users] == [False, True, False]


async def test_a_reply_to_the_hand_in_the_group_is_a_placement_and_stays_secret(club):
    users, group = await table_for_two(club, "/chinese")
    user = club.on_turn(users)
    await club.say(user, "/score chinese Anna, Boris", group)
    await club.tap(user, club.find(user, "My hand", group), "My hand")
    hand = user.sees(group)[-1]
    cards = cards_to_place(hand)
    public, private = [message for message in posts(group) if not message.receiver], len(user.sees())
    await club.say(user, f"{cards[0]} {cards[0]} / / ", reply_to=hand)
    assert "twice" in user.sees()[private].text
    await club.say(user, f"{cards[0]} / {cards[1]} / {' '.join(cards[2:])}", reply_to=hand)
    assert hand.button("Confirm")
    assert [message for message in posts(group) if not message.receiver] == public

    await club.say(user, "/undo", reply_to=hand)
    assert "nothing to undo" in SheetDriver(club, user, group).screen.text
    await club.say(user, "/score joker A, B", reply_to=hand)
    assert "open here already" in SheetDriver(club, user, group).screen.text
