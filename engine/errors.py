"""Refusals that name the rule. The words for each rule are in the locales, as `error-<rule>`."""

from collections.abc import Iterator
from contextlib import contextmanager


class RuleError(Exception):
    """Something the rules do not allow.

    Facts named `card`, `suit`, `seat` and `presets` are put into the reader's words when shown.
    They stay out of `str(error)`, so that a traceback in a log never shows a hidden card.
    """

    def __init__(self, rule: str, /, **facts: str | int | float) -> None:
        super().__init__(rule)
        self.rule = rule
        self.facts = facts
        self.deal: int | None = None
        self.move: str | None = None


class MalformedError(RuleError):
    """Something that cannot be read at all, as opposed to being against the rules."""


class NotYourTurnError(RuleError):
    def __init__(self) -> None:
        super().__init__("not-your-turn")


class NotInHandError(RuleError):
    def __init__(self, card: str) -> None:
        super().__init__("not-in-hand", card=card)


@contextmanager
def located(*, deal: int | None = None, move: str | None = None) -> Iterator[None]:
    """Say where in a record any refusal raised inside comes from. Deals count from 1."""
    try:
        yield
    except RuleError as error:
        error.deal = error.deal or deal
        error.move = error.move or move
        raise
