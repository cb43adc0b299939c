"""One update as a handler sees it: who, where, in which language, and the ways to answer."""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from aiogram.exceptions import AiogramError
from aiogram.types import InaccessibleMessage, Message, User

from bot.core.accounts import Accounts, Person, is_private
from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.telegram.client import ChatClient
from bot.telegram.delivery.calls import Address, Posted
from bot.telegram.screen import Document, Screen
from engine.errors import RuleError
from locales import Words

_STAND_INS = (1087968824, 136817688, 777000)  # the fake senders of anonymous admins and channels


class NotTakenError(Exception):
    """A message changed nothing and needs no refusal, though an edit may yet make something of it."""


@dataclass(frozen=True)
class Toast:
    """The answer to a tap. Plain text."""

    text: str = ""
    alert: bool = False
    url: str | None = None


# What a tap's handler returns. An awaitable is slow work: other updates do not wait for it.
Answer: TypeAlias = str | Toast | Awaitable[str | Toast | None] | None


@dataclass(frozen=True, kw_only=True)
class UpdateContext:
    client: ChatClient
    user: int | None  # None for an anonymous admin or a channel
    chat: int
    topic: int
    has_topics: bool  # the chat, today
    message: Message | InaccessibleMessage  # the one sent, or the one whose button was tapped
    tap: str | None
    t: Words  # the chat's language, for messages
    own: Words  # the user's, for toasts
    data: str = ""  # what the tap carried
    event: int = 0  # the update's id, for an edit or an ephemeral message, whose message id is not unique
    chosen: int | None = None  # the table or sheet picked when the bot asked which

    @property
    def accounts(self) -> Accounts:
        return self.client.core.accounts

    @property
    def private(self) -> bool:
        return is_private(self.chat)

    @property
    def place(self) -> tuple[int, int | None]:
        """Where to look for a game. A chat without topics is one place, even if it once had them."""
        return self.chat, self.topic if self.has_topics else None

    @property
    def address(self) -> Address:
        """Where to answer. In a group it quotes the message, which also finds the topic of a very old one."""
        is_quoted = isinstance(self.message, InaccessibleMessage) or not self.tap
        quoted = self.message.message_id if is_quoted and not self.private else None
        return Address(self.chat, self.topic, quoted or None)

    @property
    def refusal_address(self) -> Address:
        """What only its sender saw is refused in private: the reason may name a card of theirs."""
        return Address(self.user) if self.ephemeral and self.user else self.address

    @property
    def actor(self) -> Actor:
        """Telegram lets only a chat's members write or tap in it."""
        return Actor(self.user, self.chat)

    @property
    def computer_names(self) -> list[str]:
        return self.t("computer-names").split(", ")

    @property
    def mention(self) -> str:
        """What follows a command in a text: in a group, a bare one may go to another bot."""
        return "" if self.private else f"@{self.client.username}"

    @property
    def ephemeral(self) -> bool:
        return isinstance(self.message, Message) and self.message.ephemeral_message_id is not None

    async def person(self) -> Person:
        if self.user is None:
            raise RuleError("anonymous")
        return await self.accounts.person(self.user)

    def start_link(self, payload: str) -> str:
        return f"https://t.me/{self.client.username}?start={payload}"

    def reply(self, content: str | Screen | Document) -> None:
        """A new message in this chat; a string is HTML."""
        self.client.sender.send(self.address, Screen(content) if isinstance(content, str) else content)

    def show(self, screen: Screen | None) -> None:
        """Turn the tapped message into another screen, or delete it."""
        if self.ephemeral or not self._offers_such_a_button():
            raise StaleButtonError
        photo = isinstance(self.message, Message) and bool(self.message.photo)
        self.client.sender.change(Posted(self.chat, self.message.message_id, photo), screen, self.topic)

    def _offers_such_a_button(self) -> bool:
        """A client can send any data from any message, and must not turn a table into another screen so."""
        if not isinstance(self.message, Message):
            return True
        rows = self.message.reply_markup.inline_keyboard if self.message.reply_markup else []
        kinds = {(button.callback_data or "").partition("|")[0] for row in rows for button in row}
        return self.data.partition("|")[0] in kinds

    async def actor_with_rights(self) -> Actor:
        return Actor(self.user, self.chat, is_admin=await self.is_admin())

    async def is_admin(self) -> bool:
        if self.private:
            return False
        if self.user is None:
            # An anonymous admin writes as the chat itself; a channel, as the channel.
            sender = self.message.sender_chat if isinstance(self.message, Message) else None
            return self.tap is not None or (sender is not None and sender.id == self.chat)
        return await self.has_admin(self.user)

    async def has_admin(self, user: int) -> bool:
        """Only a bot that is an admin itself is promised an answer about one member."""
        bot = self.client.bot
        with suppress(AiogramError):
            member = await bot.get_chat_member(self.chat, user, request_timeout=5)
            return member.status in ("creator", "administrator")
        with suppress(AiogramError):
            return any(
                admin.user.id == user
                for admin in await bot.get_chat_administrators(self.chat, request_timeout=5)
            )
        return False


def user_of(sender: User | None) -> int | None:
    """None for an anonymous admin or a channel."""
    return sender.id if sender and sender.id not in _STAND_INS else None


def require_group(context: UpdateContext) -> None:
    if context.private:
        raise RuleError("club-in-groups")
