"""A player's private panel: the game's own screen, framed by what every game shares."""

from dataclasses import dataclass

from bot.screens.audience import Audience
from bot.screens.buttons import HandOver, Menu, MenuChoice, Press
from bot.screens.game import OpaqueScreens
from bot.screens.result import standings
from bot.screens.screen import Button, Screen, lines, paragraphs, quote
from bot.tables.deadlines import OVERDUE_MINUTES
from bot.tables.views import OwnSeat, PublicTable
from locales import Words


@dataclass(frozen=True)
class Origin:
    """The group that a panel belongs to, for a panel shown outside it."""

    title: str
    link: Button | None


def menu_button(table: PublicTable, choice: MenuChoice, label: str) -> Button:
    return Button(label, Menu(table=table.id, do=choice).pack())


def overdue(table: PublicTable, audience: Audience, viewer: int | None = None) -> Screen:
    """Who holds up a game with no clock, and a button to go on without each."""
    t, notes, keyboard = audience.t, [], []
    for index, seat in enumerate(table.seats):
        if seat.overdue_turn and index != viewer:
            notes.append(t("hand-over-note", name=audience.name(index), minutes=OVERDUE_MINUTES))
            data = HandOver(table=table.id, turn=seat.overdue_turn).pack()
            keyboard.append([Button(t("hand-over", name=seat.name), data)])
    return Screen(lines(*notes), keyboard)


def panel(
    own: OwnSeat, screens: OpaqueScreens, audience: Audience, origin: Origin | None, *, menu_open: bool
) -> Screen:
    t, table = audience.t, own.table
    link = [origin.link] if origin and origin.link else []
    where = (
        f"<i>{t(f'game-{table.game.name}')} · {quote(origin.title)}</i>\n" if origin and origin.title else ""
    )
    if own.away and table.is_open:
        return Screen(where + t(f"away-{own.away}"), [[menu_button(table, "back", t("menu-back"))], link])

    shown = screens.panel(own.view, own.draft, audience)
    if not table.is_open:
        # The last deal's outcome stays on view, since no next deal will tell of it.
        last, picture = (shown.text, shown.picture) if table.status == "finished" else (None, None)
        ending = lines(f"<b>{t(f'game-{table.status}')}</b>", standings(table.sheet, audience))
        return Screen(where + paragraphs(last, ending), [link], picture, silent=True)
    prompt = t("paused") if table.status == "paused" else shown.prompt
    waiting = overdue(table, audience, own.index)
    text = where + paragraphs(shown.text, t("missed-turn") if own.has_missed else None, prompt, waiting.text)
    if menu_open:
        return Screen(text, _menu(table, screens, t), shown.picture)
    prefix = Press(table=table.id, turn=own.turn or 0, code="").pack()
    keyboard = [
        [
            Button(key.label, prefix + key.code, style="primary" if key.is_move and own.turn else None)
            for key in row
        ]
        for row in shown.keys
    ]
    if table.status == "paused":
        keyboard.append([menu_button(table, "resume", t("menu-resume"))])
    return Screen(
        text, [*keyboard, *waiting.keyboard, [menu_button(table, "open", "☰"), *link]], shown.picture
    )


def _menu(table: PublicTable, screens: OpaqueScreens, t: Words) -> list[list[Button]]:
    def button(choice: MenuChoice) -> Button:
        return menu_button(table, choice, t(f"menu-{choice}"))

    return [
        [button("sheet"), menu_button(table, "review", t(screens.review_title))],
        [button("rules")] if table.is_rated else [button("rules"), button("hint")],
        [button("resume" if table.status == "paused" else "pause"), button("leave")],
        [menu_button(table, "close", t("back"))],
    ]


def nudge(t: Words, origin: Origin | None) -> Screen:
    """An edit notifies nobody, so a player who lingers gets a real message."""
    return Screen(t("nudge-in", title=quote(origin.title)) if origin and origin.title else t("nudge"))
