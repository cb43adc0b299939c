"""The answer to a tap on the keypad. It has all that is needed to tap on without a look at the screen."""

from bot.core.names import tidy
from bot.features.sheets.chat.dialog import Page
from bot.features.sheets.chat.exchange import Exchange, deal_on
from bot.features.sheets.chat.keys import KeyTap
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from bot.features.sheets.view.wording import change_words, plain_wording, size_and_kind
from bot.telegram.screen import lines
from locales import Words, number

_MOST_UNDONE = 55  # characters about an undone entry; a toast holds 200


def what_was_done(before: Exchange, after: Exchange, tap: KeyTap, t: Words) -> str:
    sheet = LiveSheetView(after.sheet)
    wording, entry = plain_wording(sheet, t), sheet.log(1)[0] if after.events else None
    match tap.key:
        case "number" | "made" if after.page.name == "warning":
            return t("keeper-warned")
        case "number" | "made":
            deal = before.asking
            figure = deal.made_it if tap.key == "made" else int(tap.value)
            return f"✓ {wording.short_name(deal.asked)}: {number(figure or 0)}"
        case "undo" if entry:
            return "↩ " + tidy(
                t("keeper-taken-back", entry=change_words(sheet, entry.change, wording)), _MOST_UNDONE
            )
        case "tick":
            scheduled, seat = after.asking.scheduled, int(tap.value)
            sign = "✓" if seat in scheduled.deal[scheduled.flag or ""] else "✕"
            return f"{sign} {t(f'keeper-mark-{scheduled.flag}')} {wording.short_name(seat)}"
    return "✓"


def what_is_asked(live: LiveSheet, page: Page, t: Words) -> str | None:
    """None on a page that has no keypad."""
    sheet = LiveSheetView(live)
    if not (sheet.has_started and page.has_keypad):
        return None
    if not (sheet.is_open or page.name == "fix"):
        return f"🏁 {t(f'game-{sheet.scored.status}')}"
    deal = deal_on(page, sheet)
    scheduled = deal.scheduled
    title = [t("deal-of", number=scheduled.number, deals=sheet.length), *size_and_kind(scheduled, t)]
    question = t(f"keeper-ask-{deal.step}", name=plain_wording(sheet, t).short_name(deal.asked))
    barred = "".join(f" ⛔{value}" for value in deal.barred)
    return lines("✏️ " * (page.name == "fix") + " · ".join(title), f"👉 {question}{barred}")
