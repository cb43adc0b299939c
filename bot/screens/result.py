"""The scoresheet and the final result, for online games and live sheets alike."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from bot.games import SCREENS
from bot.screens.audience import Audience
from bot.screens.buttons import SheetPage
from bot.screens.screen import Picture, Screen, lines, pager, paragraphs
from bot.store.games import Archived
from engine.sheet import Sheet
from locales import Words, number
from render.names import Name
from render.podium import draw_podium

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def audience_of(entry: Archived, t: Words, four_colour: bool = False) -> Audience:
    return Audience(t, tuple(Name(p.name, computer=p.level is not None) for p in entry.players), four_colour)


def standings(sheet: Sheet[Any], audience: Audience) -> str:
    return lines(
        *(
            f"{_MEDALS.get(place, f'{place}.')} {audience.name(seat)}: <b>{number(sheet.totals[seat])}</b>"
            for place, seat in sorted(zip(sheet.places, range(sheet.players), strict=True))
        )
    )


def scoresheet(entry: Archived, audience: Audience, page: int | None = None) -> Screen:
    """A page of the sheet, the last by default, over the latest deal in words."""
    screens, sheet = SCREENS[entry.game.name], entry.sheet
    pages = screens.sheet_pages(sheet)
    page = pages - 1 if page is None else min(page, pages - 1)
    picture = replace(screens.sheet(sheet, entry.rules, audience, page), instead=standings(sheet, audience))
    text = screens.deal_result(sheet, audience) if sheet.rows else audience.t("sheet-is-empty")
    keyboard = [pager(page, pages, lambda page: SheetPage(game_id=entry.id, page=page).pack())]
    return Screen(text, keyboard, picture, silent=True)


def podium(entry: Archived, audience: Audience, heading: str, notes: tuple[str, ...] = ()) -> Screen:
    """The places, the chart of the totals, and who owes whom. `notes` stand by the names, by seat."""
    t, sheet = audience.t, entry.sheet
    if not sheet.rows:
        return Screen(f"<b>{heading}</b>")
    owed = [
        f"{audience.name(debt.debtor)} → {audience.name(debt.creditor)}: <b>{_amount(debt.amount, t)}</b>"
        for debt in entry.game.debts(entry.rules, sheet)
    ]
    text = paragraphs(
        f"<b>{heading}</b>", standings(sheet, audience), lines(t("debts"), *owed) if owed else None
    )
    return Screen(text, picture=Picture(draw_podium, (sheet, entry.game.name, audience.names, t, notes)))


def _amount(amount: Decimal, t: Words) -> str:
    return f"{amount:.2f}".removesuffix(".00").replace(".", t("decimal-mark"))
