import asyncio

import pytest
from aiogram.exceptions import TelegramConflictError
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.bot.sandbox.helpers import refused


def texts(updates):
    return [update.message.text for update in updates]


async def test_an_update_comes_again_until_an_offset_confirms_it(bot, anna):
    for text in "abc":
        anna.say(text)
    first, _ = await bot.get_updates(limit=2)
    assert texts(await bot.get_updates()) == ["a", "b", "c"]
    assert texts(await bot.get_updates(offset=first.update_id + 1)) == ["b", "c"]


async def test_a_long_poll_parks_until_there_is_news(bot, sandbox, anna):
    assert not sandbox.idle
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await sandbox.until_idle()
    anna.say("Hello")
    assert not sandbox.idle
    assert texts(await poll) == ["Hello"]


async def test_a_second_poller_ends_the_first(bot, sandbox):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await sandbox.until_idle()
    await bot.get_updates()
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates request"):
        await first


async def test_unwanted_kinds_are_never_queued(bot, anna, news):
    await bot.get_updates(allowed_updates=["message"])
    anna.edit(anna.say("Helo"), "Hello")
    assert [update.event_type for update in await news()] == ["message"]


async def test_taps_wait_150_seconds_and_messages_a_day(bot, anna, clock):
    anna.tap(anna.say("Hello"), "data")
    waiting = []
    for seconds in (150, 1, 24 * 3600):
        clock.time += seconds
        waiting.append(len(await bot.get_updates()))
    assert waiting == [2, 1, 0]


async def test_a_pushed_repeat_arrives_despite_the_offset(bot, sandbox, anna, news):
    anna.say("Hello")
    [update] = await news()
    sandbox.push(sandbox.last_update)
    assert texts(await bot.get_updates(offset=update.update_id + 1)) == ["Hello"]
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_until_wakes_on_the_bots_message(bot, sandbox, anna):
    reply = asyncio.create_task(sandbox.until(lambda: [m.text for m in anna.sees() if m.from_bot]))
    await bot.send_message(anna.id, "Welcome")
    assert await reply == ["Welcome"]


async def test_a_webhook_gets_the_secret_and_repeats_in_order(bot, sandbox, anna):
    received = []

    async def receive(request):
        update = await request.json()
        received.append((update["message"]["text"], request.headers["X-Telegram-Bot-Api-Secret-Token"]))
        return web.Response(status=500 if len(received) == 1 else 200)

    async with RawTestServer(receive) as server:
        anna.say("a")
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="s3")
        anna.say("b")
        await sandbox.until_idle()
        assert received == [("a", "s3"), ("a", "s3"), ("b", "s3")]
        with pytest.raises(TelegramConflictError, match="webhook is active"):
            await bot.get_updates()
        await bot.delete_webhook()
    anna.say("c")
    assert texts(await bot.get_updates()) == ["c"]


async def test_a_webhook_must_be_on_loopback(bot, sandbox):
    with refused("only to loopback"):
        await bot.set_webhook("https://bot.invalid/hook")
    assert sandbox.webhook is None
