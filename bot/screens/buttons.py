"""What buttons carry. A client can send anything, so none of it says who the sender is."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

Id = Annotated[int, Field(ge=0, lt=2**62)]
Index = Annotated[int, Field(ge=0, lt=100_000)]

MenuChoice = Literal[
    "open",
    "close",
    "sheet",
    "review",
    "last_deal",
    "rules",
    "hint",
    "pause",
    "resume",
    "leave",
    "back",
    "hand",
]
LobbyChoice = Literal["join", "leave", "computer", "rules", "start", "draw", "absent", "share"]
TableCommand = Literal["table", "pause", "resume", "leave", "stop", "rules", "export", "undo"]


class Press(CallbackData, prefix="m", sep="|"):
    """A key of a panel. `turn` is the number of the turn it was drawn for, or 0 for none."""

    table: Id
    turn: Id
    code: str


class Menu(CallbackData, prefix="p", sep="|"):
    table: Id
    do: MenuChoice


class Lobby(CallbackData, prefix="l", sep="|"):
    table: Id
    do: LobbyChoice


class Computer(CallbackData, prefix="c", sep="|"):
    table: Id
    seat: Index
    seats: Index  # how many there were, since a removal renumbers them
    level: Literal["easy", "normal", "strong", "remove"]


class Side(CallbackData, prefix="side", sep="|"):
    table: Id
    side: Index


class RemovePerson(CallbackData, prefix="out", sep="|"):
    table: Id
    seat: Index
    name: Id  # its checksum


class HouseRule(CallbackData, prefix="r", sep="|"):
    table: Id
    code: str


class TakeSeat(CallbackData, prefix="t", sep="|"):
    table: Id
    seat: Index


class HandOver(CallbackData, prefix="h", sep="|"):
    table: Id
    turn: Id


class LastDeal(CallbackData, prefix="d", sep="|"):
    """A finished deal of a game under way, as dealt or at one of its tricks."""

    table: Id
    number: Index
    step: Index


class React(CallbackData, prefix="e", sep="|"):
    table: Id
    reaction: Index


class Stop(CallbackData, prefix="x", sep="|"):
    table: Id
    stop: bool


class WhichTable(CallbackData, prefix="which", sep="|"):
    game_id: Id
    command: TableCommand


class TellMe(CallbackData, prefix="next", sep="|"):
    """Of the group's next game."""

    table: Id


class Rematch(CallbackData, prefix="again", sep="|"):
    game_id: Id


class SheetPage(CallbackData, prefix="s", sep="|"):
    game_id: Id
    page: Index


class ChooseGame(CallbackData, prefix="play", sep="|"):
    game: str


class HowTo(CallbackData, prefix="how", sep="|"):
    game: str  # empty for the list of games
    page: Index


class HowToHere(CallbackData, prefix="here", sep="|"):
    """How to play, under one table's or one sheet's rules."""

    game_id: Id
    page: Index


class ShortGame(CallbackData, prefix="short", sep="|"):
    game: str  # empty for the list of games


class Setting(CallbackData, prefix="set", sep="|"):
    name: Literal["language", "four_colour", "auto_play", "text_only", "notify_turns", "welcome_language"]
    value: str


CLOSE = "close"
