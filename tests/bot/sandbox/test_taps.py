import pytest
from aiogram.types import EphemeralMessageParameters, InaccessibleMessage, InputMediaPhoto

from bot.sandbox import Answer
from tests.bot.sandbox.helpers import keyboard, picture, refused


@pytest.fixture
async def table(bot, anna, group):
    await bot.send_message(group.id, "Table", reply_markup=keyboard(["My hand"]))
    return anna.sees(group)[-1]


@pytest.fixture
def tap(anna, table):
    return anna.tap(table, table.button("hand"))


def only_for(user, tap):
    parameters = EphemeralMessageParameters(receiver_user_id=user.id, callback_query_id=tap.id)
    return {"ephemeral_message_parameters": parameters}


async def test_a_tap_is_answered_once(tap, news):
    [update] = await news()
    assert (update.callback_query.data, tap.answer) == ("My hand", None)
    await update.callback_query.answer("Not your turn", show_alert=True)
    assert await tap.answered() == Answer("Not your turn", alert=True)
    with refused("query is too old"):
        await update.callback_query.answer()


async def test_an_answer_is_short_and_prompt_and_links_only_to_the_bot(bot, tap, clock):
    with refused("MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(tap.id, "a" * 201)
    with refused("URL_INVALID"):
        await bot.answer_callback_query(tap.id, url="https://t.me/c/1/1")
    clock.time += 16
    with refused("query is too old"):
        await bot.answer_callback_query(tap.id)


async def test_any_data_can_come_from_a_deleted_message(anna, group, table, news):
    group.delete(table)
    anna.tap(table, "forged")
    [update] = await news()
    assert update.callback_query.data == "forged"
    assert isinstance(update.callback_query.message, InaccessibleMessage)


async def test_an_ephemeral_message_is_seen_by_its_receiver_alone(bot, anna, boris, group, table, tap, news):
    sent = await bot.send_message(group.id, "Hand", reply_markup=keyboard(["AS"]), **only_for(anna, tap))
    hand = anna.sees(group)[-1]
    assert (sent.message_id, hand.text, boris.sees(group)) == (0, "Hand", [table])
    anna.tap(hand, hand.button("AS"))
    assert (await news())[-1].callback_query.message.ephemeral_message_id == sent.ephemeral_message_id


async def test_an_ephemeral_message_has_methods_of_its_own(bot, anna, boris, group, table, tap):
    sent = await bot.send_message(group.id, "Hand", **only_for(anna, tap))
    address = (group.id, anna.id, sent.ephemeral_message_id)
    with refused("message to edit not found"):
        await sent.edit_text("AS")
    with refused("message to edit not found"):
        await bot.edit_ephemeral_message_text(group.id, boris.id, sent.ephemeral_message_id, text="AS")
    with refused("message is too long"):
        await bot.edit_ephemeral_message_text(*address, text="a" * 1025)
    await bot.edit_ephemeral_message_text(*address, text="AS")
    await bot.edit_ephemeral_message_media(*address, media=InputMediaPhoto(media=picture()))
    await bot.edit_ephemeral_message_caption(*address, caption="KS")
    await bot.edit_ephemeral_message_reply_markup(*address, reply_markup=keyboard(["KS"]))
    assert (anna.sees(group)[-1].text, anna.sees(group)[-1].edits) == ("KS", 4)
    await bot.delete_ephemeral_message(*address)
    assert anna.sees(group) == [table]
    again = await bot.send_message(group.id, "Hand", **only_for(anna, tap))
    assert again.ephemeral_message_id == sent.ephemeral_message_id


async def test_an_ephemeral_message_needs_its_receivers_fresh_tap(bot, anna, boris, group, table, tap, clock):
    with refused("query ID is invalid"):
        await bot.send_message(group.id, "Hand", **only_for(boris, tap))
    with refused("only to groups"):
        await bot.send_message(anna.id, "Hand", **only_for(anna, tap))
    clock.time += 16
    with refused("query is too old"):
        await bot.send_message(group.id, "Hand", **only_for(anna, tap))
    group.deny_ephemerals()
    with refused("not enough rights"):
        await bot.send_message(group.id, "Hand", **only_for(anna, anna.tap(table, "My hand")))
    assert anna.sees(group) == [table]
