"""What follows from the day's deals through the outbox."""

from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from bot.core.accounts import NOWHERE
from bot.core.outbox import Announcement, Errand


@dataclass(frozen=True, kw_only=True)
class PlayLevels(Errand):
    """Each level of computer player takes the seat."""

    kind: ClassVar[str] = "daily-levels"

    chat: int = NOWHERE
    day: int


@dataclass(frozen=True, kw_only=True)
class OwnResult(Announcement):
    kind: ClassVar[str] = "daily-result"

    day: int


@dataclass(frozen=True, kw_only=True)
class GroupResults(Announcement):
    kind: ClassVar[str] = "daily-group-results"
    given_up_after: ClassVar[float] = 20 * 3600  # before the next day's

    date: date


@dataclass(frozen=True, kw_only=True)
class Reminder(Announcement):
    kind: ClassVar[str] = "daily-reminder"
    given_up_after: ClassVar[float] = 3 * 3600  # later, it would come at night
