"""How long the chat's score keeper makes people wait, with Telegram's limits on.

python -m benchmarks.sheet_pace

Each keeper copies a game of raspisnoy for four, a tap at a time, as soon as a screen or a toast asks.
With --hasty they do not wait to be asked, and the taps that are refused count as lost.
The time is simulated, so Telegram's limits count, and computing and the network do not.
"""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import typer

from benchmarks.dictation import Deal
from benchmarks.simulation import simulated
from benchmarks.stopped_clock import StoppedClock, settle
from bot.cli.wiring import Kozyr
from bot.features.archive.store.archive import Archive
from bot.games import HOSTED
from bot.sandbox import Chat, Message, Sandbox, User
from engine.raspisnoy.rules import Rules
from engine.tricks.rules import has_bids

_NAMES = ("Anna", "Boris", "Vera", "Gleb")
_QUESTION = re.compile(r"Deal (\d+) of.*👉 (?:What does (\w+) bid|How many tricks did (\w+))", re.DOTALL)
_TICK = 0.5  # seconds
_LONGEST_RUN = 3600


class Question(NamedTuple):
    """They sort in the order in which they are asked."""

    deal: int  # from 0
    step: int  # 0 for the bids, 1 for the tricks
    turn: int  # from the dealer's left

    @property
    def seat(self) -> int:
        return (self.deal + self.turn) % len(_NAMES)

    @classmethod
    def read(cls, text: str) -> "Question | None":
        if not (found := _QUESTION.search(text)):
            return None
        deal, seat = int(found[1]) - 1, _NAMES.index(found[2] or found[3])
        return cls(deal, int(not found[2]), (seat - deal) % len(_NAMES))


def played(rng: Random, deals: int) -> list[Deal]:
    """Seven bids in ten are made, and no deal's bids add up to its tricks."""
    game = []
    for plan in Rules().schedule(len(_NAMES))[:deals]:
        winners = rng.choices(range(len(_NAMES)), k=plan.cards)
        bids = taken = tuple(map(winners.count, range(len(_NAMES))))
        while sum(bids) == plan.cards:
            bids = tuple(each if rng.random() < 0.7 else rng.randint(0, plan.cards) for each in taken)
        game.append((bids if has_bids(plan.kind) else (), taken))
    return game


@dataclass
class Keeper:
    user: User
    chat: Chat
    game: list[Deal]
    seconds_a_tap: float
    moves_to_private: bool = False  # if a keypad appears there
    is_hasty: bool = False
    sheet: int = 0
    taps: int = 0
    lost: int = 0
    waits: list[float] = field(default_factory=list)
    ready_at: float = 0
    toast: str = ""
    answered: Question = field(default=Question(-1, 0, 0))

    @property
    def keypad(self) -> Message:
        chats = [self.user.private, self.chat] if self.moves_to_private else [self.chat]
        messages = (message for chat in chats for message in reversed(self.user.sees(chat)))
        return next(m for m in messages if any(f"k|{self.sheet}|" in (b.data or "") for b in m.buttons))

    @property
    def asked(self) -> Question | None:
        """The furthest question on view."""
        return max(filter(None, map(Question.read, (self.keypad.text, self.toast))), default=None)

    @property
    def is_done(self) -> bool:
        is_over = "is over" in self.toast + self.keypad.text
        return is_over or (self.asked is not None and self.asked.deal == len(self.game))

    async def act(self, sandbox: Sandbox, app: Kozyr, now: float) -> None:
        asked, keypad = self.asked, self.keypad
        if now < self.ready_at or asked is None or not (asked > self.answered or self.is_hasty):
            return
        figure = str(self.game[asked.deal][asked.step][asked.seat])
        if key := next((b for b in keypad.buttons if b.text.lstrip("⛔") == figure), None):
            tap = self.user.tap(keypad, key)
            await settle(sandbox, app)
            self.toast = (tap.answer and tap.answer.text) or ""
            self.taps += 1
            self.lost += not self.toast.startswith("✓")
            self.waits.append(now - self.ready_at)
            self.answered, self.ready_at = asked, now + self.seconds_a_tap


async def copy(sandbox: Sandbox, app: Kozyr, clock: StoppedClock, keepers: Sequence[Keeper]) -> None:
    """Each opens a sheet, and they all copy their games at once."""

    async def wait(seconds: float) -> None:
        until = clock.time + seconds
        await settle(sandbox, app)
        while clock.time < until:
            clock.set(max(clock.time + 1e-4, min(until, *clock.sleepers.values())))
            await settle(sandbox, app)

    for number, keeper in enumerate(keepers, start=1):
        keeper.user.say(f"/score raspisnoy {', '.join(_NAMES)}", keeper.chat)
        await wait(5)
        keeper.sheet = number
    began = clock.time
    for keeper in keepers:
        keeper.ready_at = began
    while busy := [keeper for keeper in keepers if not keeper.is_done]:
        if clock.time > began + _LONGEST_RUN:
            raise TimeoutError("a keeper is still waiting")
        for keeper in busy:
            await keeper.act(sandbox, app, clock.time)
        await wait(_TICK)


async def is_copied_right(app: Kozyr, keeper: Keeper) -> bool:
    archive = Archive(app.core.database, HOSTED.engines)
    entry = await archive.get(keeper.sheet)
    deals = (await archive.record(entry)).deals if entry else ()
    return [(deal.bids or (), deal.taken) for deal in deals] == keeper.game


async def measure(where: str, sheets: int, seconds_a_tap: float, *, is_hasty: bool) -> None:
    async with simulated(seed=1) as simulation:
        sandbox, app, clock = simulation.sandbox, simulation.app, simulation.clock
        users = [sandbox.add_user(name) for name in _NAMES[:sheets]]
        chat = users[0].private if where == "in private" else sandbox.add_group("Friday", users)
        moves = where == "group, then private"
        keepers = [
            Keeper(user, chat, played(Random(user.id), 36), seconds_a_tap, moves, is_hasty) for user in users
        ]
        for user in users if moves else ():
            user.say("/start")
        began = clock.time
        await copy(sandbox, app, clock, keepers)
        right = sum([await is_copied_right(app, keeper) for keeper in keepers])
    waits = [wait for keeper in keepers for wait in keeper.waits]
    print(
        f"{sheets} at {seconds_a_tap} s a tap, {where}: {(clock.time - began) / 60:.1f} minutes, "
        f"{sum(keeper.taps for keeper in keepers)} taps, {sum(keeper.lost for keeper in keepers)} lost, "
        f"longest wait {max(waits):.1f} s, {sum(wait > 3 for wait in waits)} over 3 s, "
        f"{right} of {sheets} right, {sum(call.status == 429 for call in sandbox.calls)} 429s",
        flush=True,
    )


def main(hasty: bool = False) -> None:
    asyncio.run(measure("in private", 1, 1.5, is_hasty=hasty))
    for sheets, seconds_a_tap in ((1, 1.5), (3, 3)):
        for where in ("group only", "group, then private"):
            asyncio.run(measure(where, sheets, seconds_a_tap, is_hasty=hasty))


if __name__ == "__main__":
    typer.run(main)
