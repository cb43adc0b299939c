"""What a tournament's buttons carry."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index
from bot.telegram.screen import Button

EntryChoice = Literal["join", "pair", "leave"]
OrganiserChoice = Literal[
    "start", "menu", "back", "rounds", "final", "pause", "go_on",
    "people", "remove", "ask_to_cancel", "cancel",
]  # fmt: skip


class NewTournament(CallbackData, prefix="cupnew", sep="|"):
    game: str
    is_live: bool


class EntryKey(CallbackData, prefix="cup", sep="|"):
    tournament: Id
    do: EntryChoice
    entrant: Index = 0  # the partner


class OrganiserKey(CallbackData, prefix="cuporg", sep="|"):
    tournament: Id
    do: OrganiserChoice
    value: Index = 0  # an entrant, a page, or a setting's new value


class GuestsKey(CallbackData, prefix="cupguests", sep="|"):
    """The names are in the message that the question quotes."""

    tournament: Id
    text_seen: Id  # its checksum, since it can be edited


def entry_button(tournament: int, label: str, do: EntryChoice, entrant: int = 0) -> Button:
    return Button(label, EntryKey(tournament=tournament, do=do, entrant=entrant).pack())


def organiser_button(tournament: int, label: str, do: OrganiserChoice, value: int = 0) -> Button:
    return Button(label, OrganiserKey(tournament=tournament, do=do, value=value).pack())
