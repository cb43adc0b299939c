"""What Telegram does that a bot's author would not expect."""

import pytest
from aiogram.exceptions import TelegramMigrateToChat
from aiogram.types import BufferedInputFile, EphemeralMessageParameters, ForceReply, InaccessibleMessage

from tests.bot.sandbox.helpers import keyboard, picture, refused


async def test_a_reaction_comes_as_an_edit_with_the_same_text(anna, boris, group, news):
    boris.react(anna.say("/play", group))
    boris.react(anna.say("unheard", group))
    sent, edited = await news()
    assert (edited.edited_message.message_id, edited.edited_message.text) == (
        sent.message.message_id,
        "/play",
    )


@pytest.mark.parametrize("forum", [False, True])
async def test_a_reply_to_a_deleted_message_does_not_say_to_which(bot, sandbox, anna, news, forum):
    group = sandbox.add_group("Friday", members=[anna], forum=forum)
    sent = await bot.send_message(group.id, "Bids?", message_thread_id=group.add_topic() if forum else None)
    (question,) = anna.sees(group)
    await sent.delete()
    anna.say("1 2", reply_to=question)
    reply = (await news())[-1].message
    assert (reply.text, reply.reply_to_message) == ("1 2", None)
    assert reply.message_thread_id


async def test_a_tap_on_an_old_message_brings_only_its_chat_and_id(bot, anna, clock, news):
    sent = await bot.send_message(anna.id, "Panel", reply_markup=keyboard(["go"]))
    clock.time += 3 * 86_400
    anna.tap(anna.sees()[-1], "go")
    [update] = await news()
    assert isinstance(update.callback_query.message, InaccessibleMessage)
    assert update.callback_query.message.message_id == sent.message_id


async def test_an_upgrade_looks_like_being_added_and_an_edit_does_not_reveal_it(bot, sandbox, anna, news):
    group = sandbox.add_group("Friday", members=[anna], supergroup=False)
    sent = await bot.send_message(group.id, "Lobby")
    group.upgrade()
    (change,) = [update.my_chat_member for update in await news() if update.my_chat_member]
    assert change.chat.id == group.id
    assert (change.old_chat_member.status, change.new_chat_member.status) == ("left", "member")
    with refused("can't be edited"):
        await sent.edit_text("Table")
    with pytest.raises(TelegramMigrateToChat):
        await sent.delete()


async def test_a_link_that_adds_the_bot_sends_start_as_well(sandbox, anna, group, news):
    group.bot_status = "left"
    anna.add_bot_by_link(f"https://t.me/{sandbox.username}?startgroup=new", group)
    change, joined, start = await news()
    assert change.my_chat_member
    assert joined.message.new_chat_members
    assert start.message.text == f"/start@{sandbox.username} new"


async def test_under_a_channels_post_only_a_reply_stays_in_the_thread(bot, anna, group, news):
    post = group.channel_posts("Cards tonight")
    anna.say("/play", reply_to=post)
    [update] = await news()
    assert update.message.reply_to_message.is_automatic_forward
    assert (await bot.send_message(group.id, "A", message_thread_id=post.id)).message_thread_id is None
    assert (await update.message.reply("B")).message_thread_id == post.id


async def test_with_topics_off_a_topics_messages_are_the_chats(bot, sandbox, anna, news):
    forum = sandbox.add_group("Club", members=[anna], forum=True)
    topic = forum.add_topic()
    await bot.send_message(forum.id, "Lobby", message_thread_id=topic)
    forum.switch_topics(False)
    anna.tap(anna.sees(forum)[-1], "go")
    tapped = (await news())[-1].callback_query.message
    assert not tapped.is_topic_message
    assert not tapped.chat.is_forum
    assert not (await bot.send_message(forum.id, "Table", message_thread_id=topic)).is_topic_message


async def test_a_private_chat_may_have_topics(bot, sandbox, anna, news):
    assert not (await bot.get_me()).has_topics_enabled
    sandbox.enable_private_topics()
    anna.say("/play", topic=anna.private.add_topic())
    assert (await bot.get_me()).has_topics_enabled
    assert (await news())[-1].message.is_topic_message


async def test_a_reply_to_an_ephemeral_message_is_ephemeral_too(bot, anna, boris, group, news):
    await bot.send_message(group.id, "Table")
    tap = anna.tap(anna.sees(group)[0], "hand")
    only_hers = EphemeralMessageParameters(receiver_user_id=anna.id, callback_query_id=tap.id)
    await bot.send_message(group.id, "Hand", ephemeral_message_parameters=only_hers)
    anna.say("Qs", reply_to=anna.sees(group)[-1])
    reply = (await news())[-1].message
    assert (reply.message_id, reply.ephemeral_message_id) == (0, 2)
    assert [message.text for message in boris.sees(group)] == ["Table"]


async def test_a_supergroup_may_keep_its_members_to_itself(bot, anna, boris, group, news):
    group.hide_members()
    boris.leave(group)
    assert await news() == []
    with refused("CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, anna.id)
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [anna.id]
    group.promote_bot()
    assert (await bot.get_chat_member(group.id, boris.id)).status == "left"


async def test_a_group_may_deny_files_or_mute_the_bot(bot, group, news):
    group.deny_documents()
    with refused("not enough rights to send documents"):
        await bot.send_document(group.id, BufferedInputFile(b"{}", "game.json"))
    group.mute_bot()
    assert (await news())[-1].my_chat_member.new_chat_member.status == "restricted"
    with refused("not enough rights to send text messages"):
        await bot.send_message(group.id, "Lobby")
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, picture())
    group.mute_bot(False)
    await bot.send_message(group.id, "Lobby")


@pytest.mark.parametrize("selective", [False, True])
async def test_the_reply_box_opens_for_everyone_unless_it_is_selective(bot, anna, boris, group, selective):
    text = f'<a href="tg://user?id={anna.id}">Anna</a>, bids?'
    await bot.send_message(group.id, text, reply_markup=ForceReply(selective=selective))
    assert [anna.sees(group)[-1].asks(user) for user in (anna, boris)] == [True, not selective]


async def test_the_edit_of_a_reply_may_be_lost_with_its_target(bot, anna, group, news):
    group.drop_orphaned_edits()
    sent = await bot.send_message(group.id, "Bids?")
    bids = anna.say("1 2", reply_to=anna.sees(group)[0])
    anna.edit(bids, "1 3")
    await sent.delete()
    anna.edit(bids, "1 4")
    assert [update.event.text for update in await news()] == ["1 2", "1 3"]
