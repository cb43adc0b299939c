"""What a replay's own buttons carry. The one that opens it is the archive's, since results have it."""

from typing import Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Index

Stride: TypeAlias = Literal[
    "on", "back", "stage_on", "stage_back", "start", "end", "deal_on", "deal_back", "stay"
]


class Turn(CallbackData, prefix="rp", sep="|"):
    key: str  # of the place on screen
    do: Stride | Literal["list", "pick"]
    to: Index = 0  # the page of the list of deals, or the deal that is picked
