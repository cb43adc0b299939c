"""Entries in words: the latest, and the list of who wrote what."""

from bot.core.names import tidy
from bot.features.house_rules.model.stored import restored
from bot.features.house_rules.view import options
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.model.entries import (
    Change,
    Dealt,
    Entry,
    Fined,
    Renamed,
    Reordered,
    Ruled,
    Skipped,
    Undid,
    Wrote,
)
from bot.features.sheets.model.form import Figures
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.screen import Screen, lines, pager, paragraphs, quote
from locales import number, signed

_ENTRIES_A_PAGE = 12


def _pages(sheet: LiveSheet) -> int:
    return max(1, -(-len(sheet.entries) // _ENTRIES_A_PAGE))


def entries_shown(sheet: LiveSheet) -> tuple[Entry, ...]:
    """The newest first."""
    page = sheet.page.turned % _pages(sheet) if sheet.page.name == "log" else 0
    return sheet.entries[::-1][page * _ENTRIES_A_PAGE :][:_ENTRIES_A_PAGE]


def log(context: SheetContext) -> Screen:
    sheet, t = context.sheet, context.t
    listed = [
        f"<i>{context.author(e.author)}</i> · {_words(context, e.change)}" for e in entries_shown(sheet)
    ]
    turn = pager(sheet.page.turned % _pages(sheet), _pages(sheet), lambda page: context.data("turn", page))
    return Screen(
        paragraphs(t("keeper-log"), lines(*listed) or t("keeper-log-empty")), [turn, [context.back()]]
    )


def news(context: SheetContext) -> str:
    """What the latest entry did, where the deal on view does not show it."""
    sheet = context.sheet
    if not sheet.entries or sheet.refusal:
        return ""
    entry, before, after = sheet.entries[-1], sheet.totals_before, sheet.paper.score.totals
    is_plain = isinstance(entry.change, Wrote) and not entry.change.corrects
    if is_plain or (before is None and not sheet.is_open):
        return ""
    said = _words(context, entry.change) + (
        f" · <i>{context.author(entry.author)}</i>" if context.in_group else ""
    )
    if before is None or (before == after and not isinstance(entry.change, Wrote)):
        return said
    totals = [
        f"{context.audience.name(seat)}: {number(old)} → "
        + (number(new) if old == new else f"<b>{number(new)}</b>")
        for seat, (old, new) in enumerate(zip(before, after, strict=True))
    ]
    return lines(said, context.t("keeper-totals-changed"), *totals)


def figures_words(context: SheetContext, figures: Figures) -> str:
    said = []
    for step, column in figures.items():
        seats = sorted(seat for seat, value in column.items() if value is not None)
        if not seats and len(figures) > 1:
            continue
        if step not in context.screens.numbered_steps:
            values = context.audience.listed(seats) or "—"
        elif len(seats) == len(context.sheet.paper.names):
            values = " ".join(number(column[seat]) for seat in seats)
        else:
            values = ", ".join(f"{context.audience.name(seat)} {number(column[seat])}" for seat in seats)
        said.append(f"{context.t(f'keeper-step-{step}').lower()} — {values}")
    return "; ".join(said)


def _words(context: SheetContext, change: Change) -> str:
    t, name, paper = context.t, context.audience.name, context.sheet.paper
    match change:
        case Wrote(line, figures, corrects):
            deal = 1 + line - sum(deal.skipped for deal in paper.deals[:line])
            key = "keeper-corrected" if corrects else "keeper-wrote"
            return t(key, deal=deal, figures=figures_words(context, figures))
        case Fined(_, _, seat, points, note):
            said = t(
                "keeper-fined" if points < 0 else "keeper-rewarded", name=name(seat), points=signed(points)
            )
            return f"{said} ({quote(note)})" if note else said
        case Skipped():
            return t("keeper-skipped")
        case Dealt(_, seat):
            return t("keeper-dealt", name=name(seat))
        case Renamed(seat, new):
            return t("keeper-renamed", column=seat + 1, name=quote(new))
        case Reordered():
            return t("keeper-reordered")
        case Ruled(changed):
            known, rules = paper.rules.options(), restored(paper.rules, changed)
            values = (
                f"{t(f'option-{option}')}: "
                + quote(tidy(options.value_words(known[option], known[option].of(rules), t, paper.names), 60))
                for option in changed
                if option in known
            )
            return "⚙️ " + "; ".join(values)
        case Undid(index):
            return t("keeper-undid", entry=_words(context, context.sheet.entries[index].change))
    return t("keeper-finished-early")
