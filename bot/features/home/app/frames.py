"""The requests and views of Home and of the settings. Texts are plain."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.core.accounts import Speed
from bot.core.ids import Id
from bot.features.home.commands.preferences import Switch
from bot.features.home.view.own_games import Kind, State
from bot.web.frames import RequestData

Company: TypeAlias = Literal["computers", "friends", "real-cards"]
_Word = Annotated[str, Field(max_length=64)]


class OpenGame(RequestData):
    """Answered with an `Opened`, or with why not yet."""

    type: Literal["open"]
    game: _Word
    company: Company
    giving_up: Id | None = None  # the game that was in the way


class Place(BaseModel):
    """Another screen of the app or, with a link, the chat."""

    topic: str = ""
    key: str = ""
    link: str | None = None


class GameRow(BaseModel):
    id: int
    kind: Kind
    game: str
    state: State
    title: str
    about: str  # where it stands, and with whom
    progress: str
    seconds_left: int | None
    is_clock_running: bool
    place: Place


class Door(BaseModel):
    icon: str
    title: str
    about: str = ""
    badge: str = ""  # something there waits for the viewer
    place: Place


class Offer(BaseModel):
    game: str
    title: str
    companies: list[Company]


class Doors(BaseModel):
    own: list[Door]
    clubs: list[Door]


class HomeView(BaseModel):
    greeting: str
    offers: list[Offer]
    games: list[GameRow]
    lesson: Door | None
    is_newcomer: bool
    doors: Doors


class Opened(BaseModel):
    kind: Literal["opened"] = "opened"
    place: Place


class NotYet(BaseModel):
    """Something must be done first, at that place."""

    kind: Literal["not-yet"] = "not-yet"
    text: str
    label: str
    place: Place
    may_give_up: int | None = None  # the game that is in the way


class SetSwitch(RequestData):
    type: Literal["switch"]
    name: Switch
    on: bool


class SetLanguage(RequestData):
    type: Literal["language"]
    language: _Word


class SetSpeed(RequestData):
    type: Literal["speed"]
    speed: Speed


class SetZone(RequestData):
    type: Literal["zone"]
    zone: Annotated[str, Field(max_length=100)]  # one of those offered, or as typed


SettingsRequest: TypeAlias = Annotated[
    SetSwitch | SetLanguage | SetSpeed | SetZone, Field(discriminator="type")
]


class Choice(BaseModel):
    value: str
    label: str
    is_chosen: bool


class SwitchRow(BaseModel):
    name: Switch
    title: str
    about: str
    is_on: bool


class SettingsView(BaseModel):
    languages: list[Choice]
    speeds: list[Choice]
    speed_title: str
    speed_about: str
    cards: list[SwitchRow]
    play: list[SwitchRow]
    chat: list[SwitchRow]
    zone: str
    zones: list[Choice]
