"""Whether someone is in a group. A page is opened in no chat, so only Telegram can say."""

from collections.abc import Callable
from typing import NamedTuple

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError
from cachetools import LRUCache

from bot.core.budget import Bucket
from bot.core.clock import Clock
from bot.core.membership import is_in_chat
from engine.errors import RuleError

MEMBER_SECONDS = 300  # before Telegram is asked again whether a member is still in the group
MOST_QUESTIONS = 5  # to Telegram about one user, at once
_STRANGER_SECONDS = 10
_KEPT = 10_000


class MembershipUnknownError(RuleError):
    """Telegram would not say, or did not answer."""


class _Answer(NamedTuple):
    is_member: bool
    is_admin: bool
    until: float


class GroupMembers:
    def __init__(self, bot: Bot, clock: Clock, is_closed: Callable[[int], bool]) -> None:
        self.is_closed = is_closed  # such a group has no members
        self._bot = bot
        self._clock = clock
        self._answers: LRUCache[tuple[int, int], _Answer] = LRUCache(_KEPT)  # by group and user
        self._budgets: LRUCache[tuple[int, bool], Bucket] = LRUCache(_KEPT)

    async def is_member(self, group: int, user: int, *, for_a_list: bool = False) -> bool:
        """A list has a budget of its own, so that a long one cannot bar a tap on one of its lines."""
        if self.is_closed(group):
            return False
        now = self._clock.monotonic()
        is_member, is_admin, until = self._answers.get((group, user), _Answer(False, False, now))
        if now < until:
            return is_member
        self._charge(user, for_a_list, now)
        try:
            member = await self._bot.get_chat_member(group, user, request_timeout=5)
        except (TelegramBadRequest, TelegramForbiddenError):
            raise MembershipUnknownError("web-members-hidden") from None
        except AiogramError:
            if not is_member:  # an outage turns no known member away
                raise MembershipUnknownError("web-no-answer") from None
        else:
            is_member = is_in_chat(member)
            is_admin = member.status in ("creator", "administrator")
        until = now + (MEMBER_SECONDS if is_member else _STRANGER_SECONDS)
        self._answers[group, user] = _Answer(is_member, is_admin, until)
        return is_member

    async def may_be_member(self, group: int, user: int) -> bool:
        """For a list of groups, which may be longer than the questions allowed. It admits to nothing."""
        try:
            return await self.is_member(group, user, for_a_list=True)
        except MembershipUnknownError:
            return False
        except RuleError:
            known = self._answers.get((group, user))
            return known is None or known.is_member

    def is_admin(self, group: int, user: int) -> bool:
        """As Telegram said when it was last asked whether they are a member."""
        answer = self._answers.get((group, user))
        return answer is not None and answer.is_admin

    def doubt(self, group: int, user: int) -> None:
        """The next question goes to Telegram, and an outage will not pass for a yes."""
        self._answers.pop((group, user), None)

    async def is_back(self, group: int, user: int) -> bool:
        """Of someone who left. Only a fresh yes from Telegram will do."""
        self.doubt(group, user)
        try:
            return await self.is_member(group, user)
        except MembershipUnknownError:
            return False

    def _charge(self, user: int, for_a_list: bool, now: float) -> None:
        """Trying one link after another must not use up the bot's calls."""
        budget = self._budgets.setdefault((user, for_a_list), Bucket(rate=1, burst=MOST_QUESTIONS))
        if budget.ready_at() > now:
            raise RuleError("too-fast")
        budget.spend(now)
