"""What Telegram says of the bot. It is never asked for updates, which would cut off the running one."""

import asyncio
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramAPIError,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.types import User, WebhookInfo

from bot.cli.doctor import finding
from bot.cli.doctor.finding import Finding
from bot.core.settings import Settings
from bot.telegram.connection import connect

_AFTER_THE_TOKEN = ("Groups", "Privacy mode", "Private topics", "Main Mini App", "Updates")
_FRESH_ERROR_SECONDS = 300  # Telegram goes on reporting the last error after deliveries have recovered
_NO_ANSWER = (AiogramError, TimeoutError, ValueError)  # the last for a reply that is not text


async def check(settings: Settings) -> list[Finding]:
    if not settings.has_token:
        state = "not a bot token" if settings.bot_token else "not set"
        return _no_further(f"BOT_TOKEN is {state}. Send /newbot to @BotFather, and put the token in .env.")
    deadline = asyncio.get_running_loop().time() + finding.PATIENCE_SECONDS
    async with connect(settings) as bot:
        try:
            async with asyncio.timeout_at(deadline):
                me = await bot.get_me()
        except (TelegramUnauthorizedError, TelegramNotFound):
            also = ", and check BOT_API_URL" if settings.bot_api_url else ""
            return _no_further(f"Telegram rejected BOT_TOKEN. Copy it again from @BotFather{also}.")
        except _NO_ANSWER as error:
            return _no_further(_unanswered(error, settings))
        return [
            Finding("ok", "Token", f"Telegram knows it as @{me.username}."),
            *_switches(me),
            _main_app(me, settings.web_url),
            await _updates(bot, settings, deadline),
        ]


def _no_further(why: str) -> list[Finding]:
    skipped = (Finding("skip", subject, "Not checked until the token is.") for subject in _AFTER_THE_TOKEN)
    return [Finding("FAIL", "Token", why), *skipped]


def _unanswered(error: Exception, settings: Settings) -> str:
    if isinstance(error, TimeoutError):
        why = f"no answer in {finding.PATIENCE_SECONDS} seconds"
    elif isinstance(error, TelegramAPIError):
        why = error.message.partition("\n")[0][:200]
    else:
        why = "the answer is not the Bot API's"
    suspect = "BOT_API_URL" if settings.bot_api_url else "that this machine can reach api.telegram.org"
    return f"Cannot ask Telegram ({why}). Check {suspect}, and try again."


def _switches(me: User) -> Iterator[Finding]:
    if me.can_join_groups:
        yield Finding("ok", "Groups", "The bot can be added to groups.")
    else:
        yield Finding(
            "FAIL", "Groups", "Nobody can add the bot to a group. In @BotFather: /setjoingroups, Enable."
        )
    if me.can_read_all_group_messages:
        text = (
            "Off, so the bot is sent all that its groups say, needlessly. In @BotFather: /setprivacy, Enable."
        )
        yield Finding("note", "Privacy mode", text)
    else:
        yield Finding("ok", "Privacy mode", "On: in a group the bot hears only commands and replies to it.")
    if me.has_topics_enabled:
        text = (
            "On, so a player who is inside a topic may miss their cards. "
            "Switch topics (threaded mode) off in the bot's settings in @BotFather."
        )
        yield Finding("FAIL", "Private topics", text)
    else:
        yield Finding("ok", "Private topics", "Off.")


def _main_app(me: User, web_url: str | None) -> Finding:
    subject = "Main Mini App"
    if me.has_main_web_app and web_url:
        return Finding(
            "ok", subject, f"Enabled. Telegram does not tell its address, which must be {web_url}/"
        )
    if me.has_main_web_app:
        return Finding("note", subject, "Enabled, with no app. Set WEB_URL, or disable it in @BotFather.")
    if web_url:
        text = (
            "Not enabled, so a group's button to the app leads through the private chat. "
            f"For one tap, enable it in @BotFather with {web_url}/ and restart the bot."
        )
        return Finding("note", subject, text)
    return Finding("ok", subject, "Not enabled, and not needed without WEB_URL.")


async def _updates(bot: Bot, settings: Settings, deadline: float) -> Finding:
    try:
        async with asyncio.timeout_at(deadline):
            webhook = await bot.get_webhook_info()
    except _NO_ANSWER as error:
        return Finding("FAIL", "Updates", _unanswered(error, settings))
    if webhook.url and webhook.url != settings.webhook_url:
        host = urlsplit(webhook.url).hostname  # the rest may be another program's secret
        text = (
            f"Telegram sends them to a webhook at {host} that is not WEBHOOK_URL. "
            "Stop whatever else uses this token, and restart the bot."
        )
        return Finding("FAIL", "Updates", text + _last_error(webhook))
    if settings.webhook_url and not webhook.url:
        text = "Telegram has no webhook. Start the bot, which sets it; if it stops, its log says why."
        return Finding("FAIL", "Updates", text)
    if webhook.url and webhook.last_error_date and _is_failing(webhook):
        cure = f"Check that the bot runs, and that WEBHOOK_URL is passed to port {settings.webhook_port}."
        return Finding("FAIL", "Updates", f"The webhook fails.{_last_error(webhook)} {cure}")
    way = "By webhook." if webhook.url else "By polling."
    if waiting := webhook.pending_update_count:
        return Finding(
            "note", "Updates", f"{way} {waiting} waiting: if that lasts, start the bot or read its log."
        )
    return Finding("ok", "Updates", f"{way} None are waiting.{_last_error(webhook) if webhook.url else ''}")


def _is_failing(webhook: WebhookInfo) -> bool:
    return webhook.pending_update_count > 0 or _error_age(webhook) < _FRESH_ERROR_SECONDS


def _error_age(webhook: WebhookInfo) -> float:
    return max(0, time.time() - webhook.last_error_date.timestamp()) if webhook.last_error_date else 0


def _last_error(webhook: WebhookInfo) -> str:
    if not webhook.last_error_date:
        return ""
    return f' Last error, {_error_age(webhook) // 60:,.0f} min ago: "{webhook.last_error_message}".'
