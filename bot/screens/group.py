"""What the table's own chat sees while a game goes on."""

from dataclasses import replace

from bot.games import SCREENS
from bot.screens.audience import Audience
from bot.screens.buttons import Stop, TakeSeat
from bot.screens.panel import menu_button
from bot.screens.screen import Button, Screen, lines, paragraphs
from bot.tables import stopping
from bot.tables.table import AnyTable
from locales import Words


def table_picture(table: AnyTable, audience: Audience, bot_link: str) -> Screen:
    t = audience.t
    screen = SCREENS[table.game_name].table(table.game.public_view(table.state), audience)
    if table.is_solo or not table.is_open:
        return replace(screen, silent=True)
    away = [t(f"seat-{s.away}", name=audience.name(i)) for i, s in enumerate(table.seats) if s.away]
    keyboard = [[menu_button(table, "hand", t("my-hand")), Button(t("to-private-chat"), url=bot_link)]]
    keyboard += [
        [Button(t("take-seat", name=seat.name), TakeSeat(table=table.id, seat=index).pack())]
        for index, seat in enumerate(table.seats)
        if seat.away == "left"
    ]
    if table.status == "paused":
        keyboard.append([menu_button(table, "resume", t("menu-resume"))])
    text = paragraphs(screen.text, lines(*away, t("paused") if table.status == "paused" else None))
    return Screen(text, keyboard, screen.picture, silent=True)


def stop_question(table: AnyTable, t: Words) -> Screen | None:
    if table.stop_asked_at is None:
        return None
    needed = stopping.votes_needed(table)
    votes = t("stop-votes", votes=len(table.stop_votes), needed=needed) if needed > 1 else None
    buttons = [
        Button(t("stop-yes" if table.state else "stop-close"), Stop(table=table.id, stop=True).pack()),
        Button(t("stop-no" if table.state else "stop-keep"), Stop(table=table.id, stop=False).pack()),
    ]
    return Screen(lines(t("stop-game" if table.state else "stop-lobby"), votes), [buttons])
