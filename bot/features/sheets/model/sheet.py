"""A live sheet: its header, its entries, and the paper that they add up to."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.core.accounts import NOWHERE
from bot.core.actor import Actor
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Forfeit, Player
from bot.features.house_rules.model.stored import restored
from bot.features.sheets.model.entries import Entry, Fined, Wrote, standing
from bot.features.sheets.model.form import Form, ScheduledDeal, Step
from bot.features.sheets.model.paper import Paper
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from engine.sheet import Sheet


@dataclass(frozen=True)
class ColumnOwner:
    """Who has a column. `was` and `untied` are kept only so that /forget can find a user's name."""

    name: str  # when the sheet was opened; an entry may have changed it since
    user: int | None = None  # who said by a tap that the name is theirs
    was: int | None = None  # the user last tied to the name, here or on the sheet before a rematch
    untied: tuple[int, ...] = ()  # users who were once tied to it


@dataclass(frozen=True)
class SheetHeader:
    """All of a sheet that undo leaves alone."""

    rules: dict[str, Any]  # at the start; an entry may have changed them since
    people: tuple[ColumnOwner, ...]
    keeper: int | None
    invite: str = ""  # the secret in its link
    started: bool = False
    shared: bool = False  # anyone in the chat may write
    own_bids: bool = False  # a player may enter their own bid
    guest_secret: str = ""  # in the link that lets anyone watch, while there is one
    acknowledged: tuple[str, ...] = ()  # the latest ids of queued entries that added none
    kept_by_admins: bool = False  # one of them opened it anonymously
    number: int = 1  # of its table, at its place or in its round
    tournament: int | None = None
    round: int | None = None
    entrants: tuple[int, ...] = ()  # whom the tournament seated here, whoever ties the names later
    first_seats: tuple[int, ...] = ()  # each seat's number at the start; empty until they are reordered
    forfeits: dict[int, Forfeit] = field(default_factory=dict)  # by first seat
    last_result_seats: tuple[int, ...] = ()  # `first_seats` as they were when it was last reopened
    is_called_off: bool = False  # by the bot, for good


def add_up(game: AnyGame, form: Form, header: SheetHeader, entries: Sequence[Entry] = ()) -> Paper:
    rules = restored(default_rules(game), header.rules)
    paper = Paper(game, form, rules, tuple(person.name for person in header.people))
    for index in standing(entries):
        paper = paper.after(entries[index].change)
    return paper


