"""A live sheet: its header, its entries, and the paper that they add up to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from bot.core.actor import Actor
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Player
from bot.features.house_rules.model.stored import restored
from bot.features.sheets.model import events, reordering
from bot.features.sheets.model.entries import (
    Change,
    Entry,
    Finished,
    Paper,
    Renamed,
    Reordered,
    Undid,
    standing,
)
from bot.features.sheets.model.events import Event
from bot.features.sheets.model.form import Figures, Form, ScheduledDeal, Step
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from engine.sheet import Sheet

MOST_ENTRIES = 3000  # the longest game takes under half as many, all by taps

PageName: TypeAlias = Literal[
    "deal",
    "warning",
    "menu",
    "deals",
    "fix",
    "fine",
    "bonus",
    "rename",
    "dealer",
    "order",
    "rules",
    "log",
    "finish",
    "new",
]


@dataclass(frozen=True)
class Page:
    """What the sheet's message shows, and so what a typed line means."""

    name: PageName = "deal"
    seat: int | None = None  # to fine or rename
    line: int | None = None  # to fix, or warned about
    step: Step | None = None  # being fixed
    figures: Figures = field(default_factory=dict)  # not written yet
    message: int | None = None  # that those were typed in
    turned: int = 0  # how far a long list or the keypad has been turned
    text: str = ""  # the page of the rules editor, or the words of a second /score
    opened_by: int | None = None
    asks: bool = False  # that page of the editor takes a typed line
    picked: tuple[int, ...] = ()  # the seats tapped so far, in their new order

    @property
    def takes_the_line(self) -> bool:
        """Whether what is typed now is for this page rather than for the current deal."""
        return self.name in ("deals", "fix") or self.takes_words

    @property
    def takes_words(self) -> bool:
        return self.name == "order" or self.asks or self.seat is not None

    @property
    def question(self) -> tuple[object, ...] | None:
        """What a typed line is taken for, other than the current deal."""
        return (self.name, self.seat, self.line, self.text) if self.takes_the_line else None


@dataclass(frozen=True)
class Person:
    name: str  # as the sheet was opened
    user: int | None = None  # who said by a tap that this is them
    was: int | None = None  # whose name it has been, here or on the sheet before; only for /forget
    untied: tuple[int, ...] = ()  # who said that it was theirs, and no longer do; only for /forget


@dataclass(frozen=True)
class SheetHeader:
    """All of a sheet that undo leaves alone."""

    rules: dict[str, Any]
    people: tuple[Person, ...]
    keeper: int | None
    invite: str = ""
    since: int = 0  # the message that opened it
    started: bool = False
    shared: bool = False  # anyone in the chat may write
    kept_by_admins: bool = False  # one of them opened it anonymously
    version: int = 0  # buttons carry it, so that each works once
    page: Page = field(default_factory=Page)
    asking_since: int = 0  # the version before which a typed line meant something else
    prompts: int = 0  # times a prompt to reply to was asked for since the last change
    prompted: int | None = None  # who asked for it last
    number: int = 1  # of its table, at its place or in its round
    tournament: int | None = None
    round: int | None = None
    entrants: tuple[int, ...] = ()  # whom the tournament seated here, whoever ties the names later
    first_seats: tuple[int, ...] = ()  # each seat's number at the start, once they have been reordered


