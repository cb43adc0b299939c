"""Many four-player tables in mid-game, the people at them, and how long those people wait."""

import asyncio
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from time import monotonic, time
from typing import cast

from benchmarks.player import Lookout, Player
from bot.core.actor import Actor
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.opening import open_database
from bot.core.settings import Settings
from bot.core.uptime import Uptime
from bot.features.archive.store import archive
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import turns
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import Moment
from bot.features.tables.model.venues import GroupVenue
from bot.features.tables.store.storage import TableStorage
from bot.games import HOSTED
from bot.sandbox import Message, Sandbox, Tap
from engine.tricks.views import SeatView

SEATS = 4
_NAMES = ("Anna", "Boris", "Vera", "Gleb")
_DEAL = re.compile(r"Deal (\d+) of")


@dataclass
class Waits:
    """Seconds from a tap, as the sandbox sees them. Each includes one network round trip."""

    answer: list[float] = field(default_factory=list)
    next_panel: list[float] = field(default_factory=list)
    other_screens: list[float] = field(default_factory=list)  # until a waiting panel or picture is redrawn
    cards: int = 0
    group_calls: int = 0


class Circle:
    """The four players of one table."""

    def __init__(self, sandbox: Sandbox, lookout: Lookout, rng: Random) -> None:
        users = [sandbox.add_user(name) for name in _NAMES]
        self.group = sandbox.add_group("Friday", members=users)
        self.players = [Player(user, lookout, rng, patience=600) for user in users]
        self.waits = Waits()
        self.taps = 0
        self.is_over = False
        self._tapped_at: float | None = None
        self._stale_since: dict[object, float] = {}
        self._pressed = ""
        self._cards = 0
        self._deal = 0
        self._answers: set[asyncio.Task[None]] = set()
        lookout.listen(self.group, self._see_group)
        for player in self.players:
            player.on_move.append(self._tapped)
            lookout.listen(player.user.private, self._see_panel)

    def close_books(self) -> Waits:
        """What is still awaited counts with the time waited so far, so that starving cannot hide."""
        now, waits = monotonic(), self.waits
        if not self.is_over:
            waits.other_screens += [now - since for since in self._stale_since.values()]
            waits.next_panel += [now - self._tapped_at] if self._tapped_at else []
        self.waits = Waits()
        return waits

    def _tapped(self, tap: Tap) -> None:
        self._tapped_at = now = monotonic()
        self._pressed = tap.data
        self.taps += 1
        task = asyncio.create_task(self._time_answer(tap, now))
        self._answers.add(task)
        task.add_done_callback(self._answers.discard)
        code = tap.data.rpartition("|")[2]
        if code.startswith("?"):  # a joker's question changes only the player's own panel
            return
        for player in self.players:
            self._stale_since.setdefault(player.user.private, now)
        if not (code.isdigit() or code.startswith("trump")):
            self._cards += 1
            self.waits.cards += 1
            if self._cards % SEATS == 0:
                self._stale_since.setdefault("table", now)

    async def _time_answer(self, tap: Tap, since: float) -> None:
        await tap.answered(None)
        self.waits.answer.append(monotonic() - since)

    def _see_panel(self, message: Message) -> None:
        self._redrawn(message.chat)
        moves = [button.data for button in message.buttons if button.style]
        if moves and self._pressed not in moves and self._tapped_at:
            self.waits.next_panel.append(monotonic() - self._tapped_at)
            if deal := _DEAL.search(message.text):
                if 0 < self._deal < int(deal[1]):
                    self._stale_since.setdefault("sheet", self._tapped_at)
                self._deal = int(deal[1])
            self._tapped_at = None

    def _see_group(self, message: Message) -> None:
        self.waits.group_calls += 1
        self.is_over |= any("Rematch" in button.text for button in message.buttons)
        if scored := re.search(r"Deal (\d+) is scored", message.text):
            self._deal = max(self._deal, int(scored[1]) + 1)
        self._redrawn("sheet" if scored or not message.buttons else "table")

    def _redrawn(self, screen: object) -> None:
        if (since := self._stale_since.pop(screen, None)) is not None:
            self.waits.other_screens.append(monotonic() - since)


