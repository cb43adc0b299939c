"""What buttons carry. A client can send anything, so none of it says who the sender is."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index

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
    "stop",
    "back",
    "hand",
]
LobbyChoice = Literal["join", "leave", "computer", "rules", "start", "draw", "absent", "share"]


class PanelKey(CallbackData, prefix="m", sep="|"):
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


class TellMe(CallbackData, prefix="next", sep="|"):
    """Of the group's next game."""

    table: Id


class PlayOn(CallbackData, prefix="play-on", sep="|"):
    game_id: Id


class ChooseGame(CallbackData, prefix="play", sep="|"):
    game: str


class ShortGame(CallbackData, prefix="short", sep="|"):
    game: str  # empty for the list of games
