"""Who a page is, and which table it may be shown. A link or a table's id proves nothing."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError
from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.core.actor import Actor
from bot.core.budget import Bucket
from bot.core.concurrency import Recent
from bot.core.errors import GameGoneError
from bot.core.ids import small_number
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import Venue
from engine.errors import RuleError

# Launch data is never renewed while a page is open, and Telegram Desktop has served copies a day old.
LAUNCH_SECONDS = 36 * 3600
MEMBER_SECONDS = 300  # before Telegram is asked again whether a watcher is still in the group
MOST_QUESTIONS = 5  # to Telegram about one user, at once
_STRANGER_SECONDS = 10
_SKEW_SECONDS = 3600  # by which this host's clock may be behind Telegram's


class _NoAnswerError(RuleError):
    """To the question whether someone is in a group."""


@dataclass(frozen=True)
class Launch:
    user: int
    language: str
    table: int | None  # that its link named


def check_launch(token: str, data: str, now: float) -> Launch:
    try:
        launch = safe_parse_webapp_init_data(token, data)
    except (ValueError, TypeError):  # the second for a hash that is not ASCII
        raise RuleError("web-bad-launch") from None
    if launch.user is None:
        raise RuleError("web-bad-launch")
    if not -_SKEW_SECONDS <= now - launch.auth_date.timestamp() <= LAUNCH_SECONDS:
        raise RuleError("web-old-launch")
    table = small_number(launch.start_param or "")
    return Launch(launch.user.id, launch.user.language_code or "", table if table > 0 else None)


class Admission:
    def __init__(self, app: Any) -> None:
        self._app = app
        self._members: Recent[tuple[int, int], tuple[bool, float]] = Recent(10_000)  # and until when
        self._questions: Recent[int, Bucket] = Recent(10_000)

    async def table_for(self, user: int, wanted: int | None) -> AnyTable:
        """Telegram may bring back a page with its old link, so a game that is over leads to the next."""
        table = await self._app.tables.get(wanted)
        if not (table and table.is_open) and (past := await self._app.archive.get(wanted)):
            later = filter(
                None, [await self._app.tables.rematch_of(past.id), *await self._app.tables.of_user(user)]
            )
            table = next(
                (each for each in later if self._is_live(each) and each.venue.chat == past.chat), table
            )
        if table is None:
            own = [each for each in await self._app.tables.of_user(user) if self._is_live(each)]
            if not own:
                raise GameGoneError if wanted else RuleError("web-no-table")
            table = max(own, key=lambda each: (each.seat_of(user).turn is not None, each.touched))
        await self.require(table, user)
        if not self._is_live(table):
            raise RuleError("web-chat-only") if table.has_started else RuleError("not-started")
        return table

    async def require(self, table: AnyTable, user: int) -> None:
        if table.admits(Actor(user)):
            return
        chat = table.venue.chat
        if not (
            table.venue.is_shared and await self._is_member(chat, user) and table.admits(Actor(user, chat))
        ):
            raise RuleError("web-not-member")

    async def require_still_in(self, venue: Venue, player: int) -> None:
        """Where Telegram will not tell, having played there is enough."""
        with suppress(_NoAnswerError):
            if venue.is_shared and not await self._is_member(venue.chat, player):
                raise RuleError("web-not-member")

    def _is_live(self, table: AnyTable) -> bool:
        return table.is_archived and table.game.name in self._app.game_views

    async def _is_member(self, chat: int, user: int) -> bool:
        now = self._app.clock.monotonic()
        is_member, until = self._members.get((chat, user)) or (False, now)
        if now < until:
            return is_member
        # Trying one table's id after another must not use up the bot's calls.
        questions = self._questions.get(user) or self._questions.put(
            user, Bucket(rate=1, burst=MOST_QUESTIONS)
        )
        if questions.ready_at() > now:
            raise RuleError("too-fast")
        questions.spend(now)
        try:
            member = await self._app.bot.get_chat_member(chat, user, request_timeout=5)
        except (TelegramBadRequest, TelegramForbiddenError):
            raise _NoAnswerError("web-members-hidden") from None
        except AiogramError:
            if not is_member:
                raise _NoAnswerError("web-no-answer") from None
        else:
            is_member = getattr(member, "is_member", member.status not in ("left", "kicked"))
        self._members.put(
            (chat, user), (is_member, now + (MEMBER_SECONDS if is_member else _STRANGER_SECONDS))
        )
        return is_member
