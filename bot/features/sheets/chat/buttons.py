"""What a live sheet's buttons carry."""

from typing import Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index

Key: TypeAlias = Literal[
    "number", "made", "tick", "insist", "undo", "type", "play_on",  # entering a deal
    "page", "turn", "fix", "step", "seat", "fine", "wrong_card", "skip", "rule",  # under More
    "share", "own_bids", "guests",  # who else may write or watch
    "finish", "new", "both",  # the answers to /stop and to a second /score
    "join", "same", "unseat", "start", "names",  # before the first deal
]  # fmt: skip


class SheetKey(CallbackData, prefix="k", sep="|"):
    sheet: Id
    version: Id  # of the dialog that it was drawn for
    key: Key
    value: str = ""


class NewSheet(CallbackData, prefix="knew", sep="|"):
    game: str  # empty asks which


class PrivateKeypad(CallbackData, prefix="kpad", sep="|"):
    """It carries no version, since it is most wanted when the screen lags."""

    sheet: Id


class LookAgain(CallbackData, prefix="klook", sep="|"):
    sheet: Id
    secret: str  # of the guests' link


class SheetRematch(CallbackData, prefix="kagain", sep="|"):
    sheet: Id


class WhoIsWho(CallbackData, prefix="kwho", sep="|"):
    sheet: Id


class Claim(CallbackData, prefix="kme", sep="|"):
    sheet: Id
    invite: str
    seat: Index  # its number at the start, since the button outlives a reordering
    mine: bool
