"""A lobby's requests and its view. Who asks comes from the socket, never from a request."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.core.ids import Id, Index
from bot.features.house_rules.app.frames import AskRules, RuleChoice
from bot.web.frames import RequestData
from engine.game import Level


class LobbyChoice(RequestData):
    """`join` is answered with a `ByTheChat` if the bot may not yet write to the viewer."""

    type: Literal["join", "leave", "add_computer", "invite", "draw_sides", "start"]


class SetLevel(RequestData):
    type: Literal["level"]
    seat: Index
    level: Level


class RemoveComputer(RequestData):
    type: Literal["remove_computer"]
    seat: Index
    seats_seen: Index


class RemovePerson(RequestData):
    type: Literal["remove_person"]
    seat: Index
    checksum: Id


class ChooseSide(RequestData):
    type: Literal["side"]
    side: Index


LobbyRequest: TypeAlias = Annotated[
    LobbyChoice | SetLevel | RemoveComputer | RemovePerson | ChooseSide | AskRules,
    Field(discriminator="type"),
]


class ByTheChat(BaseModel):
    link: str


class LobbySeat(BaseModel):
    seat: int
    name: str
    photo: str  # its key
    checksum: int  # of the name
    level: Level | None
    is_computer: bool
    is_host: bool
    is_own: bool
    side: int | None


class LobbyView(BaseModel):
    kind: Literal["lobby"] = "lobby"
    title: str
    about: str  # its group, or whom it is played with
    plays_on: str | None  # that the score runs on from the last game
    players: str  # how many there are, and may be
    seats: list[LobbySeat]  # partners next to each other
    levels: dict[str, str]  # the title of each
    sides: list[str]  # their titles, if it is played in pairs
    invitation: str | None  # the link that seats whoever follows it
    summary: str
    length: str
    differences: list[str]  # from the usual rules
    presets: list[RuleChoice]
    clocks: list[RuleChoice]
    clock: str
    has_free_seat: bool
    can_start: bool
    is_solo: bool
    has_say: bool  # they sit in it, or opened it
    may_set_up: bool  # the computer players and the rules
    may_remove: bool  # people


class LobbyDealt(BaseModel):
    """The game has begun, and the page goes on to its table."""

    kind: Literal["dealt"] = "dealt"
