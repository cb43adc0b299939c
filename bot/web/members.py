"""Whether someone is in a group. A page is opened in no chat, so only Telegram can say."""

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError
from cachetools import LRUCache

from bot.core.budget import Bucket
from bot.core.clock import Clock
from engine.errors import RuleError

MEMBER_SECONDS = 300  # before Telegram is asked again whether a member is still in the group
MOST_QUESTIONS = 5  # to Telegram about one user, at once
_STRANGER_SECONDS = 10
_KEPT = 10_000


class MembershipUnknownError(RuleError):
    """Telegram would not say, or did not answer."""


class GroupMembers:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        # By group and user: the answer, and until when it holds.
        self._answers: LRUCache[tuple[int, int], tuple[bool, float]] = LRUCache(_KEPT)
        self._budgets: LRUCache[int, Bucket] = LRUCache(_KEPT)

    async def is_member(self, group: int, user: int) -> bool:
        now = self._clock.monotonic()
        is_member, until = self._answers.get((group, user), (False, now))
        if now < until:
            return is_member
        self._charge(user, now)
        try:
            member = await self._bot.get_chat_member(group, user, request_timeout=5)
        except (TelegramBadRequest, TelegramForbiddenError):
            raise MembershipUnknownError("web-members-hidden") from None
        except AiogramError:
            if not is_member:  # an outage turns no known member away
                raise MembershipUnknownError("web-no-answer") from None
        else:
            is_member = getattr(member, "is_member", member.status not in ("left", "kicked"))
        self._answers[group, user] = is_member, now + (MEMBER_SECONDS if is_member else _STRANGER_SECONDS)
        return is_member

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

    def _charge(self, user: int, now: float) -> None:
        """Trying one link after another must not use up the bot's calls."""
        budget = self._budgets.setdefault(user, Bucket(rate=1, burst=MOST_QUESTIONS))
        if budget.ready_at() > now:
            raise RuleError("too-fast")
        budget.spend(now)
