"""People in a group of their own, in the chat and in the app, who remember all that they did and saw."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from time import monotonic

from aiohttp import ClientSession
from yarl import URL

from benchmarks.phone import Phone
from benchmarks.player import Lookout, Player
from benchmarks.promise import Sighting, Tapped, Testimony, cards_in
from bot.features.home.chat.buttons import Setting
from bot.features.tables.chat.buttons import HouseRule, Lobby, PanelKey
from bot.sandbox import Message, Sandbox, Tap, User

_DEAL = re.compile(r"Deal (\d+) (?:of|is)")
_NAMES = ("Anna", "Anna", "Борис", "<b>Vera</i> & co", "\u3164", "שרה", "😀" * 128, "W" * 128, "ნინო")
_WAIT_FOR_APP_SECONDS = 2  # before someone whose app is open taps a panel with keys all the same


@dataclass(frozen=True)
class Town:
    """What all the parties of a run share."""

    sandbox: Sandbox
    lookout: Lookout
    http: ClientSession  # to the app


class Party(ABC):
    """Every other one plays in the app, some with two copies open. One more member may watch there."""

    def __init__(self, town: Town, rng: Random, names: Sequence[str], *, has_app: bool) -> None:
        self.rng = rng
        self.testimonies: dict[int, Testimony] = {}  # by table
        self.left_at: dict[int, float] = {}
        self.is_over = False
        self._lookout = town.lookout
        self._deals: dict[str, int] = {}  # the deal that each button was shown in
        users, watcher = [town.sandbox.add_user(name) for name in names], town.sandbox.add_user("Watcher")
        self.players = [Player(user, town.lookout, rng) for user in users]
        self.group = town.sandbox.add_group(
            rng.choice(_NAMES), [*users, watcher], supergroup=rng.random() < 0.3
        )
        in_app = [user for user in users[::2] for _ in range(rng.choice([1, 1, 2]))]
        self.phones = [
            Phone(user, town.http, rng, self.testimony_at, user is watcher)
            for user in (*in_app, watcher)
            if has_app
        ]
        for chat in (self.group, *(user.private for user in users)):
            town.lookout.listen(chat, self._see)
        for player in self.players:
            player.on_move.append(self.remember)

    async def play(self) -> None:
        """With no forced moves and no time-outs, every move is somebody's, and stuck stays stuck."""
        for player in self.players:
            settings = await player.ask("/settings", "English")
            await player.press(settings, Setting(name="auto_play", value="off").pack())
        await self._sit_down()
        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(each.play(partial(self._think, each))) for each in self.players]
            playing += [tasks.create_task(self._open_app(phone)) for phone in self.phones]
            await self._until_the_end()
            for task in playing:
                task.cancel()
        self.is_over = True
        for testimony in self.testimonies.values():
            testimony.saw_the_end = True

    def testimony_at(self, table: int) -> Testimony:
        if table not in self.testimonies:
            self.testimonies[table] = Testimony(defaultdict(list), game_id=table, left_at=self.left_at)
        return self.testimonies[table]

    def remember(self, tap: Tap) -> None:
        if tap.data in self._deals:
            press = PanelKey.unpack(tap.data)
            attempt = Tapped(monotonic(), self._deals[tap.data], press.turn, press.code, tap)
            self.testimony_at(press.table).attempts[tap.user.id].append(attempt)

    @abstractmethod
    async def _sit_down(self) -> None: ...

    @abstractmethod
    async def _until_the_end(self) -> None: ...

    @abstractmethod
    def _table_of(self, message: Message) -> int | None: ...

    def _think(self, player: Player) -> float:
        return _WAIT_FOR_APP_SECONDS * any(each.user is player.user and each.is_open for each in self.phones)

    async def _open_app(self, phone: Phone) -> None:
        """The watcher follows the first player's link."""
        player = next((each for each in self.players if each.user is phone.user), self.players[0])
        await self._lookout.until(player.user.private, partial(_linked_table, player.user), None)
        await phone.run(_linked_table(player.user) or 0)

    def _see(self, message: Message) -> None:
        if (
            message.deleted
            or not (deal := _DEAL.search(message.text))
            or not (table := self._table_of(message))
        ):
            return
        keys = [b.data for b in message.buttons if b.data and b.data.startswith(f"{PanelKey.__prefix__}|")]
        self._deals |= dict.fromkeys(keys, int(deal[1]))
        self.testimony_at(table).sightings.append(
            Sighting(
                monotonic(),
                viewer=message.receiver.id if message.receiver else message.chat.id,
                deal=int(deal[1]),
                cards=cards_in(" ".join([message.text, *(button.text for button in message.buttons)])),
                panel_of=PanelKey.unpack(keys[0]).table if keys else None,
            )
        )


class Friends(Party):
    """They play one short game."""

    def __init__(
        self, town: Town, rng: Random, command: str, people: int, computers: int, *, has_app: bool
    ) -> None:
        super().__init__(town, rng, [rng.choice(_NAMES) for _ in range(people)], has_app=has_app)
        self._command = command
        self._computers = computers
        self._table = 0

    def testimony_at(self, table: int) -> Testimony:
        """All that they are shown counts against their one table."""
        return super().testimony_at(self._table)

    async def _sit_down(self) -> None:
        host, *guests = self.players
        lobby = await host.ask(self._command, "Join", self.group)
        join, computer, start = map(lobby.button, ("Join", "Add computer", "Start"))
        self._table = Lobby.unpack(join.data or "").table
        await host.press(lobby, HouseRule(table=self._table, code="clock:0").pack())
        for player in guests:
            await player.press(lobby, join)
        for _ in range(self._computers):
            await host.press(lobby, computer)
        await host.press(lobby, start)

    async def _until_the_end(self) -> None:
        await self._lookout.until(self.group, lambda: self.players[0].find("Rematch", self.group), None)

    def _table_of(self, message: Message) -> int:
        return self._table


def _linked_table(user: User) -> int | None:
    addresses = (button.web_app for message in reversed(user.sees()) for button in message.buttons)
    queries = (URL(address).query for address in addresses if address)  # Home and a lobby name no table
    return next((int(query["table"]) for query in queries if "table" in query), None)
