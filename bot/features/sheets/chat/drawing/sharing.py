"""Letting others watch a sheet, and what a guest sees of it in a chat."""

from dataclasses import replace

from bot.features.archive.chat import result
from bot.features.sheets.chat.buttons import LookAgain
from bot.features.sheets.chat.drawing import deal, menu
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.view.links import guest_key
from bot.telegram.screen import Button, Screen, paragraphs


def sharing(context: SheetContext) -> Screen:
    sheet, t, links = context.sheet, context.t, context.links
    said = [t("keeper-no-guests")]
    keyboard = [[context.button(t("keeper-key-invite"), "guests", "on")]]
    if sheet.guest_secret:
        key = guest_key(sheet.id, sheet.guest_secret)
        link = links.anywhere(key) or f"https://t.me/{links.username}?start=watch-{key}"
        said = [t("keeper-guests-link", link=link)]
        keyboard = [[context.button(t("keeper-key-withdraw"), "guests", "off")]]
    if links.web_url and any(scheduled.bidding for scheduled in sheet.left):
        said += [t("keeper-own-bids")] if sheet.takes_own_bids else []
        label = f"{'✅' if sheet.takes_own_bids else '⬜'} {t('keeper-key-own_bids')}"
        keyboard.append([context.button(label, "own_bids", "off" if sheet.takes_own_bids else "on")])
    return Screen(paragraphs(*said), [*keyboard, [context.back()]])


def for_guest(context: SheetContext, scoresheet: Screen | None) -> Screen:
    """For a bot with no app. It is redrawn only when the guest asks."""
    sheet, t = context.sheet, context.t
    if sheet.is_open:
        now = deal.so_far(context) if sheet.has_started else None
    else:
        now = paragraphs(t(f"game-{sheet.scored.status}"), result.standings(sheet.scored, context.audience))
    again = Button(t("keeper-look-again"), LookAgain(sheet=sheet.id, secret=sheet.guest_secret).pack())
    picture = replace(scoresheet.picture, instead="") if scoresheet and scoresheet.picture else None
    return Screen(paragraphs(menu.title(sheet, t), now), [[again]], picture, silent=True)
