"""How the players stand while a game goes on."""

from collections.abc import Sequence

from bot.features.sheets.chat.drawing.context import SheetContext
from bot.telegram.screen import lines
from locales import number


def standings(context: SheetContext) -> str | None:
    """None until somebody has a score."""
    score, columns = context.sheet.score, context.sheet.columns
    if not (score.rows or score.extras):
        return None
    sides = sorted(score.contenders, key=lambda seats: columns[seats[0]].place)
    has_stars = any(column.is_on_course for column in columns)
    return lines(*(_line(context, seats) for seats in sides), context.t("on-course") if has_stars else None)


def _line(context: SheetContext, seats: Sequence[int]) -> str:
    sheet, first = context.sheet, context.sheet.columns[seats[0]]
    names = " + ".join(_marked(context, seat) for seat in seats)
    said = f"{first.place}. {names}: <b>{number(sheet.score.side_total(seats[0]))}</b>"
    gap = f" ({number(-first.behind)})" if first.behind else ""
    outlook = next((sheet.outlooks[seat] for seat in seats if seat in sheet.outlooks), None)
    # Any other outlook would only say the gap again.
    is_news = outlook and (outlook.standing in ("safe", "out") or outlook.bid is not None)
    return said + gap + (f" · <i>{outlook.words(context.t)}</i>" if outlook and is_news else "")


def _marked(context: SheetContext, seat: int) -> str:
    column = context.sheet.columns[seat]
    return context.audience.name(seat) + " ⭐" * column.is_on_course + " 🚪" * column.has_left
