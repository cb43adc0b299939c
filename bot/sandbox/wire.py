"""What crosses the wire: who the bot is, and a call's parameters in any of the encodings Telegram takes."""

import json
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, NamedTuple, TypeAlias

from aiohttp import BodyPartReader, web

from bot.sandbox.errors import BadRequestError

Json: TypeAlias = dict[str, Any]

BOT_ID = 4242424242
BOT_USERNAME = "kozyr_sandbox_bot"
BOT: Json = {"id": BOT_ID, "is_bot": True, "first_name": "Kozyr", "username": BOT_USERNAME}
TOKEN = f"{BOT_ID}:made-up-token-for-the-local-sandbox"

# A form carries only strings; these parameters are JSON inside them.
_ENCODED = {
    **dict.fromkeys(("chat_id", "user_id", "receiver_user_id", "offset", "limit", "timeout"), int),
    **dict.fromkeys(("message_id", "message_thread_id", "ephemeral_message_id", "reply_to_message_id"), int),
    **dict.fromkeys(("disable_notification", "show_alert", "drop_pending_updates"), bool),
    **dict.fromkeys(("allowed_updates", "commands", "entities", "caption_entities"), list),
    **dict.fromkeys(("reply_markup", "reply_parameters", "ephemeral_message_parameters"), dict),
    **dict.fromkeys(("media", "scope", "menu_button"), dict),
}


class Upload(NamedTuple):
    name: str
    data: bytes


class Parameters(dict[str, Any]):
    """A call's parameters. Reading one that is missing refuses the call."""

    def __missing__(self, name: str) -> Any:
        raise BadRequestError(f"{name} is empty")


async def read_parameters(request: web.Request) -> Parameters:
    parameters = Parameters(request.query)
    try:
        parameters.update(await _read_body(request))
    except (ValueError, TypeError) as error:
        raise BadRequestError("can't parse the request body") from error
    for name in parameters.keys() & _ENCODED.keys():
        if isinstance(parameters[name], str):
            with suppress(ValueError):
                parameters[name] = json.loads(parameters[name])
        if not isinstance(parameters[name], _ENCODED[name]):
            raise BadRequestError("chat not found" if name == "chat_id" else f"can't parse {name}")
    return parameters


async def _read_body(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    if request.content_type != "multipart/form-data":
        return dict(await request.post())
    fields: Json = {}
    # Read by hand, because `request.post()` would take every picture through a temporary file.
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            data = bytes(await part.read())
            fields[part.name] = Upload(part.filename, data) if part.filename else data.decode()
    return fields


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
