"""Who a page is, from the launch data that Telegram signed."""

from dataclasses import dataclass

from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.core.accounts import Accounts, Person
from bot.core.names import tidy
from engine.errors import RuleError
from locales import language_for

# Launch data is never renewed while a page is open, and Telegram Desktop has served copies a day old.
LAUNCH_SECONDS = 36 * 3600
_SKEW_SECONDS = 3600  # by which this host's clock may be behind Telegram's


@dataclass(frozen=True)
class Launch:
    user: int
    language: str
    start_param: str  # of a `startapp` link. Anyone can write one, so it entitles nobody to anything
    name: str
    username: str | None
    lets_bot_write: bool


def check_launch(token: str, data: str, now: float) -> Launch:
    try:
        launch = safe_parse_webapp_init_data(token, data)
    except (ValueError, TypeError):  # the second for a hash that is not ASCII
        raise RuleError("web-bad-launch") from None
    if launch.user is None:
        raise RuleError("web-bad-launch")
    if not -_SKEW_SECONDS <= now - launch.auth_date.timestamp() <= LAUNCH_SECONDS:
        raise RuleError("web-old-launch")
    user = launch.user
    return Launch(
        user=user.id,
        language=user.language_code or "",
        start_param=launch.start_param or "",
        name=tidy(user.first_name) or user.username or "",
        username=user.username,
        lets_bot_write=bool(user.allows_write_to_pm),
    )


async def account_of(launch: Launch, accounts: Accounts) -> Person:
    """For a request. Launch data may be a day old, so it fills in only an account that the chat has not."""
    person = await accounts.person(launch.user)
    if person.erasure is not None:
        raise RuleError("being-forgotten")
    if not person.name:
        await accounts.update(
            launch.user,
            name=launch.name,
            username=launch.username,
            client_language=language_for(launch.language),
            reachable=launch.lets_bot_write,
        )
    return await accounts.person(launch.user)
