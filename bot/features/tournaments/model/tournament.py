"""A tournament: who is in it, and how each round was seated and came out."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from bot.core.actor import Actor
from bot.core.nameless import is_nameless
from bot.features.house_rules.model.stored import restored
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules

FEWEST_PLAYERS, MOST_PLAYERS = 4, 64
MOST_ROUNDS = 12

Status: TypeAlias = Literal["registration", "round", "break", "finished", "cancelled"]

# A snapshot holds the game's name and its options. Reading one needs the games, by name, as its context.
_GameByName: TypeAlias = Annotated[
    AnyGame, PlainValidator(lambda name, info: info.context[name]), PlainSerializer(lambda game: game.name)
]
_StoredRules: TypeAlias = Annotated[
    HouseRules,
    PlainValidator(lambda options, info: restored(default_rules(info.data["game"]), options)),
    PlainSerializer(lambda rules: rules.as_dict()),
]


@dataclass(frozen=True, kw_only=True)
class TournamentTerms:
    """What the organiser asked for."""

    game: _GameByName
    rules: _StoredRules
    clock: int
    rounds: int = 3
    has_final: bool = False
    is_live: bool = False

    @property
    def team_size(self) -> int:
        return len(self.rules.sides[0]) if self.rules.sides else 1

    @property
    def table_size(self) -> int:
        """In entrants."""
        return self.game.seats(self.rules)[-1] // self.team_size


@dataclass(frozen=True)
class Participant:
    """One person, who is an entrant or half of one."""

    name: str  # as entered; the roster has the one to show
    user: int | None = None  # None for a guest
    is_withdrawn: bool = False
    was_guest: bool = False  # the organiser entered the name, and the user then tapped Join

    @property
    def own_account(self) -> int | None:
        """None if only the roster ties the name to an account, since that can be undone."""
        return None if self.was_guest else self.user


@dataclass(frozen=True)
class Entrant:
    """A player, or a pair."""

    id: int
    members: tuple[Participant, ...]
    lot: float  # drawn on entry: it seats the first round, and is the last tie-break
    is_removed: bool = False

    @property
    def name(self) -> str:
        return " + ".join(member.name for member in self.members)

    @property
    def users(self) -> list[int]:
        return [member.user for member in self.members if member.user]

    @property
    def is_withdrawn(self) -> bool:
        return self.is_removed or any(member.is_withdrawn for member in self.members)

    @property
    def may_return(self) -> bool:
        """Withdrawn for now. Whoever was removed, or asked to be forgotten, is gone for good."""
        away = [member for member in self.members if member.is_withdrawn]
        return bool(away) and not self.is_removed and not any(is_nameless(member.name) for member in away)


class TableId(NamedTuple):
    """A round, from 1, and the number that one of its tables goes by."""

    round: int
    number: int


@dataclass(frozen=True)
class Seating:
    """One table of a round."""

    entrants: tuple[int, ...]
    places: tuple[int, ...] | None = None  # by entrant, once its game is over
    absent: tuple[int, ...] = ()  # who dropped out, were removed, or left their moves to the computer
    is_unplayed: bool = False  # it ended before any deal did
    is_reopened: bool = False  # by an undo on its sheet; the places are then those that it had

    @property
    def is_settled(self) -> bool:
        return self.places is not None and not self.is_reopened


@dataclass(frozen=True)
class Round:
    tables: tuple[Seating, ...]
    bye: int | None = None  # the entrant left over
    is_final: bool = False
    drawn_from: tuple[int, ...] = ()  # the standings that it was seated by, which a correction may change
    numbers: tuple[int, ...] = ()  # of its tables, which skip those of the chat's other games; else from 1

    @property
    def by_number(self) -> dict[int, Seating]:
        return dict(zip(self.numbers or count(1), self.tables, strict=False))

    @property
    def entrants(self) -> set[int]:
        """All who had a table or the bye."""
        seated = {entrant for table in self.tables for entrant in table.entrants}
        return seated if self.bye is None else seated | {self.bye}

    @property
    def is_over(self) -> bool:
        return all(table.places for table in self.tables)


@dataclass(frozen=True, kw_only=True)
class Tournament:
    format: Literal[1] = 1
    id: int
    chat: int
    topic: int
    terms: TournamentTerms
    organiser: int | None
    invite: str  # a secret in the link that enters people
    touched: float  # when it last changed, by the clock
    status: Status = "registration"
    entrants: tuple[Entrant, ...] = ()
    entered: int = 0  # how many ever have, so that no id is used twice
    rounds: tuple[Round, ...] = ()
    is_paused: bool = False  # the next round waits for the organiser
    next_round_at: float | None = None  # by the clock
    title_holder: int | None = None  # the champion before a sheet was reopened, until it is finished again

    @property
    def is_open(self) -> bool:
        return self.status in ("registration", "round", "break")

    @property
    def is_consistent(self) -> bool:
        """False for a damaged snapshot whose parts can each be read, but do not fit together."""
        tables = self.tables.values()
        return (
            (bool(self.rounds) or self.status not in ("round", "break"))
            and all(played.entrants <= {each.id for each in self.entrants} for played in self.rounds)
            and all(len(table.places or table.entrants) == len(table.entrants) > 1 for table in tables)
        )

    @property
    def tables(self) -> dict[TableId, Seating]:
        return {
            TableId(round_number, number): table
            for round_number, played in enumerate(self.rounds, start=1)
            for number, table in played.by_number.items()
        }

    @property
    def reopened(self) -> list[TableId]:
        """While there is one, no round is seated and no title given."""
        return [table_id for table_id, table in self.tables.items() if table.is_reopened]

    @property
    def rounds_over(self) -> list[Round]:
        past = self.rounds[:-1] if self.status == "round" else self.rounds
        return [played for played in past if played.is_over]

    @property
    def members(self) -> list[Participant]:
        return [member for entrant in self.entrants if not entrant.is_removed for member in entrant.members]

    @property
    def users(self) -> list[int]:
        return [user for entrant in self.entrants for user in entrant.users]

    @property
    def singles(self) -> list[Entrant]:
        """In a game for pairs, those who have no partner yet."""
        return [entrant for entrant in self.entrants if len(entrant.members) < self.terms.team_size]

    @property
    def takes_entries(self) -> bool:
        """While a latecomer could still play half of the rounds."""
        return self.is_open and 2 * len(self.rounds) <= self.terms.rounds

    @property
    def is_final_next(self) -> bool:
        return self.terms.has_final and len(self.rounds) == self.terms.rounds

    def table(self, table_id: TableId) -> Seating:
        return self.rounds[table_id.round - 1].by_number[table_id.number]

    def entrant(self, entrant_id: int) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.id == entrant_id)

    def entrant_of(self, user: int | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if user in entrant.users), None)

    def admits(self, actor: Actor) -> bool:
        """Ids can be guessed, so it takes the group, the link, or a place in the tournament."""
        return actor.chat == self.chat or actor.invite == self.invite or actor.user in self.users

    def is_run_by(self, actor: Actor) -> bool:
        is_organiser = actor.user is not None and actor.user == self.organiser
        return actor.chat == self.chat and (is_organiser or actor.is_admin)

    def require_open(self) -> None:
        if not self.is_open:
            raise RuleError("tournament-over")

    def require_organiser(self, actor: Actor) -> None:
        if not self.is_run_by(actor):
            raise RuleError("tournament-organiser-only")

    def seats_of(self, seating: Seating) -> list[tuple[Entrant, Participant]]:
        """Clockwise, with partners opposite."""
        sides = self.terms.rules.sides or [[seat] for seat in range(len(seating.entrants))]
        seated = {
            seat: (entrant, member)
            for seats, entrant in zip(sides, map(self.entrant, seating.entrants), strict=True)
            for seat, member in zip(seats, entrant.members, strict=True)
        }
        return [seated[seat] for seat in sorted(seated)]

    def with_table(self, table_id: TableId, changed: Seating) -> "Tournament":
        rounds, played = list(self.rounds), self.rounds[table_id.round - 1]
        tables = played.by_number | {table_id.number: changed}
        rounds[table_id.round - 1] = replace(played, tables=tuple(tables.values()))
        return replace(self, rounds=tuple(rounds))

    def with_entrant(self, changed: Entrant) -> "Tournament":
        return replace(
            self, entrants=tuple(changed if each.id == changed.id else each for each in self.entrants)
        )

    def with_withdrawn(self, user: int, is_withdrawn: bool) -> "Tournament":
        if (entrant := self.entrant_of(user)) is None:
            return self
        members = (
            replace(each, is_withdrawn=is_withdrawn) if each.user == user else each
            for each in entrant.members
        )
        return self.with_entrant(replace(entrant, members=tuple(members)))
