"""A tournament's promise: each round is played once, each result counts once, and one champion is named."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from statistics import mean

from benchmarks.offline import core_of
from bot.core.database import Database
from bot.features.archive.model.result import result_of
from bot.features.archive.store.archive import Archive
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store.rows import games_of, of_chat
from bot.features.tournaments.store.storage import TournamentStorage
from bot.games import HOSTED

_ROUNDING = 0.051  # points are told to a tenth


@dataclass(kw_only=True)
class CupTestimony:
    """What the people in one tournament asked for and were told."""

    names: dict[int, str]  # by user
    rounds: int
    has_final: bool
    tables: Collection[int]  # that they were dealt into
    left_at: dict[int, float]
    tournament: int = 0
    saw_the_end: bool = False
    champions: set[str] = field(default_factory=set)
    points: dict[int, float] = field(default_factory=dict)  # by user, at the end


@dataclass(frozen=True, kw_only=True)
class Played:
    """One of its games, as the archive has it."""

    id: int
    round: int
    number: int
    places: dict[int, int]  # by user
    absent: frozenset[int]  # the users for whom the computer played


@dataclass(frozen=True, kw_only=True)
class CupBooks:
    tournament: Tournament
    games: list[Played]
    titles: list[int]  # users
    in_its_chat: int  # how many tournaments


async def cup_books_of(reader: Database, tournament_id: int) -> CupBooks | None:
    core = core_of(reader)
    storage = TournamentStorage(HOSTED.engines, core.clock, core.outbox)
    if (tournament := await storage.load(reader, tournament_id)) is None:
        return None
    games = []
    for game in await games_of(reader, tournament_id):
        entry = await Archive(reader, HOSTED.engines).get(game.id)
        assert entry
        seats = list(zip(entry.players, result_of(entry).places, strict=True))
        games.append(
            Played(
                id=game.id,
                round=game.table.round,
                number=game.table.number,
                places={player.user or 0: place for player, place in seats},
                absent=frozenset(each.user or 0 for each in entry.players if each.forfeit),
            )
        )
    return CupBooks(
        tournament=tournament,
        games=games,
        titles=await reader.column("SELECT user FROM titles WHERE tournament = :id", id=tournament_id),
        in_its_chat=len(await of_chat(reader, tournament.chat)),
    )


def cup_breaches(testimony: CupTestimony, books: CupBooks | None) -> Iterator[str]:
    if books is None or books.tournament.status != "finished" or not testimony.saw_the_end:
        yield f"stuck: the end was not announced, and on file it is {books and books.tournament.status}"
        return
    if books.in_its_chat != 1:
        yield f"doubled: its chat has {books.in_its_chat} tournaments"
    yield from _rounds(testimony, books)
    yield from _results(testimony, books)


def _rounds(testimony: CupTestimony, books: CupBooks) -> Iterator[str]:
    stayed = testimony.names.keys() - testimony.left_at.keys()
    played, due = len(books.tournament.rounds), testimony.rounds + testimony.has_final
    if played > due or (played < due and len(stayed) > 1):
        yield f"rounds: {played} were played of {due}"
    if unknown := set(testimony.tables) - {game.id for game in books.games}:
        yield f"rounds: tables {unknown} were dealt, and are no part of it"
    for number in range(1, min(played, testimony.rounds) + 1):
        seats = Counter(user for game in books.games if game.round == number for user in game.places)
        if any(seats[user] != 1 for user in stayed | seats.keys()):
            yield f"rounds: round {number} did not seat everybody once"


def _results(testimony: CupTestimony, books: CupBooks) -> Iterator[str]:
    tournament = books.tournament
    taken_in = [
        (round_number, number, dict(zip(users, table.places or (), strict=False)))
        for (round_number, number), table in tournament.tables.items()
        for users in [[tournament.entrant(entrant).users[0] for entrant in table.entrants]]
    ]
    in_order = sorted(books.games, key=lambda game: (game.round, game.number))
    if taken_in != [(game.round, game.number, game.places) for game in in_order]:
        yield "results: the tournament's differ from its games'"

    def earned(user: int, games: list[Played]) -> float:
        return sum(_points(user, game) for game in games if user in game.places)

    counted = [game for game in books.games if game.round <= testimony.rounds]
    for user, told in testimony.points.items():
        if abs(told - earned(user, counted)) > _ROUNDING:
            yield f"points: {testimony.names[user]} was told {told}, and earned {earned(user, counted):.1f}"
    deciding = [game for game in books.games if game not in counted] or counted
    best = max(earned(user, deciding) for user in testimony.names)
    if len(books.titles) != 1 or testimony.champions != {testimony.names[books.titles[0]]}:
        yield f"champion: {testimony.champions} were named, and {books.titles} hold the title"
    elif earned(books.titles[0], deciding) < best - _ROUNDING:
        yield "champion: somebody else did better"


def _points(user: int, game: Played) -> float:
    """From the manual, and not by the bot's own code."""
    if user in game.absent:
        return 0
    own = game.places[user]
    return mean(
        100 if other in game.absent or place > own else 50 * (place == own)
        for other, place in game.places.items()
        if other != user
    )


def is_between_rounds(connection: sqlite3.Connection) -> bool:
    """Whether some tournament has a result to take in or a table to open: the worst time for a kill."""
    sql = (
        "SELECT 1 FROM tournaments t, json_each(t.snapshot, '$.rounds[#-1].tables') seating "
        "LEFT JOIN games ON tournament = t.id AND number = seating.key + 1 "
        "AND round = json_array_length(t.snapshot, '$.rounds') "
        "WHERE state = 'open' AND (json_extract(t.snapshot, '$.status') = 'break' "
        "OR json_extract(seating.value, '$.places') IS NULL AND status IS NOT 'playing')"
    )
    return bool(connection.execute(sql).fetchall())
