"""What the page asks for when it is wanted: the scoresheet, the rules and a hint."""

from collections.abc import Iterator
from typing import Any

from bot.features.archive.view.wording import Wording
from bot.features.house_rules.view import how_to_play
from bot.features.house_rules.view.options import WordedOption, worded_options
from bot.features.tables.app.game import Cell, Line, OpaqueViews, View
from bot.features.tables.view.game import OpaqueWords, hint_words
from bot.features.tables.view.table import OwnSeat, PublicTable
from engine.game import Advice, Move, default_rules
from engine.options import HouseRules
from engine.sheet import Sheet
from locales import Words


class SheetView(View):
    lines: list[Line]
    totals: list[int]
    legend: dict[str, str]  # the marks in use


class RulesView(View):
    house_rules: list[WordedOption]
    paragraphs: list[list[str]]  # each in runs, of which every second is bold


class HintView(View):
    move: Move
    text: str


def sheet_view(table: PublicTable, views: OpaqueViews, t: Words) -> SheetView:
    return scoresheet(table.sheet, table.rules, views, t, is_open=table.is_open)


def scoresheet(
    sheet: Sheet[Any], rules: HouseRules, views: OpaqueViews, t: Words, *, is_open: bool
) -> SheetView:
    lines, deals = list(_fines(sheet, 0, t)), 0
    for line in views.sheet_lines(sheet, rules, t):
        if is_open or line.kind != "coming":
            lines.append(line)
        if line.kind == "deal":
            lines += _fines(sheet, deals := deals + 1, t)
    marks = sorted({mark for line in lines for cell in line.cells for mark in cell.marks})
    legend = {mark: views.mark_words(mark, rules, t) for mark in marks}
    return SheetView(lines=lines, totals=list(sheet.totals), legend=legend)


def _fines(sheet: Sheet[Any], after: int, t: Words) -> Iterator[Line]:
    """And bonuses. Only a game with real cards has them."""
    for extra in sheet.extras_after(after):
        if extra.reason == "adjustment":
            cells = [Cell(points=extra.points * (seat == extra.seat)) for seat in range(sheet.players)]
            yield Line(
                kind="extra",
                label=t("picture-line-fine" if extra.points < 0 else "picture-line-bonus"),
                cells=cells,
            )


def rules_view(table: PublicTable, game_words: OpaqueWords, t: Words) -> RulesView:
    names = [seat.name for seat in table.seats]
    house_rules = worded_options(table.rules, t, names, usual=default_rules(table.game))
    pages = how_to_play.teaching_pages(table.game, table.rules, game_words, t)
    return RulesView(
        house_rules=sorted(house_rules, key=lambda option: not option.is_unusual),
        paragraphs=[_plain_and_bold(paragraph) for page in pages for paragraph in page],
    )


def hint_view(own: OwnSeat, advice: Advice, game_words: OpaqueWords, t: Words) -> HintView:
    move = game_words.move_words(own.view, advice.move, Wording(t, names=()))
    return HintView(move=advice.move, text=f"{move}\n{hint_words(game_words, own.view, advice, t)}")


def _plain_and_bold(paragraph: how_to_play.Paragraph) -> list[str]:
    texts = [""]
    for run in paragraph:
        if run.style == "bold":
            texts += [run.text, ""]
        else:
            texts[-1] += run.text
    return texts
