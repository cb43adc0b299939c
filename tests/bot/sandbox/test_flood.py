import pytest
from aiogram.exceptions import TelegramRetryAfter

from bot.sandbox import Limits


@pytest.fixture
def limits():
    return Limits()


async def wait_asked(call):
    with pytest.raises(TelegramRetryAfter) as refusal:
        await call
    return refusal.value.retry_after


async def test_a_chat_takes_a_burst_of_three_then_one_a_second(bot, anna, clock):
    sent = await bot.send_message(anna.id, "1")
    await sent.edit_text("2")
    await sent.edit_text("3")
    assert await wait_asked(sent.edit_text("4")) == 1
    clock.time += 1
    await sent.edit_text("4")
    assert await wait_asked(sent.edit_text("5")) == 1


async def test_a_group_takes_twenty_a_minute_ephemeral_ones_included(bot, anna, group, clock):
    for _ in range(19):
        await bot.send_message(group.id, "Table")
        clock.time += 1
    tap = anna.tap(anna.sees(group)[0], "hand")
    only_anna = {"receiver_user_id": anna.id, "callback_query_id": tap.id}
    await bot.send_message(group.id, "Hand", ephemeral_message_parameters=only_anna)
    assert await wait_asked(bot.send_message(group.id, "Table")) == 41
    await bot.answer_callback_query(tap.id)
    clock.time += 41
    await bot.send_message(group.id, "Table")


async def test_all_chats_together_take_thirty_a_second(bot, sandbox, clock):
    *groups, last = [sandbox.add_group("Friday") for _ in range(31)]
    for group in groups:
        await bot.send_message(group.id, "Table")
    assert await wait_asked(bot.send_message(last.id, "Table")) == 1
    clock.time += 1
    await bot.send_message(last.id, "Table")
