"""Live sheets in the database, and what each event adds to it in the same transaction."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from bot.core.clock import Clock
from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.core.outbox import Outbox
from bot.core.write_path import DamagedError
from bot.features.archive.store import archive, games
from bot.features.house_rules.commands import saved
from bot.features.house_rules.store import remembered as stored_rules
from bot.features.sheets.model.entries import Entry
from bot.features.sheets.model.events import (
    ClientEvent,
    EntryAdded,
    Event,
    Forgotten,
    PeopleChanged,
    Renumbered,
    Reopened,
    Rescored,
    RulesChanged,
    RulesSaved,
    Started,
)
from bot.features.sheets.model.form import Form
from bot.features.sheets.model.sheet import LiveSheet, SheetHeader, add_up
from bot.features.sheets.store import rows
from engine.errors import RuleError
from engine.game import AnyGame

_IN_USE_SECONDS = 14 * 86_400  # sheets never expire, so abandoned ones must not fill the bot for good


class SheetStorage:
    noun = "Game"

    def __init__(
        self,
        engines: Mapping[str, AnyGame],
        forms: Mapping[str, Form],
        clock: Clock,
        outbox: Outbox,
        most_open: int,
    ) -> None:
        self._most_open = most_open
        self._engines = engines
        self._forms = forms
        self._clock = clock
        self._outbox = outbox

    async def load(self, reader: Reader, sheet_id: int) -> LiveSheet | None:
        if (row := await rows.load(reader, sheet_id)) is None:
            return None
        texts = await rows.entries(reader, sheet_id)
        try:
            game = self._engines[row["game"]]
            header = codec(SheetHeader).validate_json(row["header"])
            entries = tuple(codec(Entry).validate_json(texts[number]) for number in range(len(texts)))
            paper = add_up(game, self._forms[game.name], header, entries)
            if header.started and row["state"] == "closed":
                paper = replace(paper, recorded=archive.read_sheet(game, row["sheet"]))
            elif header.started:
                paper.check()
        except Exception:
            raise DamagedError from None
        return LiveSheet(
            id=sheet_id,
            chat=row["chat"],
            topic=row["topic"],
            header=header,
            entries=entries,
            ended_at=row["ended_at"],
            paper=paper,
        )

    async def save(self, transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]) -> None:
        if not (kinds := {type(event) for event in events if not isinstance(event, ClientEvent)}):
            return
        if Reopened in kinds and not sheet.header.tournament:
            await require_no_other(transaction, sheet)
            await self.require_room(transaction)
            await games.refile(transaction, sheet.id, sheet.chat, sheet.topic, sheet.number)
        await _save_rows(transaction, sheet, events)
        if not sheet.header.started:
            return
        if kinds & {Started, EntryAdded, PeopleChanged, Forgotten}:
            await self._archive(transaction, sheet, kinds)
        if kinds & {Started, RulesChanged} and not sheet.header.tournament:
            _, clock = await stored_rules.remembered(transaction, sheet.chat, sheet.game)
            await stored_rules.remember(transaction, sheet.chat, sheet.game, sheet.paper.rules, clock)

    async def _archive(self, transaction: Transaction, sheet: LiveSheet, kinds: Set[type[Event]]) -> None:
        entry, now, is_play = sheet.archived(), self._clock.now(), bool(kinds & {Started, EntryAdded})
        if sheet.is_reopened:
            last = await archive.Archive(transaction, self._engines).get(sheet.id)
            assert last is not None
            await archive.save(transaction, sheet.last_result(last), now, is_play=is_play)
            seats = [sheet.header.last_result_seats.index(seat) for seat in sheet.first_seats]
            await archive.save_reopened(transaction, entry, seats, _scored_deals(sheet))
            return
        await archive.save(transaction, entry, now, is_play=is_play)
        # What was scored while it was reopened reaches the archive only with the entry that finishes it.
        if Rescored in kinds or (is_play and sheet.header.last_result_seats and not sheet.paper.recorded):
            await archive.replace_deals(transaction, entry, _scored_deals(sheet))

    async def require_room(self, reader: Reader) -> None:
        if await rows.count_in_use(reader, self._clock.now() - _IN_USE_SECONDS) >= self._most_open:
            raise RuleError("keeper-bot-is-full", most=self._most_open)

    async def set_aside(self, transaction: Transaction, sheet_id: int) -> None:
        await rows.set_aside(transaction, sheet_id)
        await games.stop_damaged(transaction, self._outbox, sheet_id, self._clock.now(), "keeper-damaged")


def _scored_deals(sheet: LiveSheet) -> list[object]:
    scored = zip(sheet.paper.layout.written, sheet.paper.score.rows, strict=True)
    return [replace(deal, points=row.points) for deal, row in scored]


async def require_no_other(reader: Reader, sheet: LiveSheet) -> None:
    if await rows.has_another(reader, sheet.id, sheet.chat, sheet.topic, sheet.header.keeper):
        raise RuleError("keeper-exists")


async def _save_rows(transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]) -> None:
    header = codec(SheetHeader).dump_json(sheet.header).decode()
    await rows.save(transaction, sheet.id, is_open=sheet.is_open, keeper=sheet.header.keeper, header=header)
    changed: dict[int, Entry] = {}
    for event in events:
        match event:
            case EntryAdded(index):
                changed[index] = sheet.entries[index]
            case RulesSaved(name):
                _, clock = await stored_rules.remembered(transaction, sheet.chat, sheet.game)
                await saved.save(transaction, sheet.chat, name, sheet.game, sheet.paper.rules, clock)
            case Forgotten() | Renumbered():
                changed = dict(enumerate(sheet.entries))
    texts = {number: codec(Entry).dump_json(entry).decode() for number, entry in changed.items()}
    await rows.save_entries(transaction, sheet.id, texts)
    authors = {entry.author for entry in changed.values() if entry.author}
    await rows.save_users(transaction, sheet.id, sheet.users | authors)
