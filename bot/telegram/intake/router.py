"""Each raw update: checked, put in order, handed to its handler, and answered whatever happens."""

import asyncio
import inspect
import logging
import sqlite3
from contextlib import suppress
from dataclasses import replace
from typing import Any

from aiogram.exceptions import AiogramError, TelegramBadRequest
from aiogram.types import CallbackQuery, Chat, Message, Update, User
from cachetools import LRUCache
from pydantic import ValidationError

from bot.core.budget import Bucket
from bot.core.concurrency import Locks, Tasks
from bot.core.errors import StaleButtonError
from bot.core.metrics import API_ERRORS
from bot.core.names import tidy
from bot.core.refusals import explain
from bot.telegram.client import ChatClient
from bot.telegram.context import Answer, Toast, UpdateContext, user_of
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.overflow import length
from bot.telegram.edits import is_rewritten, take_edit, take_message
from bot.telegram.intake.retries import Retries
from bot.telegram.intake.topics import Topics
from bot.telegram.screen import Screen, quote
from engine.errors import RuleError
from locales import Words, language_for
from locales.typed.tokens import MOST_CHARACTERS

log = logging.getLogger(__name__)

KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]

_LATE_SECONDS = 3  # a message this old on arrival was held up on its way
_TOAST_LIMIT = 200
_ANSWER_SECONDS = 4  # three tries fit in the 15 that a tap can be answered in


