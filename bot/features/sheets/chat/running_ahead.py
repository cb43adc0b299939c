"""Tapping on while the screen lags.

Telegram lets a group's messages change about 20 times a minute, and answers to taps are not limited. So the
toast after each figure asks the next question, and the next tap on the old screen answers that.
"""

from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.core.clock import Clock
from bot.features.sheets.commands.sheets import CACHED_SHEETS
from bot.telegram.delivery.sender import Done, Sender
from bot.telegram.store.messages import Slot

_READING_SECONDS = 0.5  # a tap that comes sooner after a toast was made without it, as a double tap is
_FLIGHT_SECONDS = 2  # for a late screen to reach a phone, and the last tap on the old one to arrive


@dataclass(frozen=True)
class _Toast:
    version: int  # of the dialog whose question it asked
    at: float


@dataclass
class _Run:
    since: int  # a tap on an earlier version may have been taken before a restart, and delivered again
    toasts: dict[int | None, _Toast] = field(default_factory=dict)  # each user's latest
    in_flight_until: dict[int, float] = field(default_factory=dict)  # by chat


class RunningAhead:
    """It is all in memory. What it has forgotten costs one refused tap, and never a wrong figure."""

    def __init__(self, sender: Sender, clock: Clock) -> None:
        self._sender = sender
        self._clock = clock
        self._runs: LRUCache[int, _Run] = LRUCache(CACHED_SHEETS)

    def note_version(self, sheet_id: int, version: int) -> None:
        self._runs.setdefault(sheet_id, _Run(since=version))

    def note_toast(self, sheet_id: int, user: int | None, version: int) -> None:
        if run := self._runs.get(sheet_id):
            run.toasts[user] = _Toast(version, self._clock.monotonic())

    def timing(self, screen: Slot) -> Done:
        """To be told when a redraw that is asked for now has got there."""
        asked_at = self._clock.monotonic()

        def done(_: bool) -> None:
            now = self._clock.monotonic()
            if now > asked_at + _READING_SECONDS and (run := self._runs.get(screen.game_id)):
                run.in_flight_until[screen.chat] = now + _FLIGHT_SECONDS

        return done

    def lags(self, screen: Slot) -> bool:
        run = self._runs.get(screen.game_id)
        is_in_flight = run is not None and self._clock.monotonic() < run.in_flight_until.get(screen.chat, 0)
        return is_in_flight or self._sender.owes(screen)

    def is_too_soon(self, sheet_id: int, user: int | None) -> bool:
        toast = run.toasts.get(user) if (run := self._runs.get(sheet_id)) else None
        return toast is not None and self._clock.monotonic() < toast.at + _READING_SECONDS

    def version_meant(self, screen: Slot, user: int | None, on_key: int) -> int:
        """The version whose question a tap answers: that on its key, or that of the user's latest toast."""
        run = self._runs.get(screen.game_id)
        if run is None or user not in run.toasts or on_key < run.since:
            return on_key
        if not self.lags(screen) or self.is_too_soon(screen.game_id, user):
            return on_key
        return max(on_key, run.toasts[user].version)
