"""What importing a file into a club would do."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from bot.core.zones import rules_of
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.counted import CountedGame
from bot.features.archive.model.disciplines import disciplines, is_in_pairs
from bot.features.archive.model.totals import by_totals, moment_on
from bot.features.imports.model.corrections import Result, Totals
from bot.features.imports.model.kinds import read_discipline, rules_by_players
from bot.features.imports.model.known import Club, KnownGames, mark_of
from bot.features.imports.model.names import FileName, Match, as_imported, match_names
from bot.features.imports.model.reading.found import Found, LeftOut, PastGame
from bot.features.people.model.member import Member
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales.spelling import folded

MOST_NAMES = 2000


@dataclass(frozen=True)
class Choices:
    discipline: str | None = None  # of the games for which the file names none
    matches: Mapping[str, Match | None] = field(default_factory=dict)  # by folded name; None unticks it


class Seat(NamedTuple):
    match: Match
    total: int


class NewGame(NamedTuple):
    past: PastGame
    mark: int
    discipline: str | None  # None until the game has been picked
    seats: Sequence[Seat]


@dataclass(frozen=True)
class Plan:
    games: Sequence[NewGame]  # the oldest first, and within a day as in the file
    known: int  # how many the club has already
    left_out: Sequence[LeftOut]
    names: Sequence[FileName]
    members: Sequence[Member]
    asks_game: bool  # the file does not name the game everywhere
    strange_kinds: Sequence[str]  # what it calls games that the bot does not know

    @property
    def is_ready(self) -> bool:
        return bool(self.games) and all(game.discipline for game in self.games)


class Planner:
    def __init__(self, engines: Mapping[str, AnyGame]) -> None:
        self.engines = engines
        self.disciplines = disciplines(engines)
        self._rules = cache(lambda name: rules_by_players(self.disciplines[name], name))

    def plan(self, found: Found, club: Club, choices: Choices) -> Plan:
        """Slow for a long file."""
        known = KnownGames(
            club,
            is_dated=all(game.is_dated for game in found.games),
            is_exported=any(game.exported for game in found.games),
        )
        counted = {game.id: game for game in club.games}
        read = [*found.games, *(each.game for each in found.left_out if each.game)]
        widest = [replace(game, totals=game.with_doubtful) if game.with_doubtful else game for game in read]
        marks = list(map(mark_of, read))
        marked = list(zip(widest, marks, map(known.take_by_mark, marks), strict=True))
        imported = [(game, counted[stored]) for game, _, stored in marked if stored in counted]
        if len({name for game in widest for name in game.totals}) > MOST_NAMES:
            raise RuleError("import-many-names", most=MOST_NAMES)
        doubtful = _doubtful(read)
        settled = {**doubtful, **as_imported(imported)}
        names = match_names(widest, club.roster, {**settled, **choices.matches}, club.owner)
        name_of = cache(lambda text: names[folded(text)])
        kinds = {kind: read_discipline(kind, self.engines) for kind in {game.kind for game in read}}
        titled = _by_titles(found.games, self.engines)
        ticked = {key for key, match in settled.items() if not match and names[key].match}
        games, refused = [], list(_stored_without(imported, ticked))
        for past, mark in ((past, mark) for past, mark, stored in marked if stored is None):
            discipline = kinds[past.kind] or titled(past) or choices.discipline
            try:
                seats = self._seats(past, [name_of(text) for text in past.totals], discipline)
            except RuleError as error:
                refused.append(LeftOut(past.place, error.with_traceback(None)))
                continue
            if known.take_by_totals(past.day, _totals(seats)):
                continue
            if known.take_deleted(mark):
                refused.append(LeftOut(past.place, RuleError("import-deleted")))
            else:
                games.append(NewGame(past, mark, discipline, seats))
        mended = known.mended([Result(game.discipline, game.past.day, _totals(game.seats)) for game in games])
        refused += [LeftOut(games[at].past.place, RuleError("import-mended")) for at in sorted(mended)]
        games = [game for at, game in enumerate(games) if at not in mended]
        return Plan(
            games=sorted(games, key=lambda game: game.past.day),
            known=len(read) - len(games) - len(refused),
            left_out=[*refused, *_still_left_out(found, {key for key in doubtful if names[key].match})],
            names=list(names.values()),
            members=[club.owner] if club.owner else club.roster.members,
            asks_game=not all(kinds[game.kind] or titled(game) for game in found.games),
            strange_kinds=sorted(kind for kind, name in kinds.items() if kind and not name),
        )

    def _seats(self, past: PastGame, names: Sequence[FileName], discipline: str | None) -> list[Seat]:
        seats: list[Seat] = []
        seated: dict[int | str, str] = {}
        for name, total in zip(names, past.totals.values(), strict=True):
            if match := name.match:
                if other := seated.get(match.identity):
                    raise RuleError("import-one-person", one=other, other=name.text, name=match.name)
                seated[match.identity] = name.text
                seats.append(Seat(match, total))
        if past.exported and len(seats) == len(names):
            return seats
        if len(seats) < 2:
            raise RuleError("import-one-total")
        if discipline and len(seats) not in (sizes := self._rules(discipline)):
            if len(sizes) == 1:
                raise RuleError("import-exact-seats", count=len(seats), seats=max(sizes))
            raise RuleError("import-seats", count=len(seats), most=max(sizes))
        is_own_file = past.exported or not past.is_dated
        return _as_pairs(seats) if discipline and is_in_pairs(discipline) and not is_own_file else seats

    def entry(self, new: NewGame, chat: int, zone: str, now: float) -> Archived:
        past, name = new.past, new.discipline
        assert name
        sizes: Mapping[int, HouseRules] = self._rules(name)
        entry = by_totals(
            self.disciplines[name],
            sizes.get(len(new.seats)) or sizes[min(sizes)],
            [(match.player, total) for match, total in new.seats],
            chat=chat,
            ended_at=moment_on(past.day, zone, now),
            note=past.note,
        )
        if not is_whole(new):
            return entry
        if past.recorded:
            return replace(entry, rules=past.recorded.rules, sheet=past.recorded.sheet)
        return _as_exported(entry, past, zone)


def _doubtful(games: Sequence[PastGame]) -> dict[str, None]:
    """Such a column is offered among the names, and matches nobody until it is ticked."""
    headings = {name for game in games for name in game.with_doubtful or () if name not in game.totals}
    return dict.fromkeys(map(folded, headings))


def _stored_without(imported: Sequence[tuple[PastGame, CountedGame]], ticked: Set[str]) -> Iterator[LeftOut]:
    """Ticking a name does not put it into the games that went in without it, so each of those says so."""
    for past, stored in imported:
        is_short = len(stored.placings) < len(past.totals)
        if is_short and (missing := [name for name in past.totals if folded(name) in ticked]):
            yield LeftOut(past.place, RuleError("import-without", text=missing[0]))


def _still_left_out(found: Found, ticked: Set[str]) -> Iterator[LeftOut]:
    """Without the doubtful columns that were ticked, and the rows that the plan has judged afresh."""
    for each in found.left_out:
        is_ticked = each.why.rule == "import-not-a-player" and folded(str(each.why.facts["text"])) in ticked
        if not (is_ticked or each.game):
            yield each


def _by_titles(games: Sequence[PastGame], engines: Mapping[str, AnyGame]) -> Callable[[PastGame], str | None]:
    """Tables' titles or worksheets' names may tell a file's games apart. A lone one is left to the sender."""
    named = cache(lambda title: read_discipline(title, engines))
    differ = len({(game.title, game.place.worksheet) for game in games}) > 1
    return lambda game: (
        (named(game.title) or named(game.place.worksheet)) if differ and not game.kind else None
    )


