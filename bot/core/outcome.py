"""What every command returns."""

from dataclasses import dataclass
from typing import Generic, TypeVar

ValueT = TypeVar("ValueT")
EventT = TypeVar("EventT", covariant=True)
OtherEventT = TypeVar("OtherEventT")


@dataclass(frozen=True, slots=True)
class Outcome(Generic[ValueT, EventT]):
    """A table, sheet, tournament or season after a command, and what happened. With no event, nothing did."""

    value: ValueT
    events: tuple[EventT, ...] = ()

    def then(self, later: "Outcome[ValueT, OtherEventT]") -> "Outcome[ValueT, EventT | OtherEventT]":
        return Outcome(later.value, (*self.events, *later.events))


def happened(value: ValueT, *events: OtherEventT) -> Outcome[ValueT, OtherEventT]:
    return Outcome(value, events)
