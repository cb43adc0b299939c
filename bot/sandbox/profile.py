"""The bot's command menus, menu button and descriptions."""

import re

from bot.sandbox.chats import Chat, Group
from bot.sandbox.errors import BadRequestError
from bot.sandbox.text import utf16_length
from bot.sandbox.users import User
from bot.sandbox.wire import Json, Parameters

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"([a-z]{2})?")
_MAX_COMMANDS = 100
_MAX_COMMAND_DESCRIPTION = 256
_MAX_LENGTH = {"description": 512, "short_description": 120}
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


class Profile:
    def __init__(self) -> None:
        # By language, with "" for every other one.
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        self.menu_button: Json = {"type": "commands"}
        self._menus: dict[tuple[str, int | None, int | None, str], dict[str, str]] = {}

    def menu(self, user: User, chat: Chat) -> dict[str, str]:
        """The commands that a user is offered in a chat: the narrowest scope wins, then their language."""
        scopes: list[tuple[str, int | None, int | None]]
        if isinstance(chat, Group):
            scopes = [
                ("chat_member", chat.id, user.id),
                ("chat_administrators", chat.id, None),
                ("chat", chat.id, None),
                ("all_chat_administrators", None, None),
                ("all_group_chats", None, None),
            ]
            scopes = [scope for scope in scopes if user in chat.admins or "administrators" not in scope[0]]
        else:
            scopes = [("chat", chat.id, None), ("all_private_chats", None, None)]
        for scope in (*scopes, ("default", None, None)):
            for language in ((user.language or "")[:2], ""):
                if menu := self._menus.get((*scope, language)):
                    return menu
        return {}

    def set_commands(self, call: Parameters) -> bool:
        scope: Json = call.get("scope", {"type": "default"})
        if scope.get("type") not in _WIDE_SCOPES + _CHAT_SCOPES:
            raise BadRequestError("can't parse BotCommandScope: Unsupported type specified")
        menu = {entry.get("command", ""): entry.get("description", "") for entry in call["commands"]}
        if len(menu) > _MAX_COMMANDS:
            raise BadRequestError("BOT_COMMANDS_TOO_MUCH")
        if not all(_COMMAND.fullmatch(command) for command in menu):
            raise BadRequestError("BOT_COMMAND_INVALID")
        if not all(1 <= utf16_length(text) <= _MAX_COMMAND_DESCRIPTION for text in menu.values()):
            raise BadRequestError("BOT_COMMAND_DESCRIPTION_INVALID")
        self._menus[scope["type"], scope.get("chat_id"), scope.get("user_id"), _language(call)] = menu
        return True

    def set_menu_button(self, call: Parameters) -> bool:
        button: Json = call.get("menu_button", {"type": "default"})
        self.menu_button = {"type": "commands"} if button.get("type") == "default" else button
        return True

    def get_description(self, call: Parameters) -> Json:
        return {"description": self.descriptions.get(_language(call), "")}

    def set_description(self, call: Parameters, name: str) -> bool:
        text = call.get(name, "")
        if utf16_length(text) > _MAX_LENGTH[name]:
            raise BadRequestError(f"{name.replace('_', ' ')} is too long")
        (self.descriptions if name == "description" else self.short_descriptions)[_language(call)] = text
        return True


def _language(call: Parameters) -> str:
    language: str = call.get("language_code", "")
    if not _LANGUAGE.fullmatch(language):
        raise BadRequestError("invalid language code specified")
    return language