@dataclass(frozen=True, kw_only=True)
class LiveSheet:
    id: int
    chat: int
    topic: int
    header: SheetHeader
    entries: tuple[Entry, ...] = ()
    ended_at: float | None = None
    paper: Paper = field(compare=False)  # what the header and the entries add up to

    @property
    def game(self) -> AnyGame:
        return self.paper.game

    @property
    def number(self) -> int:
        return self.header.number

    @property
    def names(self) -> tuple[str, ...]:
        return self.paper.names

    @property
    def first_seats(self) -> tuple[int, ...]:
        """Each seat's number at the start, which no reordering changes."""
        return self.header.first_seats or tuple(range(len(self.header.people)))

    @property
    def is_open(self) -> bool:
        return not self.paper.finished and (not self.header.started or self.paper.current is not None)

    @property
    def is_reopened(self) -> bool:
        """It has a result, which counts until it is finished again."""
        return self.is_open and bool(self.header.last_result_seats)

    @property
    def forfeits(self) -> tuple[Forfeit | None, ...]:
        """By seat."""
        return tuple(self.header.forfeits.get(seat) for seat in self.first_seats)

    @property
    def current(self) -> ScheduledDeal:
        if not self.header.started or self.paper.current is None:
            raise RuleError("keeper-closed")
        return self.paper.current

    @property
    def next_to_undo(self) -> int | None:
        """The index of the latest entry that stands."""
        return max(standing(self.entries), default=None) if self.header.started else None

    def entry_behind(self, line: int, step: Step, seat: int) -> int | None:
        """The index of the standing entry that last wrote a figure."""
        for index in reversed(standing(self.entries)):
            change = self.entries[index].change
            if isinstance(change, Wrote) and change.line == line and seat in change.figures.get(step, ()):
                return index
        return None

    def entry_sent_as(self, entry_id: str) -> int | None:
        stamps = enumerate(entry.stamp for entry in self.entries)
        return next((index for index, stamp in stamps if stamp and stamp.id == entry_id), None)

    @property
    def users(self) -> set[int]:
        """Everyone whom the header names."""
        named = (user for person in self.header.people for user in (person.user, person.was, *person.untied))
        return {user for user in (self.header.keeper, *self.header.entrants, *named) if user}

    @property
    def is_anyones(self) -> bool:
        return self.header.shared or not (self.header.keeper or self.is_kept_by_admins)

    @property
    def is_kept_by_admins(self) -> bool:
        """A chat's admins also share the rights of a tournament's organiser."""
        return bool(self.header.tournament) or (self.header.kept_by_admins and not self.header.keeper)

    def admits(self, actor: Actor) -> bool:
        """Ids can be guessed, so it takes the sheet's own chat or its link."""
        return actor.chat == self.chat or actor.invite == self.header.invite

    def opens_to_guest(self, secret: str) -> bool:
        """The link dies with the private chat that it came from."""
        is_current = secrets.compare_digest(secret.encode(), self.header.guest_secret.encode())
        return bool(secret) and is_current and self.chat != NOWHERE

    def is_kept_by(self, actor: Actor) -> bool:
        if self.header.keeper and self.header.keeper in (actor.user, actor.may_be):
            return True
        return self.is_kept_by_admins and actor.is_admin and actor.chat == self.chat

    def may_write(self, actor: Actor) -> bool:
        """Of an actor whom it admits. In a tournament, each table's own players may."""
        return self.is_anyones or self.is_kept_by(actor) or actor.user in self.header.entrants

    def is_own(self, user: int | None) -> bool:
        """Whether the user keeps it or plays on it. An organiser keeps them all, which makes none theirs."""
        keeper = None if self.header.tournament else self.header.keeper
        return user is not None and user in (keeper, *(person.user for person in self.header.people))

    def rewritten(
        self, header: SheetHeader, entries: tuple[Entry, ...], recorded: Sheet[Any] | None = None
    ) -> "LiveSheet":
        """Added up afresh. A `recorded` score stands in place of what the entries would come to today."""
        paper = replace(add_up(self.game, self.paper.form, header, entries), recorded=recorded)
        return replace(self, header=header, entries=entries, paper=paper)

    def last_result(self, stored: Archived) -> Archived:
        """What a reopened sheet counts as: the score that was stored, with its people as they are now.

        A note goes if the entries no longer have it, as after an erasure.
        """
        players = dict(zip(self.first_seats, self.archived().players, strict=True))
        notes = {entry.change.note for entry in self.entries if isinstance(entry.change, Fined)}
        extras = tuple(each if each.note in notes else replace(each, note="") for each in stored.sheet.extras)
        return replace(
            stored,
            players=tuple(
                replace(players[seat], forfeit=then.forfeit, has_left=then.has_left)
                for seat, then in zip(self.header.last_result_seats, stored.players, strict=True)
            ),
            sheet=replace(stored.sheet, extras=extras),
        )

    def archived(self) -> Archived:
        paper, people = self.paper, self.header.people
        is_finished = paper.score.rows and not self.header.is_called_off
        return Archived(
            id=self.id,
            chat=self.chat,
            topic=self.topic,
            game=self.game,
            live=True,
            status="playing" if self.is_open else "finished" if is_finished else "stopped",
            rules=paper.rules,
            players=tuple(
                Player(name, person.user, has_left=bool(forfeit), forfeit=forfeit)
                for name, person, forfeit in zip(paper.names, people, self.forfeits, strict=True)
            ),
            sheet=paper.score,
            ended_at=self.ended_at,
            in_tournament=bool(self.header.tournament),
            is_reopened=self.is_reopened,
        )
