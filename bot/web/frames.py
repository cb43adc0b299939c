"""What goes over a socket. These are the envelopes: what is in their `data` belongs to a topic."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SerializeAsAny, TypeAdapter, ValidationError

from bot.core.ids import Id
from engine.errors import RuleError

MOST_BYTES = 8192  # of a frame from a page; launch data takes about 700

_Word = Annotated[str, Field(max_length=64)]
_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,64}$")]  # as in a `startapp` link


class FromPage(BaseModel):
    """A page can send anything, so only `Hello` says who it is, and that is checked."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Hello(FromPage):
    """Every later version must be able to read it, so as to tell the page that it is out of date."""

    type: Literal["hello"]
    launch: str
    version: _Word = ""
    language: _Word = ""  # for a refusal, when the launch data is no good
    table: Id | None = None  # unused; pages from before there were versions send it


class Ping(FromPage):
    type: Literal["ping"]


class Subscribe(FromPage):
    type: Literal["subscribe"]
    subscription: Id  # the page numbers them
    topic: _Word
    key: _Key  # which one is wanted, such as a table's id; the topic may lead to another


class Unsubscribe(FromPage):
    type: Literal["unsubscribe"]
    subscription: Id


class Request(FromPage):
    """Answered with `Ok` or `Refused`, unless it has no id."""

    type: Literal["request"]
    id: Id | None
    subscription: Id
    key: _Key  # of what was on screen, so that a request which is sent again cannot land elsewhere
    data: dict[str, Any]


class RequestData(FromPage):
    """The base of a topic's requests. One may come twice, so it names the turn or step that it answers."""

    is_slow: ClassVar[bool] = False  # if so, the socket's later requests do not wait for it


RequestT = TypeVar("RequestT", bound=RequestData)

Incoming: TypeAlias = Hello | Ping | Subscribe | Unsubscribe | Request

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


class BadFrameError(RuleError):
    def __init__(self) -> None:
        super().__init__("web-bad-frame")


def parse(text: str) -> Incoming:
    try:
        return _INCOMING.validate_json(text)
    except ValidationError:
        raise BadFrameError from None


def parse_data(requests: TypeAdapter[RequestT], data: dict[str, Any]) -> RequestT:
    try:
        return requests.validate_python(data)
    except ValidationError:
        raise BadFrameError from None


class Welcome(BaseModel):
    type: Literal["welcome"] = "welcome"
    words: dict[str, str]
    language: str
    four_colour: bool


class Pong(BaseModel):
    type: Literal["pong"] = "pong"


class ViewFrame(BaseModel):
    """All that a subscription shows, in place of the view before."""

    type: Literal["view"] = "view"
    subscription: int
    key: str
    number: int
    now: float  # the bot's uptime, which is what clocks are told in
    data: Any


class News(BaseModel):
    """Something that is no part of a view, and is not sent again."""

    type: Literal["news"] = "news"
    subscription: int
    data: SerializeAsAny[BaseModel]


class Ok(BaseModel):
    type: Literal["ok"] = "ok"
    id: int
    data: SerializeAsAny[BaseModel] | None = None


class Refused(BaseModel):
    type: Literal["refused"] = "refused"
    id: int
    text: str
    is_stale: bool = False  # its turn has passed, perhaps by the first copy of this very request


class Ended(BaseModel):
    """A subscription is over. The page shows the text or, if there is none, subscribes again."""

    type: Literal["ended"] = "ended"
    subscription: int
    text: str | None


class Closed(BaseModel):
    """The socket is closed for good: the page shows the text, and does not connect again."""

    type: Literal["closed"] = "closed"
    text: str


class Outdated(Closed):
    """The page reloads itself. One from before there were versions cannot, and shows the text."""

    is_outdated: Literal[True] = True


def view_frame(subscription: int, key: str, number: int, now: float, data: str) -> str:
    """A `ViewFrame` from ready JSON, so that what many viewers share is written only once."""
    return (
        f'{{"type":"view","subscription":{subscription},"key":"{key}",'
        f'"number":{number},"now":{now:.2f},"data":{data}}}'
    )
