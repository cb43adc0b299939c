"""What goes over a socket. A page can send anything, so only `Hello` says who it is, and that is checked."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, SerializeAsAny, TypeAdapter, ValidationError

from bot.core.ids import Id, Index
from bot.features.coach.chat.drawing import SHOWN
from bot.features.tables.view.reactions import REACTIONS
from engine.errors import RuleError

MOST_BYTES = 8192  # of a frame from a page; launch data takes about 700

_Notation = Annotated[str, Field(max_length=200)]


class _FromPage(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Hello(_FromPage):
    type: Literal["hello"]
    launch: str
    table: Id | None = None
    language: Annotated[str, Field(max_length=35)] = ""  # for a refusal, when the launch data is no good


class Ping(_FromPage):
    type: Literal["ping"]


class Shown(_FromPage):
    """A turn is on its player's screen."""

    type: Literal["shown"]
    table: Id
    turn: Id


class Request(_FromPage):
    """Answered with `Ok` or `Refused`."""

    id: Id
    table: Id  # a request that is sent again must not land at the rematch


class Play(Request):
    type: Literal["move"]
    turn: Id
    move: _Notation


class Draft(Request):
    type: Literal["draft"]
    turn: Id
    placement: _Notation


class Search(Request):
    """Asks the strong computer player."""

    type: Literal["hint", "arrange"]
    turn: Id


class HandOver(Request):
    type: Literal["hand_over"]
    turn: Id


class Look(Request):
    type: Literal["look"]
    deal: Index


class React(Request):
    type: Literal["react"]
    index: Annotated[int, Field(ge=0, lt=len(REACTIONS))]


class AutoPlay(Request):
    type: Literal["auto_play"]
    on: bool


class OfMistake(Request):
    """One of those that the player's review shows."""

    type: Literal["review_picture", "share"]
    number: Annotated[int, Field(ge=0, lt=SHOWN)]


class Menu(Request):
    type: Literal["sheet", "rules", "look_back", "review", "pause", "resume", "leave", "back", "rematch"]


AnyRequest: TypeAlias = Play | Draft | Search | HandOver | Look | React | AutoPlay | OfMistake | Menu
Incoming: TypeAlias = Hello | Ping | Shown | AnyRequest

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


class BadFrameError(RuleError):
    def __init__(self) -> None:
        super().__init__("web-bad-frame")


def parse(text: str) -> Incoming:
    try:
        return _INCOMING.validate_json(text)
    except ValidationError:
        raise BadFrameError from None


class Welcome(BaseModel):
    type: Literal["welcome"] = "welcome"
    words: dict[str, str]
    language: str
    four_colour: bool
    auto_play: bool
    reactions: tuple[str, ...] = REACTIONS


class Reaction(BaseModel):
    type: Literal["reaction"] = "reaction"
    seat: int
    reaction: str


class Ok(BaseModel):
    type: Literal["ok"] = "ok"
    id: int
    data: SerializeAsAny[BaseModel] | None = None


class Refused(BaseModel):
    type: Literal["refused"] = "refused"
    id: int
    text: str
    is_stale: bool = False  # its turn has passed, perhaps by the first copy of this very request


class Pong(BaseModel):
    type: Literal["pong"] = "pong"


class Closed(BaseModel):
    """For good: the page shows the text, and does not connect again."""

    type: Literal["closed"] = "closed"
    text: str


class Rematched(BaseModel):
    text: str
    link: str | None  # to the chat with the lobby


def view_frame(number: int, now: float, shared: str, own: str) -> str:
    """From ready JSON, since the shared part is written once for everyone at the table."""
    return f'{{"type":"view","number":{number},"now":{now:.2f},"table":{shared},"own":{own}}}'