class Crowd:
    def __init__(self, sandbox: Sandbox, tables: int) -> None:
        self._rng = Random(1)
        lookout = Lookout(sandbox)
        self.circles = [Circle(sandbox, lookout, self._rng) for _ in range(tables)]
        self._playing: defaultdict[Circle, list[asyncio.Task[None]]] = defaultdict(list)

    async def seat(self, database: Path, game: str, preset: str, deals_played: range, clock: int = 0) -> None:
        """Write the tables into a database with the bot's own commands; a lobby each would take long.

        No move is automatic, so with no clock every move is somebody's tap.
        """
        settings, rng = Settings(pace=0, max_tables=10**6), self._rng
        async with open_database(database) as db:
            async with db.transaction() as transaction:
                await transaction.run("PRAGMA synchronous = OFF")  # for this connection only
            core = Core(settings, db, Clock(), Uptime(Clock(), 0), rng)
            accounts, tables, past = core.accounts, Tables(core, HOSTED.engines), _Past(core, rng)
            for circle in self.circles:
                await accounts.update(circle.group.id, title="Friday", language="en")
                for user in (player.user for player in circle.players):
                    user.private.state = "open"
                    await accounts.update(
                        user.id, name=user.name, client_language="en", reachable=True, auto_play=False
                    )
                players = [await accounts.person(player.user.id) for player in circle.players]
                new = NewTable(
                    venue=GroupVenue(circle.group.id),
                    game=HOSTED.engines[game],
                    rules=HOSTED.engines[game].presets[preset],
                    clock=clock,
                    host=players[0].id,
                    players=players,
                    computer_names=(),
                )
                started = await tables.lobby.start((await tables.lobby.open(new)).id, Actor(new.host))
                await past.give(started.value, rng.choice(deals_played))

    @property
    def is_seated(self) -> bool:
        return all(player.panel for circle in self.circles for player in circle.players)

    def play(self, seconds_a_decision: float, tables: int | None = None) -> None:
        """Each decision takes from half to one and a half times the given time."""

        def think() -> float:
            return seconds_a_decision * self._rng.uniform(0.5, 1.5)

        for circle in self.circles[:tables]:
            self._playing[circle] += [asyncio.create_task(player.play(think)) for player in circle.players]

    def stop(self) -> None:
        for task in (task for tasks in self._playing.values() for task in tasks):
            task.cancel()

    def close_books(self) -> Waits:
        total = Waits()
        for waits in map(Circle.close_books, self.circles):
            total.answer += waits.answer
            total.next_panel += waits.next_panel
            total.other_screens += waits.other_screens
            total.cards += waits.cards
            total.group_calls += waits.group_calls
        return total


class _Past:
    """One game, played by random moves, whose first deals every table takes for its own.

    Playing each table's would take minutes for a thousand. The deal under way is each table's own shuffle.
    """

    def __init__(self, core: Core, rng: Random) -> None:
        self._database = core.database
        self._storage = TableStorage(HOSTED.engines, core.clock, core.outbox)
        self._moment = Moment(now=0, rng=rng, pace=0)
        self._after_each_deal: list[AnyTable] = []

    async def give(self, table: AnyTable, deals: int) -> None:
        while len(played := self._after_each_deal) < deals:
            played.append(self._play_deal(self._dealt(played[-1]) if played else table))
        if not deals:
            return
        seats = tuple(replace(seat, turn=None) for seat in table.seats)
        past = [replace(table, seats=seats, state=each.state, turns=each.turns) for each in played[:deals]]

        async def save(transaction: Transaction) -> None:
            for each, model in zip(past, played, strict=False):
                movers = tuple(seat.movers for seat in model.seats)
                await archive.save_deal(transaction, each.archived(), each.game.written(each.state), movers)
            await archive.save(transaction, past[-1].archived(), time())
            await self._storage.save(transaction, self._dealt(past[-1]), ())

        await self._database.write(save)

    def _dealt(self, table: AnyTable) -> AnyTable:
        return turns.settle(turns.deal(table, self._moment.rng).value, self._moment).value

    def _play_deal(self, table: AnyTable) -> AnyTable:
        while table.next_deal_at is None:
            index, seat = next((index, seat) for index, seat in enumerate(table.seats) if seat.turn)
            assert seat.turn
            move = self._moment.rng.choice(cast(SeatView, table.view_of(index)).legal)
            table = turns.settle(
                turns.move(table, seat.user, seat.turn.number, move).value, self._moment
            ).value
        return table
