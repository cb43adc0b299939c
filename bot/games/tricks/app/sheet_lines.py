"""The scoresheet of a trick game: the deals played, what was settled between them, and those to come."""

from collections.abc import Iterator

from bot.features.tables.app.game import Cell, Line
from bot.games.tricks.form import marks_of
from engine.sheet import Sheet
from engine.tricks.rules import Kind, Row, TrickRules
from locales import Words


def lines(sheet: Sheet[Row], rules: TrickRules, t: Words) -> Iterator[Line]:
    """A deal that was played goes by its own row, since a real table may stray from the schedule."""
    pulka, pulka_start = 1, 0
    for index, row in enumerate(sheet.rows):
        cells = [_cell(sheet, rules, index, seat) for seat in range(sheet.players)]
        yield Line(kind="deal", label=str(index + 1), size=row.cards, note=_note(row.kind, t), cells=cells)
        yield from _extras(sheet, index + 1, t)
        if row.ends_pulka:
            cells = [Cell(points=points) for points in sheet.won_in(range(pulka_start, index + 1))]
            yield Line(kind="sum", label=t("picture-line-pulka", number=pulka), cells=cells)
            pulka, pulka_start = pulka + 1, index + 1
    played = len(sheet.rows)
    for number, plan in enumerate(rules.schedule(sheet.players)[played:], start=played + 1):
        yield Line(kind="coming", label=str(number), size=plan.cards, note=_note(plan.kind, t))


def _note(kind: Kind, t: Words) -> str:
    return "" if kind == "plain" else t(f"picture-kind-{kind}")


def _cell(sheet: Sheet[Row], rules: TrickRules, index: int, seat: int) -> Cell:
    row = sheet.rows[index]
    if not (marks := marks_of(sheet, rules, index, seat)):
        return Cell(points=row.points[seat], bid=f"×{row.taken[seat]}")
    return Cell(points=row.points[seat], bid=str(row.bid(seat)), marks=marks)


def _extras(sheet: Sheet[Row], after: int, t: Words) -> Iterator[Line]:
    by_line: dict[str, list[int]] = {}
    for extra in sheet.extras_after(after):
        if extra.reason == "adjustment":  # no game's own, so the scoresheet adds it
            continue
        line = "premia" if extra.reason == "struck" else extra.reason
        by_line.setdefault(line, [0] * sheet.players)[extra.seat] += extra.points
    for line, points in by_line.items():
        yield Line(
            kind="extra", label=t(f"picture-line-{line}"), cells=[Cell(points=each) for each in points]
        )
