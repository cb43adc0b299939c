"""A live sheet: its cover, its entries, and the paper that they add up to."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from bot.codec import default_rules
from bot.keeper.entries import Change, Entry, Finished, Paper, Undid, standing
from bot.keeper.form import Figures, Spot, Step
from bot.store.games import Archived, Player
from engine.errors import RuleError
from engine.game import AnyGame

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

    @property
    def takes_the_line(self) -> bool:
        """Whether what is typed now is for this page rather than for the current deal."""
        return self.name in ("deals", "fix") or self.seat is not None


@dataclass(frozen=True)
class Person:
    name: str  # as the sheet was opened
    user: int | None = None  # who said by a tap that this is them
    was: int | None = None  # whose name it has been, here or on the sheet before; only for /forget


@dataclass(frozen=True)
class Cover:
    """All of a sheet that undo leaves alone."""

    rules: dict[str, Any]
    people: tuple[Person, ...]
    keeper: int | None
    invite: str = ""
    since: int = 0  # the message that opened it
    started: bool = False
    shared: bool = False  # anyone in the chat may write
    version: int = 0  # buttons carry it, so that each works once
    page: Page = field(default_factory=Page)
    prompts: int = 0  # times a prompt to reply to was asked for since the last change


@dataclass
class LiveSheet:
    id: int
    chat: int
    topic: int
    game: AnyGame
    cover: Cover
    entries: tuple[Entry, ...] = ()
    ended_at: float | None = None
    paper: Paper = field(init=False, compare=False)
    # What to say of the latest change. A restart loses them, and nothing else.
    refusal: RuleError | None = field(default=None, compare=False)
    totals_before: tuple[int, ...] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self.refold()

    def refold(self) -> None:
        rules = default_rules(self.game).changed(self.cover.rules)
        self.paper = Paper(self.game, rules, tuple(person.name for person in self.cover.people))
        for index in standing(self.entries):
            self.paper = self.paper.after(self.entries[index].change)

    @property
    def is_open(self) -> bool:
        return not self.paper.finished and (not self.cover.started or self.paper.current is not None)

    @property
    def page(self) -> Page:
        return self.cover.page

    @property
    def current(self) -> Spot:
        if not self.cover.started or self.paper.current is None:
            raise RuleError("keeper-closed")
        return self.paper.current

    @property
    def users(self) -> set[int]:
        """Everyone whom the cover names."""
        named = (user for person in self.cover.people for user in (person.user, person.was))
        return {user for user in (self.cover.keeper, self.page.opened_by, *named) if user}

    def may_write(self, user: int | None) -> bool:
        return self.cover.shared or self.cover.keeper in (None, user)

    def amend(self, **changes: Any) -> None:
        self.cover = replace(self.cover, **changes)

    def turn_to(self, page: Page) -> None:
        """Every button drawn so far is spent."""
        self.amend(page=page, version=self.cover.version + 1, prompts=0)

    def write(self, change: Change, author: int | None, message: int | None = None) -> None:
        if len(self.entries) >= MOST_ENTRIES and not isinstance(change, Finished):
            raise RuleError("keeper-full", most=MOST_ENTRIES)
        if not isinstance(change, Undid):
            paper = self.paper.after(change)
            if self.cover.started:
                paper.check()
            self.paper = paper
        self.entries += (Entry(change, author, message),)
        if isinstance(change, Undid):
            self.refold()
        self.turn_to(Page())

    def archived(self) -> Archived:
        paper = self.paper
        return Archived(
            *(self.id, self.chat, self.topic, self.game),
            live=True,
            status="playing" if self.is_open else "finished" if paper.score.rows else "stopped",
            rules=paper.rules,
            players=tuple(
                Player(name, p.user) for name, p in zip(paper.names, self.cover.people, strict=True)
            ),
            sheet=paper.score,
            ended_at=self.ended_at,
        )
