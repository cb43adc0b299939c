"""What the stats buttons carry, and the rows that choose among games and modes."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeAlias

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.core.ids import Id, Index
from bot.features.archive.model.archived import Mode
from bot.features.stats.model.period import EARLIEST, LATEST
from bot.features.stats.view.card import short_game_words
from bot.features.stats.view.periods import ALL, THIS_MONTH, PackedPeriod
from bot.telegram.buttons import button, choices
from bot.telegram.labels import fitting, room, width
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button
from locales import Words

# The picker: shut, on whole periods, or on the year, month or day of either end, from or to.
Step: TypeAlias = Literal["", "p", "fy", "fm", "fd", "ty", "tm", "td"]


class _Padded(CallbackData, prefix="", sep="|"):
    """Buttons sent before the last fields existed are read with the defaults of those."""

    @classmethod
    def unpack(cls, value: str) -> Self:
        missing = list(cls.model_fields.values())[value.count("|") :]
        return super().unpack(
            "|".join([value, *(str(each.default) for each in missing if not each.is_required())])
        )


class ShowCard(_Padded, prefix="stats-card", sep="|"):
    owner: Id  # only keeps others from turning the card: the figures are always the sender's
    game: str
    mode: Mode
    here: bool
    any_mode: bool = False  # if this one is blank, one that the game was played in
    period: PackedPeriod = ALL
    step: Step = ""


class ShowMember(_Padded, prefix="stats-member", sep="|"):
    """The card of one of a club's people, for that club alone. Any member may turn it."""

    member: Id
    game: str = ""  # empty for the one last played
    mode: Mode = "live"
    any_mode: bool = False
    period: PackedPeriod = ALL
    step: Step = ""


class ShowRivalry(_Padded, prefix="stats-rivalry", sep="|"):
    """Between one of a club's people and whoever taps."""

    member: Id
    period: PackedPeriod = ALL


class ShowDuel(CallbackData, prefix="stats-duel", sep="|"):
    """Two of a club's people, head to head."""

    one: Id
    other: Id
    period: PackedPeriod = ALL
    step: Step = ""


class ShowTop(_Padded, prefix="stats-top", sep="|"):
    game: str
    mode: Literal["online", "live", "last"]  # that last played
    period: PackedPeriod
    page: Index = 0
    step: Step = ""


class ShowBook(CallbackData, prefix="stats-book", sep="|"):
    chapter: Literal["rating", "grid", "records"]
    game: str
    period: PackedPeriod = ALL
    page: Index = 0
    step: Step = ""


Dated: TypeAlias = ShowCard | ShowMember | ShowDuel | ShowTop | ShowBook


class ShowYear(CallbackData, prefix="stats-year", sep="|"):
    year: Annotated[int, Field(ge=EARLIEST.year, le=LATEST.year)]
    member: Id | None = None  # None for the whole club
    is_mine: bool = False  # of whoever taps
    page: Index | None = None  # of the list of people, while that is open


class OpenUsual(CallbackData, prefix="stats-usual", sep="|"):
    """What its command shows when it is typed alone."""

    command: Literal["top", "records", "year", "history"]


class OpenGame(CallbackData, prefix="stats-open", sep="|"):
    """In a message of its own."""

    game_id: Id


class HistoryPage(CallbackData, prefix="stats-history", sep="|"):
    page: Index


class PastGame(CallbackData, prefix="stats-game", sep="|"):
    game_id: Id
    back: Index  # the page of the history that it was opened from
    view: Literal["chart", "sheet", "deals", "deal", "record"] = "chart"
    page: Index = 0  # of the sheet or of the list of deals; or the deal
    step: Index = 0


def game_choices(view: CallbackData, games: Iterable[str], t: Words) -> list[list[Button]]:
    labels = [(game, short_game_words(game, t)) for game in games]
    is_tight = any(width(f"✓{label}") > room(3) for _, label in labels)
    return [choices(view, "game", row) for row in in_rows(labels, 2 if is_tight or len(labels) == 4 else 3)]


def mode_choices(view: CallbackData, modes: Iterable[str], t: Words) -> list[Button]:
    return choices(view, "mode", ((mode, t(f"stats-{mode}").capitalize()) for mode in modes))


def chapter_buttons(shown: ShowTop | ShowBook, t: Words) -> list[Button]:
    """To the record book's other pages. /top opens on this month unasked, so that period stays behind."""
    game, period = shown.game, ALL if shown.period == THIS_MONTH else shown.period
    chapters: list[tuple[str, str, ShowTop | ShowBook]] = [
        ("🏆", t("top-button"), ShowTop(game=game, mode="last", period=period)),
        ("⭐", t("rating-title"), ShowBook(chapter="rating", game=game, period=period)),
        ("⚔️", t("grid-button"), ShowBook(chapter="grid", game=game, period=period)),
        ("📖", t("records-button"), ShowBook(chapter="records", game=game, period=period)),
    ]
    return [
        button(fitting(f"{sign} {label}", label, in_row=3), key)
        for sign, label, key in chapters
        if getattr(key, "chapter", None) != getattr(shown, "chapter", None)
    ]
