"""The day's deals in a chaos run: one try and one result each, and the same game for the same moves."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import combinations
from random import Random
from typing import Any

from benchmarks.party import Party, Town
from benchmarks.pastime import Pastime, Stage
from benchmarks.promise import books_of, move_breaches
from bot.core.database import Reader
from bot.features.daily.chat.buttons import PlayDaily
from bot.features.daily.model.plan import PLAYER
from bot.features.daily.model.scoring import Run
from bot.features.daily.store import runs
from bot.features.tables.chat.buttons import Menu, PanelKey
from bot.sandbox import Button, Message
from engine.chinese.notation import read_placement

_GAMES = ("raspisnoy", "chinese")  # Joker's would keep the one worker busy for minutes
_HABITS = 2  # ways of choosing a move
_START_AGAIN_SECONDS = 10


def zone_at_noon() -> str:
    """For the host, so that the day does not end during a run."""
    return f"UTC{12 - datetime.now(UTC).hour:+03}:00"


@dataclass(frozen=True)
class Try:
    """What the bot has on file of one person's day."""

    games: Sequence[int]  # all in which they have had a seat
    runs: Sequence[Run]
    deals: Sequence[Any]  # as in the record

    def breaches(self) -> Iterator[str]:
        if len(self.games) != 1:
            yield f"repeated: one person had the tables {self.games}"
        points = tuple(deal.points[PLAYER] for deal in self.deals)
        if [(run.is_finished, run.points) for run in self.runs] != [(True, points)]:
            yield f"miscounted: the deals gave {points}, and the day has {self.runs}"

    def differences(self, other: "Try") -> Iterator[str]:
        for number, (own, theirs) in enumerate(zip(self.deals, other.deals, strict=True), start=1):
            if _cards(own) != _cards(theirs):
                yield f"unequal: deal {number} had other cards in game {other.games[0]}"
            elif _own_moves(own) == _own_moves(theirs) and own != theirs:
                yield f"unequal: deal {number} went otherwise in game {other.games[0]}, after the same moves"

    def count_played_alike(self, other: "Try") -> int:
        return sum(_own_moves(a) == _own_moves(b) for a, b in zip(self.deals, other.deals, strict=True))


class SameDeals(Pastime):
    """Two people at a time play one game by one habit, and later others come to the same positions."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._solvers: list[_Solver] = []

    async def take_up(self, number: int, rng: Random) -> None:
        game, habit = _GAMES[number % len(_GAMES)], number // len(_GAMES) % _HABITS
        twins = [_Solver(self._stage.town, rng, game, habit) for _ in range(2)]
        async with asyncio.TaskGroup() as tasks:
            for solver in twins:
                tasks.create_task(self._stage.see_through(solver))
        for solver in twins:
            if solver.is_over:
                await solver.await_result()
                self._solvers.append(solver)

    async def breaches(self, reader: Reader) -> list[str]:
        found: list[str] = []
        tries: dict[str, list[Try]] = {game: [] for game in _GAMES}
        for solver in self._solvers:
            user = solver.players[0].user.id
            games = await reader.column("SELECT game_id FROM players WHERE user = :user", user=user)
            if (books := await books_of(reader, min(games, default=0))) is None:
                found.append(f"daily games {games}: stuck: the game did not finish")
                continue
            days = await reader.column("SELECT day FROM daily_runs WHERE user = :user", user=user)
            own_runs = [run for day in days if (run := await runs.of_user(reader, day, user))]
            tries[solver.game].append(own := Try(games, own_runs, books.record.deals))
            broken = (*own.breaches(), *move_breaches(solver.testimony_at(min(games)), books))
            found += [f"daily game {games[0]}: {each}" for each in broken]
            self.figures["daily games"] += 1
        for one, other in (pair for alike in tries.values() for pair in combinations(alike, 2)):
            found += [f"daily game {one.games[0]}: {each}" for each in one.differences(other)]
            self.figures["pairs of daily deals with the same moves"] += one.count_played_alike(other)
        return found


class _Solver(Party):
    """Taps Start twice, once more as the game goes on, and once after it."""

    def __init__(self, town: Town, rng: Random, game: str, habit: int) -> None:
        super().__init__(town, rng, ["Solver"], has_app=False)
        self.game = game
        self._habit = habit
        self._player = self.players[0]
        self._player.choose = self._choose

    async def _sit_down(self) -> None:
        self._front = await self._player.ask("/daily", "Start")
        await asyncio.gather(self._start(), self._start())

    async def _until_the_end(self) -> None:
        await asyncio.sleep(self.rng.uniform(0, _START_AGAIN_SECONDS))
        await self._start()
        await self._until_offered("Your result", "Share")

    async def await_result(self) -> None:
        """It comes once the three levels have played the seat too, and nothing is shown meanwhile."""
        await self._until_offered("Share")
        await self._start()

    async def _until_offered(self, *labels: str) -> None:
        """Start also draws the panel anew, which would hide a stuck one. So only a block earns more taps."""
        while not await self._lookout.until(
            self._player.user.private, lambda: any(map(self._player.find, labels)), _START_AGAIN_SECONDS
        ):
            if self.left_at:
                await self._start()

    async def _start(self) -> None:
        await self._player.press(self._front, PlayDaily(game=self.game).pack())

    def _choose(self, keys: Sequence[Button]) -> Button:
        """By the keys alone, so that the same position gets the same move."""
        return Random(f"{self._habit} {[_code(key) for key in keys]}").choice(keys)

    def _table_of(self, message: Message) -> int | None:
        menus = (key.data for key in message.buttons if key.data and key.text == "☰")
        return next((Menu.unpack(data).table for data in menus), None)


def _code(key: Button) -> str:
    data = key.data or ""
    return PanelKey.unpack(data).code if data.startswith(f"{PanelKey.__prefix__}|") else key.text


def _cards(deal: Any) -> object:
    if hasattr(deal, "placements"):
        return {
            (each.seat, *sorted((*read_placement(each.move).cards, *each.discards)))
            for each in deal.placements
        }
    return deal.hands, deal.turned


def _own_moves(deal: Any) -> object:
    if hasattr(deal, "placements"):
        return [each for each in deal.placements if each.seat == PLAYER]
    plays = [play for play in deal.plays if play[:2] in deal.hands[PLAYER]]
    return deal.bids and deal.bids[PLAYER], plays
