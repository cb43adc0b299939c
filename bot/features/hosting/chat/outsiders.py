"""What is left to those who are turned away: one line that says why, /privacy and /forget."""

from contextlib import suppress

from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, User
from cachetools import LRUCache, TTLCache

from bot.core.accounts import Person
from bot.core.budget import Bucket
from bot.core.refusals import explain
from bot.features.exports import chat as exports
from bot.features.hosting.commands.bans import Bans
from bot.features.people.chat import privacy
from bot.features.people.chat.buttons import Forget
from bot.telegram.client import ChatClient
from bot.telegram.context import UpdateContext, user_of
from bot.telegram.screen import CLOSE, Screen, quote
from engine.errors import RuleError
from locales import language_for, words

QUIET_SECONDS = 3600  # after a chat has been told why it is not served
_RATE, _BURST = 0.1, 6  # of the privacy pages that one chat gets a second


class Outsiders:
    def __init__(self, client: ChatClient, bans: Bans) -> None:
        self._client = client
        self._core = client.core
        self._bans = bans
        self._told: TTLCache[int, str] = TTLCache(10_000, QUIET_SECONDS, client.core.clock.monotonic)
        self._budgets: LRUCache[int, Bucket] = LRUCache(10_000)

    async def answer_message(self, message: Message, refusal: RuleError) -> None:
        context = await self._context(message, message.from_user)
        if await self._serve_privacy(message, context):
            return
        is_own_business = refusal.rule == "banned" and not context.private  # the group need not hear of it
        if not is_own_business and self._told.get(context.chat) != refusal.rule:
            self._told[context.chat] = refusal.rule
            context.reply(quote(explain(refusal, context.t)))

    async def answer_tap(
        self, query: CallbackQuery, message: Message | InaccessibleMessage, refusal: RuleError
    ) -> None:
        context, why = await self._context(message, query.from_user, query), None
        try:
            if context.private and query.data == CLOSE:
                context.show(None)
            elif context.private and query.data == Forget().pack():
                await self._forget(context)
            elif not await self._serve_privacy(query, context):
                why = explain(refusal, context.t)
        except Exception as error:
            why = explain(error, context.t)
        self._core.tasks.spawn(self._toast(query, why))

    async def _serve_privacy(self, event: Message | CallbackQuery, context: UpdateContext) -> bool:
        """In a group, /export all would send the club's results, and not the sender's own data."""
        client, now = self._client, self._core.clock.monotonic()
        budget = self._budgets.setdefault(context.chat, Bucket(_RATE, _BURST))
        if budget.ready_at() > now:
            return False
        for router in (privacy.router, exports.router) if context.private else (privacy.router,):
            observer = router.callback_query if context.tap else router.message
            if (
                await observer.trigger(event, bot=client.bot, context=context, **client.given)
                is not UNHANDLED
            ):
                budget.spend(now)
                return True
        return False

    async def _forget(self, context: UpdateContext) -> None:
        """Of someone whom the bot does not know, an erasure would leave the first trace."""
        user = context.chat
        if await self._core.accounts.person(user) != Person(user) or await self._bans.holds_id_of(user):
            await self._core.erasures.begin(user)
        context.show(Screen(context.t("forget-done")))

    async def _toast(self, query: CallbackQuery, why: str | None) -> None:
        with suppress(AiogramError):
            await self._client.bot.answer_callback_query(query.id, why, bool(why), request_timeout=5)

    async def _context(
        self, message: Message | InaccessibleMessage, sender: User | None, query: CallbackQuery | None = None
    ) -> UpdateContext:
        """In the sender's language, which no account may hold."""
        user, accounts = user_of(sender), self._core.accounts
        language = (await accounts.person(user)).language if user else None
        language = language or language_for(sender.language_code if sender else None)
        t = words(language) if language else await accounts.words(message.chat.id)
        topic = (
            message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None
        )
        return UpdateContext(
            client=self._client,
            user=user,
            chat=message.chat.id,
            topic=topic or 0,
            has_topics=bool(topic),
            message=message,
            tap=query.id if query else None,
            t=t,
            own=t,
            data=(query and query.data) or "",
        )
