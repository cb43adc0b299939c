"""Retrying a mistake. Nothing here ever writes to a player: a puzzle that is due waits to be asked for."""

from dataclasses import replace
from functools import partial

from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.features.coach import store
from bot.features.coach.commands.reviews import Reviews
from bot.features.coach.model.material import Posed
from bot.features.coach.model.puzzle import Puzzle, answered
from bot.features.tables.commands.computer_pool import ComputerPool
from engine.errors import RuleError
from engine.game import Move
from engine.review import retried


class PuzzleGoneError(RuleError):
    """Or it is somebody else's."""

    def __init__(self) -> None:
        super().__init__("puzzle-gone")


class Puzzles:
    def __init__(self, core: Core, reviews: Reviews, computers: ComputerPool) -> None:
        self._database = core.database
        self._clock = core.clock
        self._reviews = reviews
        self._computers = computers
        self._answering = Locks()  # by user, so that quick taps take one worker between them

    async def count_due(self, user: int) -> int:
        return await store.count_due(self._database, user, self._clock.now())

    async def next_due(self, user: int, game_id: int = 0) -> int | None:
        """From that game, while it has any."""
        return await store.next_due(self._database, user, self._clock.now(), game_id)

    async def get(self, puzzle_id: int, user: int) -> Posed:
        if (puzzle := await store.puzzle(self._database, puzzle_id, user)) is None:
            raise PuzzleGoneError
        return await self._reviews.posed(puzzle)

    async def place_of(self, puzzle: Puzzle) -> tuple[int, int]:
        """Its number among its game's, from the costliest at 0, and how many those are."""
        return await store.place_of(self._database, puzzle)

    async def save_draft(self, posed: Posed, draft: str) -> None:
        async with self._database.transaction(synced=False) as transaction:
            await store.save_try(transaction, posed.puzzle, replace(posed.puzzle, draft=draft))

    async def answer(self, posed: Posed, move: Move | None) -> None:
        """None gives up, which counts as a miss. A move against the rules is only refused."""
        puzzle, game = posed.puzzle, posed.entry.game
        if move is not None:
            game.apply(posed.moment.state, puzzle.seat, move)
        async with self._answering(puzzle.user):
            if (stored := await store.puzzle(self._database, puzzle.id, puzzle.user)) is None:
                raise PuzzleGoneError
            if stored.turn != puzzle.turn:  # the first of two answers stands
                return
            work = partial(retried, game, posed.moment.decision, puzzle.better, move)
            retry = await self._computers.in_spare_time(puzzle.user, work)
            async with self._database.transaction() as transaction:
                await store.save_try(transaction, puzzle, answered(puzzle, retry, self._clock.now()))
