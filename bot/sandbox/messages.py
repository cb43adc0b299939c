"""Messages as people see them, and taps on their buttons."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.sandbox.files import File
from bot.sandbox.keyboards import Button, Keyboard
from bot.sandbox.wire import BOT, Json, Upload

if TYPE_CHECKING:
    from bot.sandbox.chats import Chat
    from bot.sandbox.users import User

_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
_TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
_CHANNEL = {"id": -1_000_000_000_001, "type": "channel", "title": "Channel"}


@dataclass(eq=False, repr=False, slots=True, kw_only=True)
class Message:
    """One message as it stands: an edit changes this very object."""

    chat: Chat
    sender: User | None = None  # nobody for the bot, or for a channel's post
    text: str = ""  # plain; the caption of a photo or document
    html: str = ""  # as the bot sent it
    entities: list[Json] = field(default_factory=list)
    file: File | None = None
    keyboard: Keyboard = field(default_factory=list)
    force_reply: Json | None = None
    reply_to: Message | None = None
    topic: int | None = None
    silent: bool = False
    anonymous: bool = False
    from_channel: bool = False
    receiver: User | None = None  # the only one who sees an ephemeral message

    # Set by the chat.
    id: int = 0  # stays 0 for an ephemeral message
    ephemeral_id: int = 0
    origin: Json = field(default_factory=dict)  # the chat as it was then: an upgrade leaves messages behind
    date: float = 0
    edit_date: float = 0
    edits: int = 0
    deleted: bool = False

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.key} in {self.chat}: {self.text!r} {labels}>"

    @property
    def key(self) -> int:
        """Unique in its chat, ephemeral or not."""
        return self.id or -self.ephemeral_id

    @property
    def from_bot(self) -> bool:
        return self.sender is None and not self.from_channel

    @property
    def thread(self) -> Message:
        """The first of the chain of replies that this is in."""
        message = self
        while message.reply_to:
            message = message.reply_to
        return message

    @property
    def photo(self) -> bytes | None:
        return self.file.upload.data if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> Upload | None:
        return self.file.upload if self.file and self.file.kind == "document" else None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the first whose label contains it."""
        for button in sorted(self.buttons, key=lambda button: button.text != label):
            if label in button.text:
                return button
        raise LookupError(f"no button {label!r} on {self}")

    def asks(self, user: User) -> bool:
        """Whether this user's client starts a reply by itself."""
        if not self.force_reply or self.receiver:
            return False
        if not self.force_reply.get("selective") or self.chat is user.private:
            return True
        mentioned = any(entity.get("user", {}).get("id") == user.id for entity in self.entities)
        named = user.username is not None and f"@{user.username}" in self.text
        return mentioned or named or (self.reply_to is not None and self.reply_to.sender is user)

    def chat_json(self) -> Json:
        return self.chat.to_json() if self.origin["id"] == self.chat.id else self.origin

    def to_json(self, nested: bool = False) -> Json:
        fields: Json = {"message_id": self.id, "date": int(self.date), "chat": self.chat_json()}
        if self.anonymous:
            fields |= {"from": _ANONYMOUS_ADMIN, "sender_chat": self.origin}
        elif self.from_channel:
            fields |= {"from": _TELEGRAM, "sender_chat": _CHANNEL, "is_automatic_forward": True}
        else:
            fields["from"] = self.sender.to_json() if self.sender else BOT
        if self.receiver:
            fields |= {"receiver_user": self.receiver.to_json(), "ephemeral_message_id": self.ephemeral_id}
        if self.edits:
            fields["edit_date"] = int(self.edit_date)
        if self.file:
            fields |= self.file.to_json()
        if self.text:
            fields["caption" if self.file else "text"] = self.text
        if self.entities:
            fields["caption_entities" if self.file else "entities"] = self.entities
        if self.keyboard:
            fields["reply_markup"] = {
                "inline_keyboard": [[b.to_json() for b in row] for row in self.keyboard]
            }
        topic = self.topic if self.chat.has_topics else None
        if topic:
            fields |= {"message_thread_id": topic, "is_topic_message": True}
        elif self.reply_to and self.origin["type"] == "supergroup":
            fields["message_thread_id"] = self.thread.id
        if nested or (self.reply_to and self.reply_to.deleted):
            return fields
        if self.reply_to:
            fields["reply_to_message"] = self.reply_to.to_json(nested=True)
        elif topic:
            # Whatever is said in a topic looks like a reply to the topic's first, service message.
            fields["reply_to_message"] = self.chat.topics[topic].opening
        return fields


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    user: User
    message: Message
    data: str
    time: float
    answer: Answer | None = None
    _done: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    async def answered(self, within: float | None = 60) -> Answer:
        """Wait for the bot's answer, for so many real seconds."""
        async with asyncio.timeout(within):
            while self.answer is None:
                await self._done.wait()
        return self.answer

    def resolve(self, answer: Answer) -> None:
        self.answer = answer
        self._done.set()