def _totals(seats: Sequence[Seat]) -> Totals:
    return frozenset((match.identity, total) for match, total in seats)


def is_whole(new: NewGame) -> bool:
    """With a player unticked, the deals and the places of Kozyr's own files no longer fit."""
    return len(new.seats) == len(new.past.totals)


def _as_exported(entry: Archived, past: PastGame, zone: str) -> Archived:
    if not (game := past.exported):
        return entry
    players = tuple(
        replace(player, forfeit="left") if result.is_forfeit else player
        for player, result in zip(entry.players, game.results, strict=True)
    )
    sides: dict[object, tuple[int, ...]] = {}
    if any(result.side is not None for result in game.results):
        for seat, result in enumerate(game.results):
            sides[result.side] = (*sides.get(result.side, ()), seat)
    return replace(
        entry,
        live=game.mode == "live",
        players=players,
        sheet=replace(entry.sheet, sides=tuple(sides.values())),
        ended_at=game.moment.replace(tzinfo=rules_of(zone)).timestamp(),
    )


def _as_pairs(seats: list[Seat]) -> list[Seat]:
    """Partners sit opposite. Two who have one total are a pair that was written down twice, and share it."""
    a, b, c, d = sorted(seats, key=lambda seat: -seat.total)
    if not (a.total == b.total != c.total == d.total):
        return seats
    firsts = [seat._replace(total=seat.total - seat.total // 2) for seat in (a, c)]
    return firsts + [seat._replace(total=seat.total // 2) for seat in (b, d)]
