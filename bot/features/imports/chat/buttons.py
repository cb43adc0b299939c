"""What an import's buttons carry."""

from typing import Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index

PreviewPage: TypeAlias = Literal["summary", "games", "names", "left_out", "match"]


class ShowPreview(CallbackData, prefix="import-show", sep="|"):
    preview: Id
    what: PreviewPage = "summary"
    page: Index = 0
    name: Index = 0  # its number in the file, for `match`


class Choose(CallbackData, prefix="import-choose", sep="|"):
    preview: Id
    what: Literal["club", "dates", "game", "match", "untick"]
    value: str = ""
    name: Index = 0


class Decide(CallbackData, prefix="import-decide", sep="|"):
    preview: Id
    version: Index
    is_wanted: bool


class PastImports(CallbackData, prefix="imports", sep="|"):
    club: int
    page: Index = 0


class TakeBack(CallbackData, prefix="import-back", sep="|"):
    import_id: Id
    is_sure: bool = False
