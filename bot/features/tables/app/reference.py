"""What the page asks for when it is wanted: the scoresheet, the rules, a hint, and its own fixed texts."""

import html
import re
from functools import cache
from itertools import count, takewhile

from bot.features.archive.chat.audience import Audience
from bot.features.house_rules.model import editing
from bot.features.house_rules.view import options as guide
from bot.features.house_rules.view.options import value_words
from bot.features.tables.app.game import Line, OpaqueViews, View
from bot.features.tables.chat.game import OpaqueScreens, hint_words
from bot.features.tables.view.table import OwnSeat, PublicTable
from engine.game import Advice, Move, default_rules
from locales import Words

_PAGE = "page-"


class SheetView(View):
    lines: list[Line]
    totals: list[int]
    legend: dict[str, str]  # the marks in use


class HouseRule(View):
    name: str
    value: str
    about: str
    is_unusual: bool


class RulesView(View):
    house_rules: list[HouseRule]
    paragraphs: list[list[str]]  # each in runs, of which every second is bold


class HintView(View):
    move: Move
    text: str


@cache
def page_words(t: Words) -> dict[str, str]:
    return {key.removeprefix(_PAGE): t(key) for key in t.keys if key.startswith(_PAGE)}


def sheet_view(table: PublicTable, views: OpaqueViews, t: Words) -> SheetView:
    lines = list(views.sheet_lines(table.sheet, table.rules, t))
    marks = sorted({mark for line in lines for cell in line.cells for mark in cell.marks})
    return SheetView(
        lines=[line for line in lines if table.is_open or line.kind != "coming"],
        totals=list(table.sheet.totals),
        legend={mark: t(f"view-mark-{mark}") for mark in marks},
    )


def rules_view(table: PublicTable, screens: OpaqueScreens, t: Words) -> RulesView:
    names = [seat.name for seat in table.seats]
    values, usual = table.rules.in_force().as_dict(), default_rules(table.game).in_force().as_dict()
    house_rules = [
        HouseRule(
            name=t(f"option-{option.name}"),
            value=value_words(option, values[option.name], t, names),
            about=plain(t(f"option-{option.name}-about")),
            is_unusual=values[option.name] != usual[option.name],
        )
        for option in editing.in_effect(table.rules)
    ]
    keys = takewhile(t.has, (f"howto-{table.game.name}-{number}" for number in count(1)))
    pages = (t(key, **guide.facts(table.rules, screens, t)) for key in keys)
    return RulesView(
        house_rules=sorted(house_rules, key=lambda rule: not rule.is_unusual),
        paragraphs=[_runs(paragraph) for page in pages for paragraph in page.split("\n\n")],
    )


def hint_view(own: OwnSeat, advice: Advice, screens: OpaqueScreens, t: Words) -> HintView:
    move = screens.move_words(own.view, advice.move, Audience(t, names=()))
    return HintView(move=advice.move, text=f"{move}\n{hint_words(screens, own.view, advice, t)}")


def plain(chat_html: str) -> str:
    return "".join(_runs(chat_html))


def _runs(chat_html: str) -> list[str]:
    return [html.unescape(re.sub("<[^>]+>", "", run)) for run in re.split("</?b>", chat_html)]
