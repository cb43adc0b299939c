"""A player's private panel: the game's own screen, framed by what every game shares."""

from bot.games import SCREENS
from bot.screens.audience import Audience
from bot.screens.buttons import Menu, Press
from bot.screens.result import standings
from bot.screens.screen import Button, Screen, lines, paragraphs, quote
from bot.tables.table import AnyTable, Seat
from locales import Words


def menu_button(table: AnyTable, do: str, label: str) -> Button:
    return Button(label, Menu.model_validate({"table": table.id, "do": do}).pack())


def panel(table: AnyTable, seat: Seat, audience: Audience, group: Button | None, title: str = "") -> Screen:
    """`group` links back to the table's chat, and `title` names it; neither is wanted inside that chat."""
    t, link = audience.t, [group] if group else []
    where = f"<i>{t(f'game-{table.game_name}')} · {quote(title)}</i>\n" if title else ""
    if seat.away and table.is_open:
        return Screen(where + t(f"away-{seat.away}"), [[menu_button(table, "back", t("menu-back"))], link])

    own = SCREENS[table.game_name].panel(table.view_of(seat), seat.draft, audience)
    if not table.is_open:
        # The last deal's outcome stays on view, since no next deal will tell of it.
        last, picture = (own.text, own.picture) if table.status == "finished" else (None, None)
        ending = lines(f"<b>{t(f'game-{table.status}')}</b>", standings(table.sheet, audience))
        return Screen(where + paragraphs(last, ending), [link], picture, silent=True)
    prompt = t("paused") if table.status == "paused" else own.prompt
    text = where + paragraphs(own.text, t("missed-turn") if seat.missed else None, prompt)
    if seat.menu:
        return Screen(text, _menu(table, t), own.picture)
    prefix = Press(table=table.id, turn=seat.turn.number if seat.turn else 0, code="").pack()
    keyboard = [
        [
            Button(key.label, prefix + key.code, style="primary" if key.is_move and seat.turn else None)
            for key in row
        ]
        for row in own.keys
    ]
    if table.status == "paused":
        keyboard.append([menu_button(table, "resume", t("menu-resume"))])
    return Screen(text, [*keyboard, [menu_button(table, "open", "☰"), *link]], own.picture)


def _menu(table: AnyTable, t: Words) -> list[list[Button]]:
    def button(do: str) -> Button:
        return menu_button(table, do, t(f"menu-{do}"))

    return [
        [button("sheet"), menu_button(table, "review", t(SCREENS[table.game_name].review_title))],
        [button("rules"), *([] if table.is_rated else [button("hint")])],
        [button("resume" if table.status == "paused" else "pause"), button("leave")],
        [menu_button(table, "close", t("back"))],
    ]


def nudge(seat: Seat, t: Words, title: str) -> Screen | None:
    """An edit notifies nobody, so a player who lingers gets a real message."""
    if not (seat.turn and seat.turn.nudged):
        return None
    return Screen(t("nudge-in", title=quote(title)) if title else t("nudge"))
