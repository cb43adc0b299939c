"""What a tournament's buttons carry."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index
from bot.features.tournaments.model.tournament import Tournament
from bot.telegram.screen import Button

EntryChoice = Literal["join", "pair", "leave"]
OrganiserChoice = Literal[
    "start", "menu", "back", "rounds", "final", "pause", "go_on",
    "people", "remove", "ask_to_cancel", "cancel",
]  # fmt: skip


class NewTournament(CallbackData, prefix="cupnew", sep="|"):
    game: str
    is_live: bool


class Entry(CallbackData, prefix="cup", sep="|"):
    tournament: Id
    do: EntryChoice
    entrant: Index = 0  # the partner


class Organise(CallbackData, prefix="cuporg", sep="|"):
    tournament: Id
    do: OrganiserChoice
    value: Index = 0  # an entrant, a page, or a setting's new value


def entry(tournament: Tournament, label: str, do: EntryChoice, entrant: int = 0) -> Button:
    return Button(label, Entry(tournament=tournament.id, do=do, entrant=entrant).pack())


def organise(tournament: Tournament, label: str, do: OrganiserChoice, value: int = 0) -> Button:
    return Button(label, Organise(tournament=tournament.id, do=do, value=value).pack())
