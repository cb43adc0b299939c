"""Friends in a group of their own, who play one short game and remember all that they did and saw."""

import asyncio
import re
from collections import defaultdict
from random import Random
from time import monotonic

from benchmarks.player import Lookout, Player
from benchmarks.promise import Attempt, Sighting, Testimony
from bot.sandbox import Message, Sandbox, Tap
from bot.screens.buttons import HouseRule, Lobby, Press, Setting

_DEAL = re.compile(r"Deal (\d+) (?:of|is)")
_CARD = re.compile("(10|[2-9JQKA])([♤♥♦♧])")
_SUITS = dict(zip("♤♥♦♧", "SHDC", strict=True))
_NAMES = ("Anna", "Anna", "Борис", "<b>Vera</i> & co", "\u3164", "שרה", "😀" * 128, "W" * 128, "ნინო")


class Party:
    def __init__(
        self, sandbox: Sandbox, lookout: Lookout, rng: Random, command: str, people: int, computers: int
    ) -> None:
        self.rng = rng
        users = [sandbox.add_user(rng.choice(_NAMES)) for _ in range(people)]
        self.players = [Player(user, lookout, rng) for user in users]
        self.group = sandbox.add_group(rng.choice(_NAMES), members=users, supergroup=rng.random() < 0.3)
        self.testimony = Testimony(attempts=defaultdict(list))
        self._lookout = lookout
        self._command = command
        self._computers = computers
        self._deals: dict[str, int] = {}  # the deal that each button was shown in
        for chat in (self.group, *(user.private for user in users)):
            lookout.listen(chat, self._see)
        for player in self.players:
            player.on_move.append(self.remember)

    async def play(self) -> None:
        """From the lobby until the group is shown the result."""
        await self._sit_down()
        playing = [asyncio.create_task(player.play()) for player in self.players]
        try:
            await self._lookout.until(self.group, lambda: self.players[0].find("Rematch", self.group), None)
            self.testimony.saw_the_end = True
        finally:
            for task in playing:
                task.cancel()

    def remember(self, tap: Tap) -> None:
        if tap.data in self._deals:
            press = Press.unpack(tap.data)
            attempt = Attempt(monotonic(), self._deals[tap.data], press.turn, press.code, tap)
            self.testimony.attempts[tap.user.id].append(attempt)

    async def _sit_down(self) -> None:
        """With no forced moves and no clock, every move is a tap, and a stuck table stays stuck."""
        host, *guests = self.players
        for player in self.players:
            settings = await player.ask("/settings", "English")
            await player.press(settings, Setting(name="auto_play", value="off").pack())
        lobby = await host.ask(self._command, "Join", self.group)
        join, computer, start = map(lobby.button, ("Join", "Add computer", "Start"))
        self.testimony.game_id = table = Lobby.unpack(join.data or "").table
        await host.press(lobby, HouseRule(table=table, code="clock:0").pack())
        for player in guests:
            await player.press(lobby, join)
        for _ in range(self._computers):
            await host.press(lobby, computer)
        await host.press(lobby, start)

    def _see(self, message: Message) -> None:
        if message.deleted or not (deal := _DEAL.search(message.text)):
            return
        keys = [b.data for b in message.buttons if b.data and b.data.startswith(f"{Press.__prefix__}|")]
        self._deals |= dict.fromkeys(keys, int(deal[1]))
        shown = " ".join([message.text, *(button.text for button in message.buttons)])
        self.testimony.sightings.append(
            Sighting(
                monotonic(),
                viewer=message.receiver.id if message.receiver else message.chat.id,
                deal=int(deal[1]),
                cards=frozenset(rank.replace("10", "T") + _SUITS[s] for rank, s in _CARD.findall(shown)),
                panel_of=Press.unpack(keys[0]).table if keys else None,
            )
        )
