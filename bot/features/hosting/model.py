"""Bans, announcements and reports, and the errands that follow from them."""

import hashlib
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from bot.core.outbox import Announcement, Errand

KEPT_DAYS = 30  # reports and announcements

Audience: TypeAlias = Literal["people", "groups"]
BroadcastState: TypeAlias = Literal["draft", "sending", "sent", "stopped"]
Trouble: TypeAlias = Literal["backup", "disk", "storage", "damage", "errors"]


def ban_digest(chat: int) -> str:
    """What a ban goes by, so that it outlasts /forget."""
    return hashlib.sha256(f"kozyr ban {chat}".encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Ban:
    id: int
    chat: int | None  # None once the user has been forgotten


@dataclass(frozen=True)
class Broadcast:
    """An owner's announcement to everyone."""

    id: int
    text: str
    state: BroadcastState
    audience: Audience
    last_chat: int | None
    delivered: int


@dataclass(frozen=True)
class ProblemReport:
    id: int
    user: int
    game_id: int | None
    text: str
    sent_at: float


@dataclass(frozen=True, kw_only=True)
class TurnOut(Errand):
    """Frees the seats of a user who was banned, or closes the lobbies of a group."""

    kind: ClassVar[str] = "turn-out"


@dataclass(frozen=True, kw_only=True)
class ReportCame(Announcement):
    kind: ClassVar[str] = "report-came"

    report: int


@dataclass(frozen=True, kw_only=True)
class BroadcastEnded(Announcement):
    kind: ClassVar[str] = "broadcast-ended"

    broadcast: int
