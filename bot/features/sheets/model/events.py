"""What can happen to a live sheet."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Incoming:
    """One thing that happened to one message, the same however often it is delivered."""

    message: int
    event: int = 0  # 0 as it was sent; otherwise one edit of it, or one tap on it
    text: int | None = None  # a checksum of how it reads


@dataclass(frozen=True)
class Answered:
    """Somebody wrote to the sheet, whether or not it took what they wrote."""

    incoming: Incoming
    refused: bool = False


@dataclass(frozen=True)
class PageChanged:
    pass


@dataclass(frozen=True)
class PromptChanged:
    """A prompt to reply to was asked for, or is no longer needed."""


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class Written:
    entry: int


@dataclass(frozen=True)
class Rescored:
    """A deal was completed, corrected or taken back, or points were added between deals."""


@dataclass(frozen=True)
class RulesChanged:
    pass


@dataclass(frozen=True)
class PeopleChanged:
    """A name, or whose it is."""


@dataclass(frozen=True)
class RulesSaved:
    name: str


@dataclass(frozen=True)
class Renumbered:
    """The seats, all over the sheet."""


@dataclass(frozen=True)
class Reopened:
    pass


@dataclass(frozen=True)
class Forgotten:
    """Somebody was erased from all over the sheet."""


Event: TypeAlias = (
    Answered | PageChanged | PromptChanged | Started | Written | Rescored | RulesChanged | PeopleChanged
    | RulesSaved | Renumbered | Reopened | Forgotten
)  # fmt: skip
