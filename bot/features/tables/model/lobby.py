"""What can be done at a table before its first deal."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.names import checksum, distinct
from bot.core.outcome import Outcome, happened
from bot.features.house_rules.model.seats import require_seats, reseated
from bot.features.house_rules.model.stored import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.features.tables.model import sides, turns
from bot.features.tables.model.events import RulesChanged, SeatsChanged, Started, TableOutcome, VenueMoved
from bot.features.tables.model.table import AnyTable, Seat
from bot.features.tables.model.turns import Moment
from bot.features.tables.model.venues import LinkVenue
from engine.errors import RuleError
from engine.game import Level
from engine.options import HouseRules


def require_admitted(table: AnyTable, actor: Actor) -> None:
    if not table.admits(actor):
        raise StaleButtonError


def require_say(table: AnyTable, actor: Actor) -> None:
    """The lobby is set up by those who sit in it, and by whoever opened it."""
    require_admitted(table, actor)
    _require_lobby(table)
    if actor.user is None or (actor.user != table.host and table.index_of(actor.user) is None):
        raise RuleError("join-first")


def _require_lobby(table: AnyTable) -> None:
    if not table.is_open:
        raise GameGoneError
    if table.status != "lobby":
        raise RuleError("already-started")


def join(table: AnyTable, person: Person, *, invited: bool = False) -> TableOutcome:
    if table.is_open and table.index_of(person.id) is not None:
        raise RuleError("already-seated")
    _require_lobby(table)
    seat = Seat(
        name=person.name,
        user=person.id,
        username=person.username,
        auto_play=person.auto_play,
        speed=person.speed,
        invited=invited,
    )
    return _add(table, seat)


def add_computer(table: AnyTable, names: Sequence[str], level: Level) -> TableOutcome:
    taken = [seat.name for seat in table.seats]
    return _add(table, Seat(name=next((name for name in names if name not in taken), names[0]), level=level))


def _add(table: AnyTable, seat: Seat) -> TableOutcome:
    require_seats(table.game, table.rules, len(table.seats) + 1)
    seat = replace(seat, name=distinct(seat.name, [other.name for other in table.seats]))
    return happened(replace(table, seats=(*table.seats, seat)), SeatsChanged())


def set_level(table: AnyTable, index: int, level: Level) -> TableOutcome:
    return happened(table.with_seat(index, replace(_computer_at(table, index), level=level)), SeatsChanged())


def remove_computer(table: AnyTable, index: int, seats_seen: int, now: float) -> TableOutcome:
    """A removal renumbers the seats, so the request says how many its sender saw."""
    _computer_at(table, index)
    if seats_seen != len(table.seats):
        raise StaleButtonError
    return unseat(table, index, now)


def remove_person(table: AnyTable, actor: Actor, index: int, name_seen: int, now: float) -> TableOutcome:
    """Seats are renumbered as people come and go, so the request has a checksum of the name."""
    require_host(table, actor)
    if index >= len(table.seats) or checksum(table.seats[index].name) != name_seen:
        raise StaleButtonError
    return unseat(table, index, now)


def require_host(table: AnyTable, actor: Actor) -> None:
    """A chat's admin counts as the host too, since the host may be the one who is absent."""
    require_admitted(table, actor)
    _require_lobby(table)
    if not table.venue.may_stop_alone(actor, table.host):
        raise RuleError("host-only")


def _computer_at(table: AnyTable, index: int) -> Seat:
    if index >= len(table.seats) or table.seats[index].level is None:
        raise StaleButtonError
    return table.seats[index]


def unseat(table: AnyTable, index: int, now: float) -> TableOutcome:
    user, seats = table.seats[index].user, (*table.seats[:index], *table.seats[index + 1 :])
    host = None if user == table.host else table.host
    rules = reseated(table.rules, [other for other in range(len(table.seats)) if other != index])
    table = replace(table, seats=seats, host=host, rules=rules)
    if user is not None and not table.players:
        return happened(table, SeatsChanged(user)).then(turns.end(table, "stopped", now))
    return happened(table, SeatsChanged(user))


def share(table: AnyTable) -> TableOutcome:
    """Open a private lobby to friends. The computer players make way for them."""
    if not table.venue.is_solo:
        raise StaleButtonError
    people = [index for index, seat in enumerate(table.seats) if seat.user]
    seats = tuple(table.seats[index] for index in people)
    shared = replace(table, venue=LinkVenue(), seats=seats, rules=reseated(table.rules, people))
    return happened(shared, VenueMoved(), SeatsChanged())


def make_way(table: AnyTable, user: int | None, now: float) -> TableOutcome:
    """Close a lobby that nobody else has joined, when its host asks for another game."""
    if table.status == "lobby" and user == table.host and all(player == user for player in table.players):
        return turns.end(table, "stopped", now)
    return Outcome(table)


def set_rules(table: AnyTable, rules: HouseRules) -> TableOutcome:
    seats = table.game.seats(rules)
    if len(table.seats) > seats[-1]:
        raise RuleError("player-count", least=seats[0], most=seats[-1], count=len(table.seats))
    return Outcome(table) if rules == table.rules else happened(replace(table, rules=rules), RulesChanged())


def set_clock(table: AnyTable, seconds: int) -> TableOutcome:
    if seconds and not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise StaleButtonError
    return happened(replace(table, clock=seconds), RulesChanged())


def start(table: AnyTable, moment: Moment) -> TableOutcome:
    players = len(table.seats)
    if not table.players:
        raise RuleError("join-first")
    if players not in table.game.seats(table.rules):
        raise RuleError("too-few-players")
    seated = sides.seated(table)
    dealer = table.deal_source.first_dealer(players, moment.rng)
    state = table.game.start(table.rules, players, dealer)
    table = replace(seated.value, status="playing", state=state, stop_asked_at=None)
    return seated.then(happened(table, Started())).then(turns.deal(table, moment.rng))
