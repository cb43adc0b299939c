"""The bot's own errors that a caller tells apart from the rest."""

from engine.errors import RuleError


class SetupError(Exception):
    """Something that the host has to put right. The message is one line and says what."""


class TryLaterError(RuleError):
    """Something that is needed cannot be had just now."""


class StaleButtonError(RuleError):
    """A request that answers something no longer on offer, or never offered to its sender."""

    def __init__(self) -> None:
        super().__init__("stale-button")


class GameGoneError(RuleError):
    """The table or the sheet is over, damaged or deleted."""

    def __init__(self) -> None:
        super().__init__("table-gone")
