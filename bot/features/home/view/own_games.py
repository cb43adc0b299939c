"""A person's open tables and sheets, in whatever chat they stand."""

import math
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.core import Core
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.waiting import awaited_turn, seconds_left
from engine.errors import RuleError

Kind: TypeAlias = Literal["table", "sheet", "lesson"]
State: TypeAlias = Literal["your-turn", "away", "lobby", "playing", "scoring", "paused"]

_MOST_PRESSING_FIRST: tuple[State, ...] = ("your-turn", "away", "lobby", "playing", "scoring", "paused")


@dataclass(frozen=True, kw_only=True)
class OwnGame:
    id: int
    kind: Kind
    game: str
    state: State  # `away` if the computer has their seat; a sheet is `scoring`, or `lobby` until it starts
    club: str  # the title of its group, if it stands in one
    names: tuple[str, ...]  # at a table, everyone else's
    deal: int  # the one under way; 0 before the first
    deals: int
    seconds_left: float | None = None  # for their own move, if there is a clock
    is_clock_running: bool = False  # it starts when the turn is first shown
    is_daily: bool = False

    @property
    def waits_for_me(self) -> bool:
        return self.state == "your-turn"


class OwnGames:
    def __init__(self, core: Core, tables: Tables, sheets: Sheets) -> None:
        self._accounts = core.accounts
        self._uptime = core.uptime
        self._tables = tables
        self._sheets = sheets

    async def of(self, user: int) -> list[OwnGame]:
        """Those that wait for the user come first, the shortest time left ahead. Otherwise the newest do."""
        tables = [table for table in await self._tables.of_user(user) if user in table.players]
        sheets = [sheet for sheet in await self._sheets.of_user(user) if await self._is_in(sheet.chat, user)]
        games = [await self._table(table, user) for table in tables]
        games += [await self._sheet(sheet) for sheet in sheets if sheet.names]
        return sorted(games, key=_urgency)

    async def _table(self, table: AnyTable, user: int) -> OwnGame:
        own, turn = table.seat_of(user), awaited_turn(table, user)
        deals = _length(table) if table.has_started else 0
        deal = len(table.sheet.rows) + 1 if table.has_started else 0
        return OwnGame(
            id=table.id,
            kind="lesson" if table.venue.is_lesson else "table",
            game=table.game.name,
            state=_state(table, user),
            club=await self._club(table.venue.chat),
            names=tuple(seat.name for seat in table.seats if seat is not own),
            deal=deal,
            deals=max(deal, deals),  # a fantasy is a deal beyond those planned
            seconds_left=seconds_left(turn, self._uptime.now()) if turn and turn.limit else None,
            is_clock_running=bool(turn and turn.limit and turn.is_on_the_clock),
            is_daily=table.venue.is_daily,
        )

    async def _sheet(self, sheet: LiveSheet) -> OwnGame:
        has_started = sheet.header.started
        return OwnGame(
            id=sheet.id,
            kind="sheet",
            game=sheet.game.name,
            state="scoring" if has_started else "lobby",
            club=await self._club(sheet.chat),
            names=sheet.names,
            deal=sheet.current.number if has_started else 0,
            deals=sheet.paper.layout.length if has_started else 0,
        )

    async def _club(self, chat: int) -> str:
        return (await self._accounts.group(chat)).title if chat < 0 else ""

    async def _is_in(self, chat: int, user: int) -> bool:
        """Whoever leaves a group gives up their seats there, but keeps their column on a sheet."""
        try:
            await self._tables.departures.require_in(chat, user)
        except RuleError:
            return False
        return chat < 0 or chat == user


def _state(table: AnyTable, user: int) -> State:
    if table.status == "lobby":
        return "lobby"
    if table.status == "paused":
        return "paused"
    if table.seat_of(user).away:
        return "away"
    return "your-turn" if awaited_turn(table, user) else "playing"


def _length(table: AnyTable) -> int:
    return table.deal_source.length or table.game.length(table.rules, len(table.seats)).deals


def _urgency(game: OwnGame) -> tuple[int, float, int]:
    seconds = math.inf if game.seconds_left is None else game.seconds_left
    return _MOST_PRESSING_FIRST.index(game.state), seconds, -game.id
