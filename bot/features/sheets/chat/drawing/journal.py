"""Entries in words: the latest, and the list of who wrote what."""

from bot.features.sheets.chat.drawing.context import SheetContext, log_page, log_pages
from bot.features.sheets.view.sheet import LogEntry
from bot.features.sheets.view.wording import change_words
from bot.telegram.screen import Screen, lines, pager, paragraphs
from locales import number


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


def _words(context: SheetContext, entry: LogEntry) -> str:
    said = change_words(context.sheet, entry.change, context.audience)
    return context.t("keeper-undid", entry=said) if entry.is_undo else said
