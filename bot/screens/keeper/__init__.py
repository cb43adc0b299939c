"""The screens of a live sheet. One message shows them all in turn."""

from collections.abc import Callable
from dataclasses import replace

from bot.keeper.sheet import PageName
from bot.screens import result
from bot.screens.keeper import deal, journal, menu, people
from bot.screens.keeper.buttons import SheetRematch
from bot.screens.keeper.desk import Desk
from bot.screens.keeper.journal import entries_shown
from bot.screens.screen import Button, Screen, paragraphs, quote

__all__ = ["entries_shown", "prompt", "screen"]

_PAGES: dict[PageName, Callable[[Desk], Screen]] = {
    "menu": menu.menu,
    "deals": menu.deals,
    "fix": deal.fix,
    "fine": menu.for_a_player,
    "bonus": menu.for_a_player,
    "rename": menu.for_a_player,
    "dealer": menu.for_a_player,
    "rules": menu.rules,
    "log": journal.log,
    "finish": menu.finish,
    "new": menu.finish,
}


def screen(desk: Desk) -> Screen | None:
    sheet = desk.sheet
    if not (sheet.cover.started or sheet.is_open):
        return None
    usual = people.setup if not sheet.cover.started else deal.current if sheet.is_open else _result
    shown = _PAGES.get(sheet.page.name, usual)(desk)
    # Last, where the eye is: right above the buttons and the box for typing.
    why = f"⚠️ <b>{quote(desk.t.refusal(sheet.refusal, sheet.paper.names))}</b>" if sheet.refusal else None
    return replace(shown, text=paragraphs(shown.text, why), silent=sheet.is_open)


def prompt(desk: Desk) -> Screen | None:
    if not desk.sheet.cover.prompts:
        return None
    return Screen(desk.t("keeper-prompt"), silent=True, prompt=desk.t("keeper-prompt-hint"))


def _result(desk: Desk) -> Screen:
    t, entry = desk.t, desk.sheet.archived()
    podium = result.podium(entry, desk.audience, t(f"game-{entry.status}"))
    paper = desk.sheet.paper
    keyboard = [
        [desk.key("play_on")] if not paper.finished and paper.form.longer(paper.rules) else [],
        [Button(t("rematch"), SheetRematch(sheet=entry.id).pack()), desk.who_is_who()],
        [desk.key("undo"), desk.page("menu")],
    ]
    return replace(podium, text=paragraphs(podium.text, journal.news(desk)), keyboard=keyboard)
