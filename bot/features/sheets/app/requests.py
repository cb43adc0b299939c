"""What a sheet's page may ask for. A seat's rights come from the socket, never from a request."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from bot.core.ids import Index
from bot.features.house_rules.app.frames import AskRules
from bot.features.sheets.model.queued import QueuedEntry, Token, Words
from bot.web.frames import RequestData

MOST_ENTRIES_AT_ONCE = 50
_MOST_NAMES = 20  # more than any game seats, so that the rules can say how many they take


class SendEntries(RequestData):
    """The oldest that wait, in order. Answered with a `Receipt`."""

    type: Literal["entries"]
    device: Token  # the same for all that one browser sends
    entries: Annotated[list[QueuedEntry], Field(min_length=1, max_length=MOST_ENTRIES_AT_ONCE)]


class OpenSheet(RequestData):
    """On the choice of a game. Answered with a `SheetOpened`."""

    type: Literal["open"]
    game: Words


class StartSheet(RequestData):
    type: Literal["start"]
    names: Annotated[list[Words], Field(max_length=_MOST_NAMES)]  # clockwise; the last deals first
    own_seat: Index | None = None  # That's me


class AskLog(RequestData):
    """Answered with a `LogPage`."""

    type: Literal["log"]
    before: Index | None = None  # the number of the oldest entry that the page has


class ClaimColumn(RequestData):
    """That's me, or with `mine` false, unties the name."""

    type: Literal["claim"]
    column: Index
    mine: bool


class Allow(RequestData):
    type: Literal["allow"]
    what: Literal["everyone", "own_bids", "guests"]
    on: bool


class Rematch(RequestData):
    """Answered with a `SheetOpened`, also if somebody else was first."""

    type: Literal["rematch"]


SheetRequest: TypeAlias = Annotated[
    SendEntries | OpenSheet | StartSheet | AskRules | AskLog | ClaimColumn | Allow | Rematch,
    Field(discriminator="type"),
]
