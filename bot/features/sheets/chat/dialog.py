"""What the chat remembers of a sheet's message: the page that it shows, and which buttons still work."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from bot.features.sheets.model import events
from bot.features.sheets.model.events import ClientEvent, Event
from bot.features.sheets.model.form import Figures, Step
from engine.errors import RuleError

PageName: TypeAlias = Literal[
    "deal", "warning", "menu", "deals", "fix", "fine", "bonus", "rename", "dealer", "order", "rules", "log",
    "finish", "new", "names", "left", "sharing",
]  # fmt: skip

_MESSAGES_A_CHAT = 2**32  # more than Telegram's ids can reach


@dataclass(frozen=True)
class Page:
    """What the sheet's message shows, and so what a typed line means. Stored as JSON."""

    name: PageName = "deal"
    seat: int | None = None  # to fine or rename
    line: int | None = None  # of the deal that is being corrected, or warned about
    step: Step | None = None  # being corrected
    figures: Figures = field(default_factory=dict)  # not written yet
    message: int | None = None  # that those figures were typed in
    turned: int = 0  # how far a long list or the keypad has been turned
    # The page of the rules editor, the words of a second /score, or names in doubt, one a line.
    text: str = ""
    doubt: str | None = None  # the one of those names that raised the question
    starts: bool = False  # those names came with /score, so the game starts once they are seated
    opened_by: int | None = None  # while it takes typed lines, it takes only theirs
    asks: bool = False  # that page of the rules editor takes a typed line
    picked: tuple[int, ...] = ()  # the seats tapped so far: in their new order, or ticked in a correction

    @property
    def has_keypad(self) -> bool:
        return self.name in ("deal", "warning", "fix")

    @property
    def takes_the_line(self) -> bool:
        """Whether what is typed now is for this page rather than for the current deal."""
        return self.name in ("deals", "fix") or self.takes_words

    @property
    def takes_words(self) -> bool:
        """Whether the answer may be a name or a note, which elsewhere would be taken for talk."""
        return self.name == "order" or self.asks or self.seat is not None

    @property
    def question(self) -> tuple[object, ...] | None:
        """Equal for two pages on which a typed line means the same."""
        return (self.name, self.seat, self.line, self.text) if self.takes_the_line else None


@dataclass(frozen=True)
class Dialog:
    """Stored as JSON beside its sheet."""

    opening_message: int = 0
    version: int = 0  # buttons carry it, so that each works once
    unused_version: int = 0  # after a restore, lost buttons may carry any version below it
    page: Page = field(default_factory=Page)
    asking_since: int = 0  # the version before which a typed line meant something else
    prompts: int = 0  # how often Type has been tapped on this page; with 0, no prompt is shown
    prompted: int | None = None  # who tapped it last
    private_keypad: int | None = None  # the user in whose private chat a group's screen is shown too

    @property
    def users(self) -> set[int]:
        return {user for user in (self.page.opened_by, self.prompted, self.private_keypad) if user}

    @property
    def _next_version(self) -> int:
        return max(self.version + 1, self.unused_version)

    def began_after(self, message: int) -> bool:
        return is_earlier(message, self.opening_message)

    def turned_to(self, page: Page) -> "Dialog":
        """Every button drawn so far is spent."""
        version = self._next_version
        asking_since = self.asking_since if page.question == self.page.question else version
        return replace(self.without_prompt(), page=page, version=version, asking_since=asking_since)

    def asking_afresh(self) -> "Dialog":
        """A reply to any screen drawn so far answers an earlier question."""
        return replace(self.turned_to(self.page), asking_since=self._next_version)

    def with_prompt(self, user: int | None) -> "Dialog":
        return replace(self, prompts=self.prompts + 1, prompted=user)

    def without_prompt(self) -> "Dialog":
        return replace(self, prompts=0, prompted=None)

    def following(self, happened: Iterable[Event]) -> "Dialog":
        """After the sheet has changed, whichever client changed it."""
        dialog = self
        for event in happened:
            match event:
                case events.EntryAdded() | events.Started() | events.WritersChanged():
                    dialog = dialog.turned_to(Page())
                case events.SeatsChanged():
                    dialog = dialog.turned_to(dialog.page)
                # The words of a second /score may hold the user's name.
                case events.Forgotten(user) if (
                    dialog.page.name in ("new", "names") or dialog.page.opened_by == user
                ):
                    dialog = dialog.turned_to(Page())
                case events.Forgotten(user) if dialog.prompted == user:
                    dialog = dialog.without_prompt()
            if isinstance(event, events.Forgotten) and event.user == dialog.private_keypad:
                dialog = replace(dialog, private_keypad=None)
        return dialog


def is_earlier(message: int, other: int) -> bool:
    """Those from before a group's upgrade (negative), after it and from a private keypad do not compare."""
    return message // _MESSAGES_A_CHAT == other // _MESSAGES_A_CHAT and 0 < abs(message) < abs(other)


def at_keypad(sheet_id: int, message: int) -> int:
    """The number, among the group's own messages, of one that was typed under a private keypad."""
    return sheet_id * _MESSAGES_A_CHAT + message


@dataclass(frozen=True)
class Incoming:
    """A message, one edit of it or one tap on it: the same however often Telegram delivers it."""

    message: int
    event: int = 0  # 0 for the message as it was sent
    checksum: int | None = None  # of its text


@dataclass(frozen=True)
class DialogChanged(ClientEvent):
    """Goes with every command that the sheet's own message gives."""

    dialog: Dialog
    prompt_changed: bool = False
    answered: Incoming | None = None  # whether or not the sheet took it
    refusal: RuleError | None = None  # why it did not
    is_in_private: bool = False  # it came from the private keypad
    has_toast: bool = False  # which says what is asked next, so the screen can wait


def dialog_change(happened: Iterable[Event]) -> DialogChanged | None:
    return next((event for event in happened if isinstance(event, DialogChanged)), None)
