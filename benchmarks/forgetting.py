"""/forget in a chaos run: once confirmed it is carried through, and the others keep their results."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase
from typing import Any, TypeAlias

from benchmarks.mischief import LONGEST_DELAY
from benchmarks.party import Friends
from benchmarks.pastime import Pastime, Stage
from bot.core.database import Reader
from bot.features.exports.store import own_rows

Rows: TypeAlias = Sequence[tuple[Any, ...]]

_GAME = "/raspisnoy quick max_cards=1 specials=misere", 3, 0
_BEING_ERASED = "SELECT 1 FROM users WHERE id = :user AND erasure"
_OTHERS = (
    "SELECT user, seat, place, total, tally FROM results WHERE game_id = :game AND user NOT IN (0, :user)",
    "SELECT user, games, mu, sigma, change FROM ratings WHERE game_id = :game AND user != :user",
    "SELECT * FROM players WHERE game_id = :game AND user != :user",
    "SELECT status, sheet, ended_at FROM games WHERE id = :game",
    "SELECT * FROM deals WHERE game_id = :game",
)


@dataclass(frozen=True)
class Request:
    user: int
    name: str  # which nobody else has
    game: int  # played with friends
    others: Rows  # what the friends had of it before

    def breaches(self, traces: Sequence[str], others: Rows) -> Iterator[str]:
        if traces:
            yield f"remembered: in {', '.join(traces)}"
        if changed := set(self.others) ^ set(others):
            yield f"harmed: the friends' game {self.game} differs in {changed}"


class Forgetting(Pastime):
    """One of three friends has played with them, and written down a game in private."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._requests: list[Request] = []

    async def take_up(self, number: int, rng: Random) -> None:
        friends, ambush = Friends(self._stage.town, rng, *_GAME, has_app=True), self._stage.ambush
        player = rng.choice(friends.players)
        user = player.user
        user.name = "Zen" + "".join(rng.choices(ascii_lowercase, k=10))
        await self._stage.see_through(friends)
        if not friends.is_over:
            return
        await asyncio.sleep(LONGEST_DELAY)  # they may have blocked the bot for a while
        await player.ask(f"/score raspisnoy 12.03.2011 {user.name} 412, Granny 230", "Note")
        [game] = friends.testimonies
        others = [row for sql in _OTHERS for row in await ambush.peek(sql, game=game, user=user.id)]
        question = await player.ask("/forget", "Yes")
        await asyncio.sleep(LONGEST_DELAY)  # a message that came again after it would begin a new account
        async with ambush.during("an erasure", _BEING_ERASED, user=user.id):
            await player.press(question, question.button("Yes"))
        await ambush.until(f"SELECT 1 WHERE NOT EXISTS ({_BEING_ERASED})", user=user.id)
        self._requests.append(Request(user.id, user.name, game, others))
        self.figures["people forgotten"] += 1

    async def breaches(self, reader: Reader) -> list[str]:
        found = []
        for request in self._requests:
            ids = {"game": request.game, "user": request.user}
            others = [tuple(row) for sql in _OTHERS for row in await reader.all(sql, **ids)]
            traces = await traces_of(reader, request.user, request.name)
            found += [f"user {request.user}: {each}" for each in request.breaches(traces, others)]
        return found


async def traces_of(reader: Reader, user: int, name: str) -> list[str]:
    """The tables with a row of theirs, or with their name anywhere."""
    found = {table for table, rows in (await own_rows(reader, user)).items() if rows}
    for table, column in (("players", "user"), ("games", "chat")):
        if await reader.value(f"SELECT 1 FROM {table} WHERE {column} = :user", user=user):
            found.add(table)
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    for table, column in await reader.all(columns):
        if await reader.value(
            f'SELECT 1 FROM {table} WHERE instr(lower("{column}"), :name)', name=name.lower()
        ):
            found.add(table)
    return sorted(found)