@dataclass(kw_only=True)
class LiveSheet:
    """Only a command changes one, and then only a copy of it."""

    id: int
    chat: int
    topic: int
    game: AnyGame
    form: Form
    header: SheetHeader
    entries: tuple[Entry, ...] = ()
    ended_at: float | None = None
    paper: Paper = field(init=False, compare=False)
    # What the latest command did, and what to say of it. A restart loses them, and nothing else.
    events: tuple[Event, ...] = field(default=(), compare=False)
    refusal: RuleError | None = field(default=None, compare=False)
    totals_before: tuple[int, ...] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self.refold()

    def refold(self, recorded: Sheet[Any] | None = None) -> None:
        """Add the entries up afresh. A `recorded` score stands in place of what they would come to today."""
        rules = restored(default_rules(self.game), self.header.rules)
        paper = Paper(self.game, self.form, rules, tuple(person.name for person in self.header.people))
        for index in standing(self.entries):
            paper = paper.after(self.entries[index].change)
        self.paper = replace(paper, recorded=recorded)

    @property
    def is_open(self) -> bool:
        return not self.paper.finished and (not self.header.started or self.paper.current is not None)

    @property
    def page(self) -> Page:
        return self.header.page

    @property
    def current(self) -> ScheduledDeal:
        if not self.header.started or self.paper.current is None:
            raise RuleError("keeper-closed")
        return self.paper.current

    @property
    def users(self) -> set[int]:
        """Everyone whom the header names."""
        named = (user for person in self.header.people for user in (person.user, person.was, *person.untied))
        others = (self.header.keeper, self.page.opened_by, self.header.prompted, *self.header.entrants)
        return {user for user in (*others, *named) if user}

    def admits(self, actor: Actor) -> bool:
        """Ids can be guessed, so it takes the sheet's own chat or its link."""
        return actor.chat == self.chat or actor.invite == self.header.invite

    @property
    def is_anyones(self) -> bool:
        return self.header.shared or not (self.header.keeper or self.is_kept_by_admins)

    @property
    def is_kept_by_admins(self) -> bool:
        """They have the rights of a tournament's organiser too."""
        return bool(self.header.tournament) or (self.header.kept_by_admins and not self.header.keeper)

    def is_kept_by(self, actor: Actor) -> bool:
        if self.header.keeper and self.header.keeper in (actor.user, actor.may_be):
            return True
        return self.is_kept_by_admins and actor.is_admin and actor.chat == self.chat

    def may_write(self, actor: Actor) -> bool:
        """In a tournament, each table's own players may."""
        return self.is_anyones or self.is_kept_by(actor) or actor.user in self.header.entrants

    def is_own(self, user: int | None) -> bool:
        """Whether the user keeps it or plays on it. An organiser keeps them all, which makes none theirs."""
        keeper = None if self.header.tournament else self.header.keeper
        return user is not None and user in (keeper, *(person.user for person in self.header.people))

    @property
    def number(self) -> int:
        return self.header.number

    @property
    def names(self) -> tuple[str, ...]:
        return self.paper.names

    def is_newer_than(self, message: int) -> bool:
        """Only ids of one sign count in the same sequence."""
        return message * self.header.since > 0 and abs(message) < abs(self.header.since)

    def note(self, *happened: Event) -> None:
        self.events += happened

    def amend(self, **changes: Any) -> None:
        self.header = replace(self.header, **changes)

    def set_prompts(self, count: int, user: int | None = None) -> None:
        if count != self.header.prompts:
            self.amend(prompts=count, prompted=user)
            self.note(events.PromptChanged())

    def turn_to(self, page: Page) -> None:
        """Every button drawn so far is spent."""
        version, is_same_question = self.header.version + 1, page.question == self.page.question
        self.amend(
            page=page, version=version, asking_since=self.header.asking_since if is_same_question else version
        )
        self.set_prompts(0)
        self.note(events.PageChanged())

    def write(self, change: Change, author: int | None, message: int | None = None) -> None:
        if len(self.entries) >= MOST_ENTRIES and not isinstance(change, Finished):
            raise RuleError("keeper-full", most=MOST_ENTRIES)
        before, entries = self.paper, (*self.entries, Entry(change, author, message))
        if isinstance(change, Undid):
            undone, self.entries = self.entries[change.entry].change, entries
            if isinstance(undone, Reordered):
                self._renumber(reordering.undoing(undone.order))
            self.refold(before.recorded if isinstance(undone, Renamed) else None)
        elif isinstance(change, Reordered):
            self._renumber(change.order)
            self.entries += entries[-1:]
            self.refold()
        else:
            paper = before.after(change)
            if self.header.started:
                paper.check()
            self.entries, self.paper = entries, paper
        self.note(events.Written(len(entries) - 1))
        if self.header.started:
            self.note(*_effects(before, self.paper))
        self.turn_to(Page())

    @property
    def first_seats(self) -> tuple[int, ...]:
        """For buttons that outlive a reordering."""
        return self.header.first_seats or tuple(range(len(self.header.people)))

    def _renumber(self, order: Sequence[int]) -> None:
        self.entries = tuple(
            replace(entry, change=reordering.renumbered(self.game, entry.change, order))
            for entry in self.entries
        )
        self.amend(
            people=tuple(self.header.people[seat] for seat in order),
            first_seats=tuple(self.first_seats[seat] for seat in order),
            rules=reordering.renumbered_options(self.game, self.header.rules, order),
        )
        self.note(events.Renumbered())

    def archived(self) -> Archived:
        paper, people = self.paper, self.header.people
        return Archived(
            id=self.id,
            chat=self.chat,
            topic=self.topic,
            game=self.game,
            live=True,
            status="playing" if self.is_open else "finished" if paper.score.rows else "stopped",
            rules=paper.rules,
            players=tuple(
                Player(name, person.user) for name, person in zip(paper.names, people, strict=True)
            ),
            sheet=paper.score,
            ended_at=self.ended_at,
        )


def _effects(before: Paper, after: Paper) -> Iterator[Event]:
    """What an entry came to. Only adding up tells: a number may end a deal, and an undo may do anything."""
    if not after.recorded and (before.score, before.layout.written) != (after.score, after.layout.written):
        yield events.Rescored()
    if before.names != after.names:
        yield events.PeopleChanged()
    if before.rules != after.rules:
        yield events.RulesChanged()
