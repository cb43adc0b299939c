"""What can happen in a tournament."""

from dataclasses import dataclass, field
from typing import TypeAlias

from bot.core.outcome import Outcome
from bot.features.tournaments.model.tournament import Tournament


@dataclass(frozen=True)
class RegistrationOpened:
    pass


@dataclass(frozen=True)
class TermsChanged:
    pass


@dataclass(frozen=True)
class PauseChanged:
    pass


@dataclass(frozen=True)
class EntrantsChanged:
    users: tuple[int, ...] = ()  # whom it concerns


@dataclass(frozen=True)
class EntrantRemoved(EntrantsChanged):
    """By the organiser, after they had been seated."""


@dataclass(frozen=True)
class EntrantReturned(EntrantsChanged):
    user: int = field(kw_only=True)


@dataclass(frozen=True)
class RoundBegan:
    pass


@dataclass(frozen=True)
class TableScored:
    """A table's result came in, was corrected, or was taken back."""


@dataclass(frozen=True)
class SeatedAgain:
    """A correction has changed who sits at tables of the round under way that had not begun."""

    tables: tuple[int, ...]  # their numbers


@dataclass(frozen=True)
class ChampionChanged:
    """By a correction."""


@dataclass(frozen=True)
class RoundEnded:
    pass


@dataclass(frozen=True)
class PlayedOut:
    pass


@dataclass(frozen=True)
class CalledOff:
    pass


@dataclass(frozen=True)
class Rewritten:
    """Nothing changed, but the row was written again."""


TournamentEvent: TypeAlias = (
    RegistrationOpened | TermsChanged | PauseChanged | EntrantsChanged | RoundBegan | TableScored | RoundEnded
    | SeatedAgain | ChampionChanged | PlayedOut | CalledOff | Rewritten
)  # fmt: skip
TournamentOutcome: TypeAlias = Outcome[Tournament, TournamentEvent]
