"""Inline keyboards and their limits."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from yarl import URL

from bot.sandbox.errors import BadRequestError
from bot.sandbox.wire import BOT_USERNAME, Json, is_loopback

_MAX_IN_ROW = 8
_MAX_IN_ALL = 100
_MAX_DATA_BYTES = 64
_STYLES = (None, "primary", "success", "danger")
_URL = re.compile(r"(https?|tg)://\S+")
_START_LINK = re.compile(
    rf"(?:https?://)?t\.me/(?i:{BOT_USERNAME})\?(start|startgroup|startapp)=([A-Za-z0-9_-]{{1,64}})"
)


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    def to_json(self) -> Json:
        fields = {"text": self.text, "callback_data": self.data, "url": self.url, "style": self.style}
        app = {"web_app": {"url": self.web_app}} if self.web_app else {}
        return {name: value for name, value in fields.items() if value is not None} | app


Keyboard: TypeAlias = list[list[Button]]


def parse_keyboard(markup: Json, in_group: bool = False) -> Keyboard:
    rows = [[_parse_button(button) for button in row] for row in markup.get("inline_keyboard", ()) if row]
    # Telegram cuts an oversized keyboard silently; refusing it lets a test notice.
    if any(len(row) > _MAX_IN_ROW for row in rows) or sum(map(len, rows)) > _MAX_IN_ALL:
        raise BadRequestError("reply markup is too long")
    if in_group and any(button.web_app for row in rows for button in row):
        raise BadRequestError("BUTTON_TYPE_INVALID")
    return rows


def start_payload(url: str, kind: str = "start") -> str | None:
    """The payload of a well-formed deep link to this bot."""
    link = _START_LINK.fullmatch(url)
    return link[2] if link and link[1] == kind else None


def _parse_button(fields: Json) -> Button:
    button = Button(
        fields.get("text", ""),
        fields.get("callback_data"),
        fields.get("url"),
        fields.get("style"),
        fields.get("web_app", {}).get("url"),
    )
    if not button.text:
        raise BadRequestError("can't parse inline keyboard button: Text of the button is empty")
    if button.style not in _STYLES:
        raise BadRequestError("can't parse inline keyboard button: Invalid button style specified")
    if button.web_app is not None:
        address = URL(button.web_app)  # Telegram's test server takes plain HTTP too
        if address.scheme != "https" and not (address.scheme == "http" and is_loopback(address.host)):
            raise BadRequestError(f"inline keyboard button Web App URL '{address}' is invalid")
    elif button.url is not None:
        if not _URL.fullmatch(button.url) or ("?start=" in button.url and not start_payload(button.url)):
            raise BadRequestError("BUTTON_URL_INVALID")
    elif button.data is None:
        raise BadRequestError("text buttons are unallowed in the inline keyboard")
    elif not 1 <= len(button.data.encode()) <= _MAX_DATA_BYTES:
        raise BadRequestError("BUTTON_DATA_INVALID")
    return button
