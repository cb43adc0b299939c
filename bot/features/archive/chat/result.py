"""The scoresheet and the final result, for online games and live sheets alike."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, replace

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import SheetPage
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.chat.occasions import occasion_of
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.view.result import contenders, debt_lines, departure_lines, ranking, why_lines
from bot.features.archive.view.story import story
from bot.features.archive.view.wording import names_of
from bot.telegram.labels import fitting
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs
from locales import Words, number
from render.podium import Rank, draw_podium

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_HEADLINES = 3


def audience_of(entry: Archived, t: Words, four_colour: bool = False) -> Audience:
    return Audience(t, names_of(entry), four_colour)


def standings(entry: Archived, audience: Audience) -> str:
    """Until the game is over they go by the points alone."""
    is_over = entry.status != "playing"
    ranked = ranking(entry) if is_over else sorted(contenders(entry.sheet), key=lambda each: each.place)
    said = (
        f"{_MEDALS[place] if medal else f'{place}.'} {audience.side(seats)}: <b>{number(total)}</b>"
        for place, seats, total, medal in map(astuple, ranked)
    )
    return lines(*said, _exits(why_lines(entry, audience)) if is_over else None)


def _exits(said: Iterable[str]) -> str:
    return lines(*(f"🚪 {line}" for line in said))


def scoresheet(
    entry: Archived, screens: OpaqueResults, audience: Audience, page: int | None = None
) -> Screen:
    """A page of the sheet, the last by default, over the latest deal in words."""
    sheet = entry.sheet
    pages = screens.sheet_pages(sheet)
    page = pages - 1 if page is None else min(page, pages - 1)
    picture = replace(screens.sheet(sheet, entry.rules, audience, page), instead=standings(entry, audience))
    text = screens.deal_result(sheet, audience) if sheet.rows else audience.t("sheet-is-empty")
    keyboard = [pager(page, pages, lambda page: SheetPage(game_id=entry.id, page=page).pack())]
    return Screen(paragraphs(text, _exits(departure_lines(audience))), keyboard, picture, silent=True)


def podium(
    entry: Archived,
    audience: Audience,
    heading: str,
    notes: tuple[str, ...] = (),
    headlines: Sequence[str] = (),
) -> Screen:
    """The places, the chart of the totals, and who owes whom. `notes` stand by the names, by seat."""
    t, sheet = audience.t, entry.sheet
    if not entry.was_played:
        return Screen(f"<b>{heading}</b>")
    owed, told = debt_lines(entry, audience), story(entry, audience)
    more = len(headlines) - _MOST_HEADLINES
    text = paragraphs(
        f"<b>{heading}</b>",
        standings(entry, audience),
        lines(t("debts"), *owed) if owed else None,
        lines(
            told and f"📈 {told}",
            *headlines[:_MOST_HEADLINES],
            t("records-fell-too", count=more) if more > 0 else None,
        ),
    )
    ranks = tuple(Rank(each.place, each.seats, each.medal) for each in ranking(entry))
    game = discipline(entry.game, entry.rules)
    arguments = (sheet, ranks, game, audience.names, t, notes)
    return Screen(text, picture=Picture(draw_podium, arguments, pending=occasion_of(entry, t)))


def step_pager(step: int, last: int, t: Words, data: Callable[[int], str]) -> list[Button]:
    """A row that follows a past deal from its hands as dealt to its last trick."""
    row = pager(step, last + 1, data)
    label = fitting(t("history-trick", number=step, count=last), f"{step} / {last}", in_row=3)
    return row and [row[0], Button(label, data(step)), row[2]]
