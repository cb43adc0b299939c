import pytest
from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramForbiddenError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)

from bot.sandbox import ApiError, FloodWait


@pytest.mark.parametrize(
    ("kind", "error", "posted"),
    [
        ("drop", TelegramNetworkError, 0),
        ("lost", TelegramNetworkError, 1),
        ("500", TelegramServerError, 0),
        ("502", ClientDecodeError, 0),
        (ApiError(403, "Forbidden: no"), TelegramForbiddenError, 0),
    ],
)
async def test_a_failure_strikes_once(bot, sandbox, anna, group, kind, error, posted):
    sandbox.fail(kind)
    with pytest.raises(error):
        await bot.send_message(group.id, "Table")
    await bot.send_message(group.id, "Table")
    assert len(anna.sees(group)) == posted + 1


async def test_a_hang_lasts_until_the_client_gives_up(bot, sandbox, anna, group):
    sandbox.fail("hang")
    with pytest.raises(TelegramNetworkError, match="timeout"):
        await bot.send_message(group.id, "Table", request_timeout=0.05)
    assert anna.sees(group) == []


async def test_a_failure_keeps_to_its_method_and_chat(bot, sandbox, anna, group):
    sandbox.calls.clear()
    sandbox.fail("500", method="sendMessage", chat=group, times=5)
    await bot.send_message(anna.id, "Panel")
    await bot.get_chat_member(group.id, anna.id)
    with pytest.raises(TelegramServerError):
        await bot.send_message(group.id, "Table")
    sandbox.recover()
    await bot.send_message(group.id, "Table")
    assert [(call.method, call.chat, call.status) for call in sandbox.calls] == [
        ("sendMessage", anna.id, 200),
        ("getChatMember", group.id, 200),
        ("sendMessage", group.id, 500),
        ("sendMessage", group.id, 200),
    ]


async def test_a_flood_wait_closes_one_chat_for_its_whole_length(bot, sandbox, anna, group, clock):
    sandbox.fail(FloodWait(30), chat=group)
    for left in (30, 15):
        with pytest.raises(TelegramRetryAfter, match=f"retry after {left}"):
            await bot.send_message(group.id, "Table")
        await bot.send_message(anna.id, "Panel")
        clock.time += 15
    await bot.send_message(group.id, "Table")


async def test_a_wrong_token_is_unauthorized(bot, sandbox):
    assert (await bot.get_me()).username == sandbox.username
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("1:wrong", bot.session).get_me()
