"""The Bot API methods that send, edit and delete messages."""

from dataclasses import replace
from html import escape
from typing import Literal, TypeAlias

from bot.sandbox.chats import Chat, Group
from bot.sandbox.errors import BadRequestError
from bot.sandbox.files import File
from bot.sandbox.flood import FloodControl
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.messages import Message
from bot.sandbox.text import parse_html, tidy, utf16_length
from bot.sandbox.users import User
from bot.sandbox.wire import Json, Parameters
from bot.sandbox.world import World

Part: TypeAlias = Literal["Text", "Caption", "Media", "ReplyMarkup"]

_MAX_TEXT = 4096
_MAX_CAPTION = 1024
_MAX_EPHEMERAL_TEXT = 1024
_DELETABLE_SECONDS = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


class Messaging:
    def __init__(self, world: World, flood: FloodControl) -> None:
        self._world = world
        self._flood = flood

    def chat(self, call: Parameters) -> Chat:
        """The chat that a call names, if the bot may act in it."""
        chat = self._world.chats.get(call["chat_id"])
        if chat is None:
            raise BadRequestError("chat not found")
        chat.admit_bot(call["chat_id"])
        return chat

    def send(self, call: Parameters, file_kind: str | None = None) -> Json:
        chat = self.chat(call)
        self._flood.spend(chat.id)
        _require_right(chat, file_kind or "text message")
        markup, reply_to = call.get("reply_markup", {}), _replied_message(chat, call)
        message = Message(
            chat=chat,
            keyboard=parse_keyboard(markup, in_group=isinstance(chat, Group)),
            force_reply=markup if markup.get("force_reply") else None,
            reply_to=reply_to,
            topic=_open_topic(chat, call.get("message_thread_id") or (reply_to.topic if reply_to else None)),
            silent=call.get("disable_notification", False),
            receiver=self._receiver(chat, call),
        )
        if file_kind:
            message.file = self._file(chat, file_kind, call.get(file_kind), call)
        self._write(message, call)
        return chat.post(message).to_json()

    def edit(self, call: Parameters, part: Part, ephemeral: bool = False) -> Json | bool:
        if (upgraded := self._world.chats.get(call["chat_id"])) and upgraded.id != call["chat_id"]:
            raise BadRequestError("message can't be edited")  # with no word of the new id
        chat = self.chat(call)
        self._flood.spend(chat.id)
        message = _target(chat, call, ephemeral, "edit")
        if not message.from_bot or (message.force_reply and not message.keyboard):
            raise BadRequestError("message can't be edited")
        if part == "Text" and message.file:
            raise BadRequestError("there is no text in the message to edit")
        if part == "Caption" and not message.file:
            raise BadRequestError("there is no caption in the message to edit")
        markup = call.get("reply_markup", {})
        if markup and "inline_keyboard" not in markup:
            raise BadRequestError("inline keyboard expected")
        draft = replace(message, keyboard=parse_keyboard(markup, in_group=isinstance(message.chat, Group)))
        if part == "Media":
            media = call["media"]
            draft.file = self._file(chat, media.get("type"), media.get("media"), call)
            self._write(draft, media)
        elif part != "ReplyMarkup":
            self._write(draft, call)
        content = ("text", "entities", "file", "keyboard")
        if all(getattr(draft, name) == getattr(message, name) for name in content):
            raise BadRequestError(_NOT_MODIFIED)
        for name in (*content, "html"):
            setattr(message, name, getattr(draft, name))
        chat.mark_edited(message)
        return True if ephemeral else message.to_json()

    def delete(self, call: Parameters, ephemeral: bool = False) -> bool:
        chat = self.chat(call)
        message = _target(chat, call, ephemeral, "delete")
        if isinstance(chat, Group) and not message.from_bot:
            raise BadRequestError("message can't be deleted")
        if self._world.now() - message.date > _DELETABLE_SECONDS:
            raise BadRequestError("message can't be deleted for everyone")
        chat.delete(message)
        return True

    def _file(self, chat: Chat, kind: str, source: str | None, call: Parameters) -> File:
        _require_right(chat, kind)
        return self._world.files.take(kind, source, call)

    def _write(self, message: Message, fields: Json) -> None:
        """Give a message the text, or the caption, that these fields hold."""
        source = str(fields.get("caption" if message.file else "text", ""))
        entities = fields.get("caption_entities" if message.file else "entities", [])
        mode = "" if entities else fields.get("parse_mode", "").lower()
        if mode not in ("", "html"):
            raise BadRequestError("unsupported parse_mode")
        text, entities = parse_html(source) if mode else tidy(source, entities)
        if message.file:
            if utf16_length(text) > _MAX_CAPTION:
                raise BadRequestError("message caption is too long")
        elif not text:
            raise BadRequestError("message text is empty")
        elif utf16_length(text) > (_MAX_EPHEMERAL_TEXT if message.receiver else _MAX_TEXT):
            raise BadRequestError("message is too long")
        message.text, message.html = text, source if mode else escape(source, quote=False)
        message.entities = [self._as_mention(entity) for entity in entities]

    def _as_mention(self, entity: Json) -> Json:
        prefix, _, user_id = entity.get("url", "").partition("=")
        if prefix == "tg://user?id" and user_id.isdecimal() and (user := self._world.users.get(int(user_id))):
            place = {"offset": entity["offset"], "length": entity["length"]}
            return place | {"type": "text_mention", "user": user.to_json()}
        return entity

    def _receiver(self, chat: Chat, call: Parameters) -> User | None:
        """Who alone is to see this message. Telegram's own words for these refusals are not known."""
        if "ephemeral_message_parameters" not in call:
            return None
        wanted = call["ephemeral_message_parameters"]
        if not isinstance(chat, Group):
            raise BadRequestError("ephemeral messages can be sent only to groups")
        if not chat.takes_ephemerals:
            raise BadRequestError("not enough rights to send ephemeral messages to the chat")
        user = self._world.users.get(wanted.get("receiver_user_id"))
        if user is None or not chat.has(user):
            raise BadRequestError("USER_NOT_PARTICIPANT")
        tap = self._world.fresh_tap(wanted.get("callback_query_id"))
        if tap is None or tap.user is not user or tap.message.chat is not chat:
            raise BadRequestError("query is too old and response timeout expired or query ID is invalid")
        return user


def _require_right(chat: Chat, kind: str) -> None:
    if not chat.lets_bot_send(kind):
        raise BadRequestError(f"not enough rights to send {kind}s to the chat")


def _target(chat: Chat, call: Parameters, ephemeral: bool, verb: str) -> Message:
    message = chat.find(-call["ephemeral_message_id"] if ephemeral else call.get("message_id", 0))
    receiver_id = call["receiver_user_id"] if ephemeral else None
    if message is None or (message.receiver.id if message.receiver else None) != receiver_id:
        raise BadRequestError(f"message to {verb} not found")
    return message


def _replied_message(chat: Chat, call: Parameters) -> Message | None:
    reply = call.get("reply_parameters", {})
    if not reply and "reply_to_message_id" not in call:
        return None
    message = chat.find(reply.get("message_id") or call.get("reply_to_message_id", 0))
    if message is None and not reply.get("allow_sending_without_reply"):
        raise BadRequestError("message to be replied not found")
    return message


def _open_topic(chat: Chat, topic: int | None) -> int | None:
    if topic is None or not chat.has_topics:
        return None
    if topic not in chat.topics:
        raise BadRequestError("message thread not found")
    if (state := chat.topics[topic].state) != "open":
        raise BadRequestError(f"TOPIC_{state.upper()}")
    return topic
