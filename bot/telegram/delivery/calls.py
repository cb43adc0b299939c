"""The Bot API call that sends, changes or removes a screen."""

import html
import json
import re
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from aiogram import methods, types

from bot.telegram.screen import Button, Document, Keyboard, Screen, paragraphs

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Address:
    """Where a new message goes."""

    chat: int
    topic: int = 0
    reply_to: int | None = None
    viewer: int = 0  # makes it ephemeral
    tap: str | None = None  # the id of the viewer's tap, without which Telegram sends no ephemeral message


@dataclass(frozen=True, slots=True)
class Posted:
    """A message of ours, and fingerprints of what it shows where that is known."""

    chat: int
    id: int
    photo: bool
    viewer: int = 0
    words: bytes | None = None
    picture: bytes | None = None
    is_buried: bool = False  # under messages that a restored backup knows nothing of

    def can_become(self, screen: Screen) -> bool:
        return screen.prompt is None and self.photo == bool(screen.picture) and not self.is_buried

    def showing(self, screen: Screen) -> "Posted":
        picture = screen.picture.fingerprint if screen.picture else None
        return replace(self, words=screen.fingerprint, picture=picture)


def without_picture(screen: Screen) -> Screen:
    if screen.picture is None:
        return screen
    return replace(screen, text=paragraphs(screen.text, screen.picture.instead) or "🃏", picture=None)


def without_markup(screen: Screen) -> Screen:
    plain = html.unescape(re.sub(r"<[^>]*>", "", screen.text))
    return replace(screen, text=html.escape(plain, quote=False))


def send(
    screen: Screen | Document, to: Address, photo: str | types.InputFile | None
) -> methods.TelegramMethod[types.Message]:
    where: dict[str, Any] = {"chat_id": to.chat, "message_thread_id": to.topic or None}
    # A group's topic is the id of its first message. Under a channel's post, only a reply stays there.
    if quoted := to.reply_to or (to.topic if to.chat < 0 else 0):
        where["reply_parameters"] = types.ReplyParameters(message_id=quoted, allow_sending_without_reply=True)
    if to.viewer:
        where["ephemeral_message_parameters"] = types.EphemeralMessageParameters(
            receiver_user_id=to.viewer, callback_query_id=to.tap
        )
    if isinstance(screen, Document):
        return methods.SendDocument(document=types.BufferedInputFile(screen.content, screen.name), **where)
    where["disable_notification"] = screen.silent or None
    if screen.prompt is not None:
        where["reply_markup"] = types.ForceReply(
            input_field_placeholder=screen.prompt[:64] or None, selective=True
        )
    if photo:
        return _with(screen.keyboard, methods.SendPhoto(photo=photo, caption=screen.text, **where))
    return _with(screen.keyboard, methods.SendMessage(text=screen.text, **where))


def edit(posted: Posted, screen: Screen, photo: str | types.InputFile | None) -> methods.TelegramMethod[Any]:
    """`photo` is None where the picture has not changed."""
    own, text = bool(posted.viewer), screen.text
    method: type[methods.TelegramMethod[Any]]
    if screen.picture is None:
        method = methods.EditEphemeralMessageText if own else methods.EditMessageText
        content: dict[str, Any] = {"text": text}
    elif photo is None:
        method = methods.EditEphemeralMessageCaption if own else methods.EditMessageCaption
        content = {"caption": text}
    else:
        method = methods.EditEphemeralMessageMedia if own else methods.EditMessageMedia
        content = {"media": types.InputMediaPhoto(media=photo, caption=text)}
    return _with(screen.keyboard, method(**content, **_which(posted)))


def file_id(reply: object) -> str | None:
    """Of the photo in the message that a call returned. The client leaves an edit's reply as plain JSON."""
    if isinstance(reply, types.Message):
        return reply.photo[-1].file_id if reply.photo else None
    return reply["photo"][-1]["file_id"] if isinstance(reply, dict) and "photo" in reply else None


def delete(posted: Posted) -> methods.TelegramMethod[bool]:
    return (methods.DeleteEphemeralMessage if posted.viewer else methods.DeleteMessage)(**_which(posted))


def remove_buttons(posted: Posted) -> methods.TelegramMethod[Any]:
    return methods.EditMessageReplyMarkup(**_which(posted))


def _which(posted: Posted) -> dict[str, Any]:
    if posted.viewer:
        return {"chat_id": posted.chat, "receiver_user_id": posted.viewer, "ephemeral_message_id": posted.id}
    return {"chat_id": posted.chat, "message_id": posted.id}


def _with(keyboard: Keyboard, call: methods.TelegramMethod[T]) -> methods.TelegramMethod[T]:
    """The keyboard goes as ready JSON: a model for each button took a tenth of a move."""
    rows = [[_button(button) for button in row] for row in keyboard if row]
    markup = json.dumps({"inline_keyboard": rows}, ensure_ascii=False, separators=(",", ":"))
    return call.model_copy(update={"reply_markup": markup}) if rows else call


def _button(button: Button) -> dict[str, Any]:
    if button.web_app:
        return {"text": button.label, "web_app": {"url": button.web_app}}
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    return {name: value for name, value in fields.items() if value}
