"""The screens of a live sheet. One message shows them all in turn."""

from collections.abc import Callable
from dataclasses import replace

from bot.features.archive.chat import result
from bot.features.sheets.chat.buttons import SheetRematch
from bot.features.sheets.chat.dialog import Page, PageName
from bot.features.sheets.chat.drawing import deal, journal, menu, people, sharing
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.telegram.screen import Button, Screen, numbered, paragraphs, quote, spelled
from locales import CHAT_SIGNS

_PAGES: dict[PageName, Callable[[SheetContext], Screen]] = {
    "menu": menu.menu,
    "deals": menu.deals,
    "fix": deal.fix,
    "fine": menu.for_a_player,
    "bonus": menu.for_a_player,
    "rename": menu.for_a_player,
    "dealer": menu.for_a_player,
    "left": menu.left,
    "order": menu.order,
    "rules": menu.rules,
    "sharing": sharing.sharing,
    "log": journal.log,
    "finish": menu.finish,
    "new": menu.finish,
    "names": menu.names_in_doubt,
}


def screen(context: SheetContext) -> Screen | None:
    sheet = context.sheet
    if not (sheet.has_started or sheet.is_open):
        return None
    usual = people.setup if not sheet.has_started else deal.current if sheet.is_open else _result
    shown = _PAGES.get(context.page.name, usual)(context)
    # Last, where the eye is: right above the buttons and the box for typing.
    refusal = context.refusal
    why = f"⚠️ <b>{quote(context.t.refusal(refusal, sheet.names, CHAT_SIGNS))}</b>" if refusal else None
    return replace(shown, text=paragraphs(shown.text, why), silent=sheet.is_open)


def private_keypad(context: SheetContext, group: str) -> Screen | None:
    """A second /score is answered in the group, where its sheet will stand."""
    if context.page.name == "new":
        context = replace(context, dialog=replace(context.dialog, page=Page()))
    shown = screen(context)
    return shown and numbered(shown, group and spelled(group), context.table_label)


def prompt(context: SheetContext) -> Screen | None:
    if not context.dialog.prompts:
        return None
    # The mention is what opens the reply box for that one member.
    user = context.dialog.prompted
    name = f'<a href="tg://user?id={user}">{context.author(user)}</a>' if user else context.author(user)
    return Screen(context.t("keeper-prompt", name=name), silent=True, prompt=context.t("keeper-prompt-hint"))


def _result(context: SheetContext) -> Screen:
    t, entry = context.t, context.sheet.scored
    podium = result.podium(entry, context.audience, t(f"game-{entry.status}"), headlines=context.headlines)
    has_rematch = not (context.sheet.in_tournament or context.is_private_keypad)
    again = [Button(t("rematch"), SheetRematch(sheet=entry.id).pack())] if has_rematch else []
    keyboard = [
        [context.key("play_on")] if context.sheet.can_play_on else [],
        [*again, *context.who_is_who()],
        [*([context.key("undo")] if context.sheet.can_undo else []), context.opens("menu")],
        context.to_app() if entry.was_played else [],
    ]
    return replace(podium, text=paragraphs(podium.text, journal.news(context)), keyboard=keyboard)
