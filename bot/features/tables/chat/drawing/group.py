"""What the table's own chat sees while a game goes on."""

from dataclasses import replace

from bot.core.names import tidy
from bot.features.archive.chat.audience import Audience
from bot.features.tables.chat.buttons import Stop, TakeSeat, TellMe
from bot.features.tables.chat.drawing.panel import menu_button, overdue
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.view.table import PublicTable
from bot.telegram.screen import Button, Screen, lines, paragraphs, spelled
from engine.game import AnyPublicView


def table_picture(
    table: PublicTable,
    view: AnyPublicView,
    screens: OpaqueScreens,
    audience: Audience,
    bot_link: str,
    reactions: str = "",
) -> Screen:
    t, screen = audience.t, screens.table(view, audience)
    if not (table.venue.is_shared and table.is_open):
        return replace(screen, silent=True)
    paused = int(table.is_paused)
    away = [
        t(f"seat-{seat.away}", name=audience.name(index), paused=paused)
        for index, seat in enumerate(table.seats)
        if seat.away
    ]
    waiting = overdue(table, audience)
    keyboard = [[menu_button(table, "hand", t("my-hand")), Button(t("to-private-chat"), url=bot_link)]]
    keyboard.append([Button(t("next-game-ask"), TellMe(table=table.id).pack())])
    keyboard += [
        [
            Button(
                t("take-seat", name=tidy(table.names[index], 16)), TakeSeat(table=table.id, seat=index).pack()
            )
        ]
        for index in table.seats_given_up
    ]
    if table.is_paused:
        keyboard.append([menu_button(table, "resume", t("menu-resume"))])
    text = paragraphs(
        screen.text, lines(reactions, *away, waiting.text, t("paused") if table.is_paused else None)
    )
    return Screen(text, [*keyboard, *waiting.keyboard], screen.picture, silent=True)


def takeovers(table: PublicTable, audience: Audience) -> Screen | None:
    """Who has replaced whom."""
    t = audience.t
    told = [
        t("took-seat", leaver=spelled(leaver), taker=spelled(taker), deal=deal)
        for name in audience.names
        for leaver, taker, deal in name.takeovers
    ]
    return Screen(lines(*told, t("took-seat-stakes") if table.has_lapsed_stakes else None)) if told else None


def stop_question(table: PublicTable, audience: Audience) -> Screen | None:
    if (stop := table.stop) is None:
        return None
    t, is_game = audience.t, table.has_started
    votes = t("stop-votes", votes=stop.votes, needed=stop.needed) if stop.needed > 1 else None
    rating = None
    if stop.effect_on_ratings:
        rating = t("stop-counts" if stop.effect_on_ratings == "counts" else "stop-resigns")
    buttons = [
        Button(t("stop-yes" if is_game else "stop-close"), Stop(table=table.id, stop=True).pack()),
        Button(t("stop-no" if is_game else "stop-keep"), Stop(table=table.id, stop=False).pack()),
    ]
    text = paragraphs(lines(t("stop-game" if is_game else "stop-lobby"), votes), rating)
    return Screen(text, [buttons, *overdue(table, audience).keyboard])
