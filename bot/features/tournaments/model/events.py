"""What can happen in a tournament."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.outcome import Outcome
from bot.features.tournaments.model.tournament import Tournament


@dataclass(frozen=True)
class Opened:
    pass


@dataclass(frozen=True)
class TermsChanged:
    """Or a pause was asked for, or called off."""


@dataclass(frozen=True)
class EntrantsChanged:
    users: tuple[int, ...] = ()  # whom it concerns


@dataclass(frozen=True)
class RoundBegan:
    pass


@dataclass(frozen=True)
class TableScored:
    """Or a live sheet's result was corrected."""


@dataclass(frozen=True)
class RoundEnded:
    pass


@dataclass(frozen=True)
class Ended:
    pass


Event: TypeAlias = Opened | TermsChanged | EntrantsChanged | RoundBegan | TableScored | RoundEnded | Ended


TournamentOutcome: TypeAlias = Outcome[Tournament, Event]
