"""What the buttons of the roster and of /forget carry."""

from typing import Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index

RosterAction: TypeAlias = Literal[
    "list", "card", "add_self", "tie", "confirm", "choose", "merge", "separate", "remove"
]
RosterQuestion: TypeAlias = Literal["guests", "nickname", "rename"]


class RosterKey(CallbackData, prefix="roster", sep="|"):
    do: RosterAction
    member: Id = 0
    other: Id = 0  # a second member, or the checksum of one of the first one's names
    page: Index = 0


class RosterAsk(CallbackData, prefix="roster-ask", sep="|"):
    """Opens a question, or goes back from it. A typed reply finds its question by that Back button."""

    question: RosterQuestion
    member: Id = 0
    back: bool = False


class Privacy(CallbackData, prefix="privacy", sep="|"):
    page: Literal["about", "forget"]


class Forget(CallbackData, prefix="stats-forget", sep="|"):
    pass
