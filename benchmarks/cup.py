"""A party that plays a whole tournament."""

import asyncio
import re
from functools import partial
from random import Random

from benchmarks.cup_promise import CupTestimony
from benchmarks.party import Party, Town
from bot.features.tables.chat.buttons import Menu
from bot.features.tournaments.chat.buttons import EntryKey, OrganiserKey
from bot.sandbox import Chat, Message

_CLOCK = 170  # longer than a run waits for a table that is stuck
_CHAMPION = re.compile(r"The champion is (.+)!")
_POINTS = re.compile(r"Points: (\d+(?:\.\d+)?)")


class Cup(Party):
    def __init__(self, town: Town, rng: Random, game: str, people: int, rounds: int, has_final: bool) -> None:
        super().__init__(town, rng, [f"Player {number + 1}" for number in range(people)], has_app=True)
        self._command = f"/tournament {game} rounds={rounds} clock={_CLOCK}{' final' * has_final}"
        self._tables: dict[Message, int] = {}  # a finished panel no longer names its own
        self.testimony = CupTestimony(
            names={player.user.id: player.user.name for player in self.players},
            rounds=rounds,
            has_final=has_final,
            tables=self.testimonies,
            left_at=self.left_at,
        )
        for chat in (self.group, *(player.user.private for player in self.players)):
            town.lookout.listen(chat, self._hear_result)

    async def _sit_down(self) -> None:
        organiser = self.players[0]
        overview = await organiser.ask(self._command, "Join", self.group)
        join = overview.button("Join")
        self.testimony.tournament = tournament = EntryKey.unpack(join.data or "").tournament
        for player in self.players:
            await player.press(overview, join)
        start = OrganiserKey(tournament=tournament, do="start").pack()
        await asyncio.gather(*(organiser.press(overview, start) for _ in range(2)))

    async def _until_the_end(self) -> None:
        """Until the group has been told the champion, and so has everyone who stayed."""
        await self._lookout.until(self.group, partial(self._has_heard, self.group), None)
        for user in (player.user for player in self.players if player.user.id not in self.left_at):
            await self._lookout.until(user.private, partial(self._has_heard, user.private), None)
        self.testimony.saw_the_end = True

    def _has_heard(self, chat: Chat) -> bool:
        return any(_CHAMPION.search(message.text) for message in chat.messages.values())

    def _hear_result(self, message: Message) -> None:
        if champion := _CHAMPION.search(message.text):
            self.testimony.champions.add(champion[1].strip("\u2068\u2069"))
            if points := _POINTS.search(message.text):
                self.testimony.points[message.chat.id] = float(points[1])

    def _table_of(self, message: Message) -> int | None:
        for data in (button.data or "" for button in message.buttons):
            if data.startswith(f"{Menu.__prefix__}|"):
                self._tables[message] = Menu.unpack(data).table
        return self._tables.get(message)