class UpdateRouter:
    def __init__(self, client: ChatClient) -> None:
        self._client = client
        self._core = client.core
        self._topics = Topics(client)
        self._retries = Retries()
        self._seen: LRUCache[int | str, bool] = LRUCache(10_000)
        self._budgets: LRUCache[int, Bucket] = LRUCache(10_000)
        self._order = Locks()
        self._tasks = Tasks()

    @property
    def is_still(self) -> bool:
        return not self._tasks

    def take(self, raw: Any, *, has_waited: bool) -> asyncio.Task[None]:
        """The task ends when whatever the update changes is committed. Answers go out after that."""
        return self._tasks.spawn(self._handle(raw, None if has_waited else self._core.clock.monotonic()))

    async def finish(self, patience: float) -> None:
        await self._tasks.finish(patience)

    async def _handle(self, raw: Any, arrived: float | None) -> None:
        try:
            update = Update.model_validate(raw, context={"bot": self._client.bot})
        except ValidationError:
            log.warning("Skipped an update that could not be parsed")
            return
        query, message = update.callback_query, update.message or update.edited_message
        identity = query.id if query else update.update_id
        if self._seen.get(identity):
            return
        self._seen[identity] = True
        if query:
            # Each user's taps keep their order, and so do each chat's messages.
            async with self._order(query.from_user.id):
                if await self._is_admitted(update):
                    await self._tap(query, arrived)
        elif message:
            if self._core.clock.now() > (message.edit_date or message.date.timestamp()) + _LATE_SECONDS:
                arrived = None
            async with self._order(message.chat.id):
                if await self._is_admitted(update):
                    await self._message(update, message, arrived)
        elif change := update.my_chat_member:
            async with self._order(change.chat.id):
                if not await self._is_admitted(update):
                    return
                await self._note_sender_and_chat(change.chat, change.from_user, is_request=False)
                try:
                    await self._client.dispatch("my_chat_member", change, client=self._client)
                except sqlite3.OperationalError as error:
                    # The next message to that chat will bring the same news.
                    log.error("The database refused a change: %s", error)

    async def _is_admitted(self, update: Update) -> bool:
        return all([await admits(update) for admits in self._client.guards])

    async def _tap(self, query: CallbackQuery, arrived: float | None) -> None:
        answer: Answer
        t = await self._core.accounts.words(query.from_user.id)
        try:
            if query.message is None:
                raise StaleButtonError
            self._charge(query.from_user.id, arrived)
            is_forget_again = query.data in self._client.taps_never_stored
            if await self._is_being_forgotten(query.from_user) and not is_forget_again:
                raise RuleError("being-forgotten")
            await self._note_sender_and_chat(
                None, query.from_user, wrote=query.message.chat.id == query.from_user.id
            )
            context = await self._context(query.message, query.from_user, query)
            t = context.own
            answer = await self._client.dispatch("callback_query", query, context=context)
        except Exception as error:
            answer = explain(error, t)
        self._tasks.spawn(self._answer(query, answer, t))

    async def _message(self, update: Update, message: Message, arrived: float | None) -> None:
        message = self._retries.as_meant(message)
        text, sender = message.text or "", message.from_user
        private, is_command = message.chat.type == "private", (text or message.caption or "").startswith("/")
        replied_to = message.reply_to_message
        to_us = (
            replied_to
            and replied_to.text
            and replied_to.from_user
            and replied_to.from_user.id == self._client.bot.id
        )
        is_being_forgotten = await self._is_being_forgotten(sender)
        if private or is_command:
            is_new = update.message is not None or await is_rewritten(message, self._core.database)
            is_request = is_new and not is_being_forgotten
            await self._note_sender_and_chat(message.chat, sender, wrote=private, is_request=is_request)
        context = await self._context(message, sender, None)
        try:
            if sender and (private or is_command or to_us):
                self._charge(context.user or context.chat, arrived)
            addressee = text.partition(" ")[0].partition("@")[2].lower()
            is_for_us = private or to_us or (is_command and addressee in ("", self._client.username.lower()))
            if (text or message.document) and is_being_forgotten:  # whatever it stored would be half erased
                if is_for_us and update.message:
                    raise RuleError("being-forgotten")
                return
            if len(text) > MOST_CHARACTERS and not any(takes(message) for takes in self._client.long_texts):
                if is_for_us:
                    raise RuleError("too-long", most=MOST_CHARACTERS)
                return
            if update.edited_message:
                await take_edit(message, context, update.update_id)
            elif context.ephemeral:  # they all have the id 0, so the update's tells them apart
                await take_message(message, replace(context, event=update.update_id))
            else:
                await take_message(message, context)
        except Exception as error:
            why = explain(error, context.t)
            self._retries.note_refusal(message, why)
            self._client.sender.send(context.refusal_address, Screen(quote(why)), key=why)

    def _charge(self, user: int, arrived: float | None) -> None:
        """Updates that had to wait for the bot come in a heap, which says nothing of their sender's pace."""
        if arrived is None:
            return
        rate = self._core.settings.rate_user
        budget = self._budgets.setdefault(user, Bucket(rate, burst=rate))
        if budget.ready_at() > arrived:
            raise RuleError("too-fast")
        budget.spend(arrived)

    async def _is_being_forgotten(self, user: User | None) -> bool:
        return user is not None and (await self._core.accounts.person(user.id)).erasure is not None

    async def _note_sender_and_chat(
        self, chat: Chat | None, user: User | None, *, wrote: bool = False, is_request: bool = True
    ) -> None:
        """Only a request makes an account, so blocking the bot or a reaction does not undo /forget."""
        accounts = self._core.accounts
        code = user.language_code if user else None
        known = language_for(code)
        # A full disk must not keep the handler from saying so.
        with suppress(sqlite3.Error):
            if user and user_of(user):
                changes: dict[str, Any] = {
                    "name": tidy(user.first_name) or user.username or "",
                    "username": user.username,
                }
                changes |= {"client_language": known} if code else {}
                changes |= {"reachable": True} if wrote else {}
                await (accounts.update if is_request else accounts.update_if_known)(user.id, **changes)
                known = (await accounts.person(user.id)).language or known
            if chat and chat.type != "private" and not self._client.chats.has_moved(chat.id):
                await accounts.note_group(
                    chat.id, title=tidy(chat.title or "", 40), username=chat.username, language=known
                )

    async def _context(self, message: Any, sender: User | None, query: CallbackQuery | None) -> UpdateContext:
        accounts, chat = self._core.accounts, message.chat.id
        user = user_of(sender)
        return UpdateContext(
            client=self._client,
            user=user,
            chat=chat,
            topic=await self._topics.of(message),
            has_topics=await self._topics.are_in_use(message),
            message=message,
            tap=query.id if query else None,
            t=await accounts.words(chat),
            own=await accounts.words(user or chat, otherwise=chat),
            data=(query and query.data) or "",
        )

    async def _answer(self, query: CallbackQuery, answer: Answer, t: Words) -> None:
        try:
            ready = await answer if inspect.isawaitable(answer) else answer
        except Exception as error:
            ready = explain(error, t)
        toast = ready if isinstance(ready, Toast) else Toast(ready if isinstance(ready, str) else "")
        text = toast.text
        if length(text) > _TOAST_LIMIT:
            self._send_whole(query, text)
            text = text.encode("utf-16-le")[: _TOAST_LIMIT * 2 - 2].decode("utf-16-le", errors="ignore") + "…"
        for _ in range(3):
            try:
                await self._client.bot.answer_callback_query(
                    query.id, text or None, toast.alert or None, toast.url, request_timeout=_ANSWER_SECONDS
                )
            except TelegramBadRequest:
                return  # too late, or the answer got there though its reply was lost
            except (AiogramError, UnicodeDecodeError):
                API_ERRORS.labels("answer").inc()
            else:
                return

    def _send_whole(self, query: CallbackQuery, text: str) -> None:
        """An answer too long for a toast comes as a message too, for the same one pair of eyes."""
        user, message = query.from_user.id, query.message
        to = Address(user)
        if isinstance(message, Message) and message.chat.id != user:
            topic = message.message_thread_id if message.is_topic_message else None
            to = Address(message.chat.id, topic or 0, viewer=user, tap=query.id)
        self._client.sender.send(to, Screen(quote(text), silent=True), key=(user, text))
