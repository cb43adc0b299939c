"""What can be done at a table before its first deal."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bot.names import distinct
from bot.store.people import Person
from bot.tables import turns
from bot.tables.table import AnyTable, Seat
from engine.errors import RuleError
from engine.game import AnyGame, Level
from engine.options import HouseRules


def require_lobby(table: AnyTable) -> None:
    if table.status != "lobby":
        raise RuleError("already-started" if table.is_open else "table-gone")


def require_say(table: AnyTable, user: int | None) -> None:
    """The lobby is set up by those who sit in it, and by whoever opened it."""
    require_lobby(table)
    if user is None or (user != table.host and table.index_of(user) is None):
        raise RuleError("join-first")


def join(table: AnyTable, person: Person) -> None:
    if table.is_open and table.index_of(person.id) is not None:
        raise RuleError("already-seated")
    require_lobby(table)
    require_seats(table.game, table.rules, len(table.seats) + 1)
    name = distinct(person.name, [seat.name for seat in table.seats])
    table.seats.append(Seat(name, person.id, person.username, auto_play=person.auto_play))


def add_computer(table: AnyTable, names: Sequence[str], level: Level = "normal") -> None:
    require_seats(table.game, table.rules, len(table.seats) + 1)
    taken = [seat.name for seat in table.seats]
    name = next((name for name in names if name not in taken), names[0])
    table.seats.append(Seat(distinct(name, taken), level=level))


def computer_at(table: AnyTable, index: int) -> Seat:
    if index >= len(table.seats) or table.seats[index].level is None:
        raise RuleError("stale-button")
    return table.seats[index]


def unseat(table: AnyTable, seat: Seat) -> None:
    table.seats.remove(seat)
    table.rules = without_pair_stakes(table.rules)
    if seat.user is not None and not any(other.user for other in table.seats):
        table.status = "stopped"
    elif seat.user == table.host:
        table.host = None


def make_way(table: AnyTable, user: int | None) -> None:
    """Close a lobby that nobody else has joined, when its host asks for another game."""
    if table.status == "lobby" and user == table.host and all(s.user in (None, user) for s in table.seats):
        table.status = "stopped"


def without_pair_stakes(rules: HouseRules) -> HouseRules:
    """Stakes between pairs go by seat, so they lapse when the seats change."""
    return rules.changed({name: () for name, option in rules.options().items() if option.kind == "pairs"})


def set_rules(table: AnyTable, rules: HouseRules) -> None:
    seats = table.game.seats(rules)
    if len(table.seats) > seats[-1]:
        raise RuleError("player-count", least=seats[0], most=seats[-1], count=len(table.seats))
    table.rules = rules


def start(table: AnyTable, rng: Random) -> None:
    if not any(seat.user for seat in table.seats):
        raise RuleError("join-first")
    if len(table.seats) not in table.game.seats(table.rules):
        raise RuleError("too-few-players")
    table.status, table.rules_page, table.stop_asked_at = "playing", None, None
    table.state = table.game.start(table.rules, len(table.seats), dealer=rng.randrange(len(table.seats)))
    turns.deal(table, rng)


def require_seats(game: AnyGame, rules: HouseRules, players: int) -> None:
    """Refuse too many players, and say so if other rules would seat them."""
    if players <= (most := game.seats(rules)[-1]):
        return
    changes = ({o.name: value} for o in rules.options().values() if o.kind == "choice" for value in o.values)
    roomier = False
    for change in changes:
        with suppress(RuleError):
            roomier |= players in game.seats(rules.changed(change))
    raise RuleError("table-full-as-ruled" if roomier else "table-full", most=most)
