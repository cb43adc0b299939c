"""Making a table: whether there is room for one, and who is seated at it."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.accounts import Person
from bot.core.core import Core
from bot.core.database import Reader, Transaction
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import GameLinks
from bot.features.archive.store import games
from bot.features.house_rules.model.seats import reseated, without_pair_stakes
from bot.features.house_rules.store.remembered import remembered
from bot.features.people.store.roster import as_known_in
from bot.features.tables.model import lobby
from bot.features.tables.model.deal_sources import SHUFFLE, DealSource
from bot.features.tables.model.table import AnyTable, Table
from bot.features.tables.model.venues import Venue
from bot.features.tables.store import rows
from engine.errors import RuleError
from engine.game import AnyGame, Level
from engine.options import HouseRules

MOST_TABLES_A_USER = 10
MOST_TABLES_A_PLACE = 8  # with more, the group's 20 messages a minute would show none of them
_STILL_AROUND_SECONDS = 900  # a rematch this soon seats everyone who played


@dataclass(frozen=True, kw_only=True)
class NewTable:
    venue: Venue
    game: AnyGame
    rules: HouseRules
    clock: int
    host: int | None
    players: Sequence[Person | Level]  # those who cannot be dealt to, or have no room, are left out
    computer_names: Sequence[str]
    follows: int | None = None  # the game that it is a rematch of
    deal_source: DealSource = SHUFFLE


def in_the_way(beside: Sequence[AnyTable], user: int | None, *, is_rematch: bool = False) -> AnyTable | None:
    """Of the tables open in a chat's topic, the one to which someone who asks for another is sent."""
    own = [table for table in beside if user in table.players or table.venue.is_solo]
    gathering = [
        table
        for table in beside
        if table.status == "lobby" and (user == table.host or (table.has_free_seat and not is_rematch))
    ]
    return next(iter(own + gathering), None)


async def plan_rematch(core: Core, entry: Archived, venue: Venue, host: int) -> NewTable:
    """A finished game's rules and players."""
    is_soon = core.clock.now() < (entry.ended_at or 0) + _STILL_AROUND_SECONDS
    players: dict[int, Person | Level] = {}
    for seat, player in enumerate(entry.players):
        if player.level:
            players[seat] = player.level
        elif player.user and (player.user == host or (is_soon and not player.gone)):
            players[seat] = await core.accounts.person(player.user)
    replaced = {seat for seat, player in enumerate(entry.players) if player.former}
    _rules, clock = await remembered(core.database, venue.chat or host, entry.game)
    return NewTable(
        venue=venue,
        game=entry.game,
        rules=reseated(without_pair_stakes(entry.rules, replaced), list(players)),
        clock=clock if entry.clock is None else entry.clock,
        host=host,
        players=list(players.values()),
        computer_names=[player.name for player in entry.players if player.level],
        follows=entry.id,
    )


async def open_lobby(
    transaction: Transaction, new: NewTable, beside: Sequence[AnyTable], now: float, uptime: float
) -> AnyTable:
    """`beside` are the tables open in the same chat and topic."""
    chat, topic = new.venue.chat, new.venue.topic
    if in_the_way(beside, new.host, is_rematch=new.follows is not None):
        raise RuleError("table-exists")
    if new.follows and await rows.rematch_of(transaction, new.follows):
        raise RuleError("table-exists")
    if len(beside) >= MOST_TABLES_A_PLACE:
        raise RuleError("many-tables-here", most=MOST_TABLES_A_PLACE)
    if new.host:
        await require_room(transaction, new.host)
    elif await rows.count_deserted(transaction, chat) >= MOST_TABLES_A_USER:
        raise RuleError(
            "too-many-empty-tables", most=MOST_TABLES_A_USER
        )  # an anonymous admin has no id to count by
    busy = {user for table in beside for user in table.players}
    players = {
        index: await as_known_in(transaction, chat, player) if isinstance(player, Person) else player
        for index, player in enumerate(new.players)
        if not isinstance(player, Person)
        or (player.reachable and player.id not in busy and await _has_room(transaction, player.id))
    }
    number = await games.free_number(transaction, chat, topic) if new.venue.is_shared else 1
    rules = reseated(new.rules, list(players)) if len(players) < len(new.players) else new.rules
    filing = GameLinks(number=number, follows=new.follows, is_daily=new.venue.is_daily)
    return _seated(await _empty(transaction, new, rules, filing, now, uptime), new, players.values())


async def open_for_round(
    transaction: Transaction, new: NewTable, number: int, now: float, uptime: float
) -> AnyTable:
    """Everyone is seated, whatever else they play: the round has been drawn."""
    filing = GameLinks(number=number, tournament=new.venue.tournament, round=new.venue.round)
    return _seated(await _empty(transaction, new, new.rules, filing, now, uptime), new, new.players)


def _seated(table: AnyTable, new: NewTable, players: Iterable[Person | Level]) -> AnyTable:
    for player in players:
        if isinstance(player, Person):
            table = lobby.join(table, player, invited=player.id != new.host).value
        else:
            table = lobby.add_computer(table, new.computer_names, player).value
    return table


async def _empty(
    transaction: Transaction, new: NewTable, rules: HouseRules, filing: GameLinks, now: float, uptime: float
) -> AnyTable:
    chat, topic = new.venue.chat, new.venue.topic
    return Table(
        id=await games.create(transaction, chat, topic, new.game.name, live=False, now=now, filing=filing),
        number=filing.number,
        follows=filing.follows,
        venue=new.venue,
        game=new.game,
        rules=rules,
        deal_source=new.deal_source,
        clock=new.clock,
        host=new.host,
        invite=secrets.token_hex(6),
        touched=uptime,
    )


async def _has_room(reader: Reader, user: int, besides: int | None = None) -> bool:
    return await rows.count_held(reader, user, besides) < MOST_TABLES_A_USER


async def require_room(reader: Reader, user: int, besides: int | None = None) -> None:
    if not await _has_room(reader, user, besides):
        raise RuleError("too-many-tables", most=MOST_TABLES_A_USER)
