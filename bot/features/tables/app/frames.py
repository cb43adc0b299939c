"""A table's requests and its news. The seat comes from the socket, never from a request."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from bot.core.ids import Id, Index
from bot.features.tables.model.reactions import REACTIONS
from bot.web.frames import RequestData

_Notation = Annotated[str, Field(max_length=200)]


class TurnShown(RequestData):
    """A turn is on its player's screen. The page waits for no answer."""

    type: Literal["shown"]
    turn: Id


class MakeMove(RequestData):
    type: Literal["move"]
    turn: Id
    move: _Notation


class SaveDraft(RequestData):
    type: Literal["draft"]
    turn: Id
    placement: _Notation


class AskComputer(RequestData):
    is_slow = True

    type: Literal["hint", "arrange"]
    turn: Id


class HandOver(RequestData):
    type: Literal["hand_over"]
    turn: Id


class LookAtCards(RequestData):
    type: Literal["look"]
    deal: Index


class React(RequestData):
    type: Literal["react"]
    index: Annotated[int, Field(ge=0, lt=len(REACTIONS))]


class ChooseAutoPlay(RequestData):
    type: Literal["auto_play"]
    on: bool


class MenuChoice(RequestData):
    type: Literal["sheet", "rules", "look_back", "pause", "resume", "leave", "back", "rematch", "play_on"]


TableRequest: TypeAlias = Annotated[
    TurnShown
    | MakeMove
    | SaveDraft
    | AskComputer
    | HandOver
    | LookAtCards
    | React
    | ChooseAutoPlay
    | MenuChoice,
    Field(discriminator="type"),
]


class TableOpened(BaseModel):
    """Comes once, before the first view."""

    type: Literal["opened"] = "opened"
    auto_play: bool
    report_link: str  # empty if the bot has no owner to hear of a problem
    reactions: tuple[str, ...] = REACTIONS


class OtherTable(BaseModel):
    """Where else the viewer is playing. Telegram may answer that table's button by raising this window."""

    model_config = ConfigDict(frozen=True)

    type: Literal["other_table"] = "other_table"
    table: int | None
    is_waiting: bool  # for their move


class SeatReacted(BaseModel):
    type: Literal["reaction"] = "reaction"
    seat: int
    reaction: str


class RematchWaits(BaseModel):
    lobby: int
