"""What a live sheet's buttons carry."""

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index
from bot.features.sheets.model.keys import Key


class SheetKey(CallbackData, prefix="k", sep="|"):
    sheet: Id
    version: Id  # that it was drawn for
    key: Key
    value: str = ""


class NewSheet(CallbackData, prefix="knew", sep="|"):
    game: str


class SheetRematch(CallbackData, prefix="kagain", sep="|"):
    sheet: Id


class WhoIsWho(CallbackData, prefix="kwho", sep="|"):
    sheet: Id


class Claim(CallbackData, prefix="kme", sep="|"):
    sheet: Id
    invite: str
    seat: Index
    mine: bool
