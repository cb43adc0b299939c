"""What the chat shows of the app: the buttons that open it, and the panel of someone who is there."""

from dataclasses import replace

from bot.core.pictures import Picture
from bot.features.tables.chat.drawing.panel import menu_button
from bot.features.tables.view.table import PublicTable
from bot.telegram.screen import Button, Screen
from locales import Words
from render.face_down import draw_face_down

_MOST_ROWS = 5  # more would push the picture off a small phone


def invitation(t: Words, address: str) -> Screen:
    return Screen(t("web-invitation"), [[_open(t, address)]])


def with_button(own: Screen, t: Words, address: str | None) -> Screen:
    """Last, so that the keys above it keep their places. On a tall keyboard it shares the row of ☰."""
    if not address:
        return own
    rows = [row for row in own.keyboard if row]
    menu = rows.pop()[:1] if len(rows) >= _MOST_ROWS else []
    return replace(own, keyboard=[*rows, [*menu, _open(t, address)]])


def with_button_above(own: Screen, t: Words, address: str | None) -> Screen:
    return replace(own, keyboard=[[_open(t, address)], *own.keyboard]) if address else own


def with_link(shared: Screen, t: Words, link: str | None) -> Screen:
    return replace(shared, keyboard=[[Button(t("web-open"), url=link)], *shared.keyboard]) if link else shared


def resting_panel(panel: Screen, table: PublicTable, t: Words, address: str) -> Screen:
    """It shows nothing that a move changes. It keeps a picture, since an edit cannot take one away."""
    keyboard = [[menu_button(table, "open", "☰"), menu_button(table, "close", t("web-play-here"))]]
    picture = panel.picture and Picture(draw_face_down, (t("web-picture"),))
    return with_button(Screen(t("web-resting"), keyboard, picture, silent=True), t, address)


def _open(t: Words, address: str) -> Button:
    return Button(t("web-open"), web_app=address)
