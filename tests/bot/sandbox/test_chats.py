import pytest
from aiogram.exceptions import TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import BotCommand, BotCommandScopeAllChatAdministrators, BotCommandScopeAllGroupChats

from tests.bot.sandbox.helpers import picture, refused


def forbidden(reason):
    return pytest.raises(TelegramForbiddenError, match=reason)


async def test_the_bot_cannot_write_first(bot, sandbox, boris, news):
    with refused("chat not found"):
        await bot.send_message(7, "Hello")
    with forbidden("can't initiate conversation"):
        await bot.send_message(boris.id, "Hello")
    boris.open_link(f"https://t.me/{sandbox.username}?start=join_1")
    await bot.send_message(boris.id, "Hello")
    [update] = await news()
    assert (update.message.text, update.message.from_user.language_code) == ("/start join_1", "ru")
    assert update.message.entities[0].extract_from(update.message.text) == "/start"


async def test_blocking_is_announced_and_stops_edits_too(bot, anna, news):
    sent = await bot.send_message(anna.id, "Panel")
    anna.block()
    with forbidden("bot was blocked by the user"):
        await sent.edit_text("Your turn")
    anna.unblock()
    await sent.edit_text("Your turn")
    anna.deactivate()
    with forbidden("user is deactivated"):
        await sent.edit_text("Still your turn")
    assert [update.my_chat_member.new_chat_member.status for update in await news()] == ["kicked", "member"]


async def test_in_a_group_the_bot_hears_only_its_commands_and_replies(bot, sandbox, anna, boris, group, news):
    await bot.send_message(group.id, "Bids?")
    chatter = anna.say("Shall we /play", group)
    boris.say("Yes", reply_to=chatter)
    anna.say("/play@other_bot", group)
    anna.say("/play", group)
    group.rival_bot_posts()
    anna.say("/score", group)
    anna.say(f"/score@{sandbox.username}", group)
    bids = boris.say("1 2", reply_to=boris.sees(group)[0])
    anna.edit(chatter, "Shall we?")
    boris.edit(bids, "1 3")
    assert [(update.event_type, update.event.text) for update in await news()] == [
        ("message", "/play"),
        ("message", f"/score@{sandbox.username}"),
        ("message", "1 2"),
        ("edited_message", "1 3"),
    ]


async def test_an_anonymous_admin_speaks_as_the_group(anna, group, news):
    anna.say("/stop", group, anonymous=True)
    [update] = await news()
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


async def test_members_come_and_go(bot, sandbox, anna, boris, news):
    group = sandbox.add_group("Friday", admins=[anna, boris])
    assert (await bot.get_chat_member(group.id, anna.id)).status == "creator"
    boris.leave(group)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "left"
    boris.join(group)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "administrator"
    left, joined = await news()
    assert left.message.left_chat_member.id == joined.message.new_chat_members[0].id == boris.id


@pytest.mark.parametrize(("ban", "reason"), [(True, "kicked from"), (False, "not a member of")])
async def test_a_removed_bot_neither_writes_nor_hears(bot, anna, group, news, ban, reason):
    group.kick_bot(ban=ban)
    anna.say("/play", group)
    with forbidden(f"{reason} the supergroup chat"):
        await bot.send_message(group.id, "Lobby")
    group.add_bot()
    await bot.send_message(group.id, "Lobby")
    assert [update.event_type for update in await news()] == ["my_chat_member", "message"] * 2


async def test_an_upgrade_leaves_the_old_id_and_its_messages_behind(bot, sandbox, anna, news):
    group = sandbox.add_group("Friday", members=[anna], supergroup=False)
    old_id, sent = group.id, await bot.send_message(group.id, "Lobby")
    group.upgrade()
    with pytest.raises(TelegramMigrateToChat) as migration:
        await bot.send_message(old_id, "Table")
    assert migration.value.migrate_to_chat_id == group.id != old_id
    with refused("message to edit not found"):
        await bot.edit_message_text("Table", chat_id=group.id, message_id=sent.message_id)
    farewell, _, welcome = [update.event for update in await news()]
    assert (farewell.chat.id, farewell.migrate_to_chat_id) == (old_id, group.id)
    assert (welcome.chat.id, welcome.migrate_from_chat_id) == (group.id, old_id)


async def test_a_group_may_deny_photos(bot, group):
    group.deny_photos()
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, picture())


async def test_a_topic_takes_messages_while_it_is_open(bot, sandbox, anna, news):
    forum = sandbox.add_group("Club", members=[anna], forum=True)
    topic = forum.add_topic()
    anna.say("/play", forum, topic=topic)
    command = (await news())[-1].message
    assert command.is_topic_message
    assert command.reply_to_message.forum_topic_created
    forum.close_topic(topic)
    with refused("TOPIC_CLOSED"):
        await command.answer("Lobby")
    forum.reopen_topic(topic)
    await command.answer("Lobby")
    assert anna.sees(forum)[-1].topic == topic
    forum.delete_topic(topic)
    assert anna.sees(forum) == []
    with refused("TOPIC_DELETED"):
        await command.answer("Lobby")


async def test_a_reply_thread_is_not_a_topic(bot, anna, group, news):
    anna.say("/play", reply_to=anna.say("Cards?", group))
    [update] = await news()
    assert not update.message.is_topic_message
    sent = await bot.send_message(group.id, "Lobby", message_thread_id=update.message.message_thread_id)
    assert sent.message_thread_id is None


async def test_the_menu_follows_scope_then_language(bot, sandbox, anna, boris, group):
    async def offer(command, **where):
        await bot.set_my_commands([BotCommand(command=command, description="Does it")], **where)

    await offer("help")
    await offer("play", scope=BotCommandScopeAllGroupChats())
    await offer("igra", scope=BotCommandScopeAllGroupChats(), language_code="ru")
    await offer("stop", scope=BotCommandScopeAllChatAdministrators())
    places = [(boris, boris.private), (boris, group), (anna, group)]
    assert [list(sandbox.profile.menu(*place)) for place in places] == [["help"], ["igra"], ["stop"]]
    with refused("BOT_COMMAND_INVALID"):
        await offer("Play")


async def test_descriptions_have_a_length_limit(bot, sandbox):
    await bot.set_my_description("я" * 512, language_code="ru")
    assert sandbox.profile.descriptions == {"ru": "я" * 512}
    with refused("short description is too long"):
        await bot.set_my_short_description("я" * 121)
