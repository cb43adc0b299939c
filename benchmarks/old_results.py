"""/import in a chaos run: a file's games are all there or none are, and never twice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import TypeAlias

from benchmarks.ambush import Ambush
from benchmarks.pastime import Pastime, Stage
from benchmarks.player import Lookout, Player
from bot.core.database import Reader
from bot.features.imports.chat.buttons import TakeBack
from bot.sandbox import Message
from bot.sandbox.wire import Upload

Totals: TypeAlias = tuple[int, ...]  # of one game, by seat

_GAMES = 250  # which go in, and out, in three commits
_PATIENCE = 3  # seconds
_READING_PATIENCE = 20  # a file is read by a process that has to start first
_HALF_DONE = (
    "SELECT 1 FROM imports JOIN imported_games ON import_id = imports.id JOIN games ON games.id = game_id "
    "WHERE NOT is_whole AND chat = :chat LIMIT 1"
)
_COUNT_AT_REST = f"SELECT (SELECT count(*) FROM games WHERE chat = :chat) WHERE NOT EXISTS ({_HALF_DONE})"


@dataclass(frozen=True)
class Look:
    """At the database after a tap, once the bot had nothing half done."""

    games: int
    promised: int | None  # by the bot's answer, if one came


@dataclass
class Ledger:
    """One person's file, and what became of it."""

    chat: int
    games: Sequence[Totals]
    is_taken_back: bool
    looks: list[Look] = field(default_factory=list)

    def breaches(self, kept: Sequence[Totals]) -> Iterator[str]:
        for look in self.looks:
            if look.games not in (0, len(self.games)):
                yield f"torn: {look.games} games of the file's {len(self.games)} were on file"
            elif look.promised not in (None, look.games):
                yield f"lost: the bot's answer meant {look.promised} games, and {look.games} were on file"
        wanted, found = Counter(() if self.is_taken_back else self.games), Counter(kept)
        if missing := wanted - found:
            yield f"lost: {missing.total()} games are missing at the end"
        if extra := found - wanted:
            yield f"repeated: {extra.total()} games too many are on file at the end"


class OldResults(Pastime):
    """Each imports a file and sends it again. Every other one then takes it back."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._ledgers: list[Ledger] = []

    async def take_up(self, number: int, rng: Random) -> None:
        player = self._stage.newcomer("Historian", rng)
        games = [(rng.randrange(500), rng.randrange(-500, 0)) for _ in range(_GAMES)]
        ledger = Ledger(player.user.id, games, is_taken_back=number % 2 == 0)
        historian = _Historian(player, self._stage.town.lookout, self._stage.ambush, ledger)
        await historian.bring_in()
        if ledger.is_taken_back:
            await historian.take_back()
        self._ledgers.append(ledger)
        self.figures.update({"files imported": 1, "of them taken back": int(ledger.is_taken_back)})

    async def breaches(self, reader: Reader) -> list[str]:
        sql = (
            "SELECT id, total FROM games LEFT JOIN results ON game_id = id "
            "WHERE games.chat = :chat ORDER BY id, seat"
        )
        found = []
        for ledger in self._ledgers:
            kept: dict[int, Totals] = {}
            for game, total in await reader.all(sql, chat=ledger.chat):
                kept[game] = (*kept.get(game, ()), total)
            found += [f"import in chat {ledger.chat}: {each}" for each in ledger.breaches([*kept.values()])]
        return found


class _Historian:
    """The first try at each thing is ambushed."""

    def __init__(self, player: Player, lookout: Lookout, ambush: Ambush, ledger: Ledger) -> None:
        self._player = player
        self._chat = player.user.private
        self._lookout = lookout
        self._ambush = ambush
        self._ledger = ledger

    async def bring_in(self) -> None:
        preview = await self._send_file()
        async with self._ambush.during("an import", _HALF_DONE, chat=self._chat.id):
            await self._accept(preview)
        while not await self._look(preview, "Imported", _GAMES):
            await self._accept(preview := await self._send_file())
        await self._accept(preview := await self._send_file())
        await self._look(preview, "Imported", _GAMES)

    async def take_back(self) -> None:
        listing, sure = await self._list_imports()
        async with self._ambush.during("taking an import back", _HALF_DONE, chat=self._chat.id):
            await self._player.press(listing, sure)
        while await self._look(listing, "Taken back", 0) and not self._was_told(listing, "Taken back"):
            await self._player.press(listing, sure)

    async def _send_file(self) -> Message:
        """Until a preview comes. A kill loses a file that is being read."""
        days = (date(2011, 1, 1) + timedelta(days) for days in range(_GAMES))
        lines = (f"{day},{anna},{boris}" for day, (anna, boris) in zip(days, self._ledger.games, strict=True))
        file, earlier = Upload("club.csv", "\n".join(["Date,Anna,Boris", *lines]).encode()), self._previews()
        while True:
            self._player.user.say("/import raspisnoy", document=file)
            if new := await self._lookout.until(
                self._chat, lambda: self._previews() - earlier, _READING_PATIENCE
            ):
                return new.pop()

    def _previews(self) -> set[Message]:
        return {
            each for each in self._player.user.sees() if any(key.text == "Cancel" for key in each.buttons)
        }

    async def _accept(self, preview: Message) -> None:
        """Whatever it offers. With nothing new, it has no such button."""
        if accept := next((key for key in preview.buttons if "✅" in key.text), None):
            await self._player.press(preview, accept)

    async def _list_imports(self) -> tuple[Message, str]:
        """The list, and what Yes would carry after a tap on the import."""
        while (listing := self._player.find("↩️ 1")) is None:
            invitation = await self._player.ask("/import", "Earlier imports")
            await self._player.press(invitation, invitation.buttons[-1])
            await self._lookout.until(self._chat, lambda: self._player.find("↩️ 1"), _PATIENCE)
        import_id = TakeBack.unpack(listing.button("↩️ 1").data or "").import_id
        return listing, TakeBack(import_id=import_id, is_sure=True).pack()

    async def _look(self, message: Message, answer: str, meaning: int) -> int:
        """How many games are on file. If the message gives this answer, they must be `meaning`."""
        is_told = await self._lookout.until(self._chat, lambda: self._was_told(message, answer), _PATIENCE)
        [(games,)] = await self._ambush.until(_COUNT_AT_REST, chat=self._chat.id)
        self._ledger.looks.append(Look(games, meaning if is_told else None))
        return int(games)

    @staticmethod
    def _was_told(message: Message, answer: str) -> bool:
        return answer in message.text
