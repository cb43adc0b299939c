"""Who a page is, from the launch data that Telegram signed."""

from dataclasses import dataclass

from aiogram.utils.web_app import safe_parse_webapp_init_data

from engine.errors import RuleError

# Launch data is never renewed while a page is open, and Telegram Desktop has served copies a day old.
LAUNCH_SECONDS = 36 * 3600
_SKEW_SECONDS = 3600  # by which this host's clock may be behind Telegram's


@dataclass(frozen=True)
class Launch:
    user: int
    language: str
    start_param: str  # of a `startapp` link. Anyone can write one, so it entitles nobody to anything


def check_launch(token: str, data: str, now: float) -> Launch:
    try:
        launch = safe_parse_webapp_init_data(token, data)
    except (ValueError, TypeError):  # the second for a hash that is not ASCII
        raise RuleError("web-bad-launch") from None
    if launch.user is None:
        raise RuleError("web-bad-launch")
    if not -_SKEW_SECONDS <= now - launch.auth_date.timestamp() <= LAUNCH_SECONDS:
        raise RuleError("web-old-launch")
    return Launch(launch.user.id, launch.user.language_code or "", launch.start_param or "")
