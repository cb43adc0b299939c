"""Entries in words: the latest, and the list of who wrote what."""

from bot.core.names import tidy
from bot.features.house_rules.model.stored import restored
from bot.features.house_rules.view import options
from bot.features.sheets.chat.drawing.context import SheetContext, log_page, log_pages
from bot.features.sheets.model.entries import Dealt, Fined, Renamed, Reordered, Ruled, Skipped, Wrote
from bot.features.sheets.model.form import Figures
from bot.features.sheets.view.sheet import LogEntry
from bot.telegram.screen import Screen, lines, pager, paragraphs, quote
from locales import number, signed


def log(context: SheetContext) -> Screen:
    t, pages = context.t, log_pages(context.sheet)
    entries = log_page(context.sheet, context.page)
    listed = [f"<i>{context.author(entry.author)}</i> · {_words(context, entry)}" for entry in entries]
    turn = pager(context.page.turned % pages, pages, lambda page: context.data("turn", page))
    return Screen(
        paragraphs(t("keeper-log"), lines(*listed) or t("keeper-log-empty")), [turn, [context.back()]]
    )


def news(context: SheetContext) -> str:
    """What the latest entry did, where the deal on view does not show it."""
    sheet = context.sheet
    if not sheet.entry_count or context.refusal:
        return ""
    (entry,), before = sheet.log(1), sheet.totals_before
    if entry.is_ordinary or (before is None and not sheet.is_open):
        return ""
    said = _words(context, entry) + (f" · <i>{context.author(entry.author)}</i>" if context.in_group else "")
    after = tuple(column.total for column in sheet.columns)
    if before is None or (before == after and not entry.is_correction):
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
        elif len(seats) == len(context.sheet.names):
            values = " ".join(number(column[seat]) for seat in seats)
        else:
            values = ", ".join(f"{context.audience.name(seat)} {number(column[seat])}" for seat in seats)
        said.append(f"{context.t(f'keeper-step-{step}').lower()} — {values}")
    return "; ".join(said)


def _words(context: SheetContext, entry: LogEntry) -> str:
    said = _change_words(context, entry)
    return context.t("keeper-undid", entry=said) if entry.is_undo else said


def _change_words(context: SheetContext, entry: LogEntry) -> str:
    t, name, sheet = context.t, context.audience.name, context.sheet
    match entry.change:
        case Wrote(_, figures, corrects):
            key = "keeper-corrected" if corrects else "keeper-wrote"
            return t(key, deal=entry.deal or 0, figures=figures_words(context, figures))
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
            known, rules = sheet.rules.options(), restored(sheet.rules, changed)
            values = (
                f"{t(f'option-{option}')}: "
                + quote(tidy(options.value_words(known[option], known[option].of(rules), t, sheet.names), 60))
                for option in changed
                if option in known
            )
            return "⚙️ " + "; ".join(values)
    return t("keeper-finished-early")
