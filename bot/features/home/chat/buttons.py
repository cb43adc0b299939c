"""What the buttons of the welcome, the settings and "Which table?" carry."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.accounts import Speed
from bot.core.ids import Id

TableCommand = Literal["table", "pause", "resume", "leave", "stop", "rules", "export", "undo"]


class WhichTable(CallbackData, prefix="which", sep="|"):
    game_id: Id
    command: TableCommand


class OpenOwnGame(CallbackData, prefix="own-game", sep="|"):
    game_id: Id


class ChooseSpeed(CallbackData, prefix="speed", sep="|"):
    speed: Speed


class Setting(CallbackData, prefix="set", sep="|"):
    name: Literal[
        "language", "four_colour", "latin_ranks", "auto_play", "text_only", "notify_turns", "welcome_language"
    ]
    value: str


class ZoneAsk(CallbackData, prefix="zone-ask", sep="|"):
    """Asks for the chat's time zone, goes back to the settings, or answers with a `value`."""

    back: bool = False
    value: str = ""
