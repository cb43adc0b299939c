"""A person's reminder and a group's message. Each is off until it is asked for."""

from bot.core.actor import Actor
from bot.core.core import Core
from bot.features.daily.model.day import ONE_DAY
from bot.features.daily.model.errands import Reminder
from bot.features.daily.store import subscribers
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import local, moment_of
from engine.errors import RuleError

REMINDER_HOUR = 18  # in the person's own time zone


class Subscriptions:
    """As an agenda of the deadline loop, it has the reminders, by user."""

    noun = "reminder"

    def __init__(self, core: Core, clubs: Clubs) -> None:
        self._database = core.database
        self._clock = core.clock
        self._accounts = core.accounts
        self._outbox = core.outbox
        self._clubs = clubs
        self._watch = core.deadlines.watch(self, core.clock)

    async def remind(self, user: int, *, is_on: bool) -> None:
        if is_on and not (await self._accounts.person(user)).reachable:
            raise RuleError("unblock-first")
        due = await self._next_evening(user) if is_on else None
        async with self._database.transaction() as transaction:
            await subscribers.set_reminder(transaction, user, due)
        self._watch.expect()

    async def tell_group(self, chat: int, topic: int, actor: Actor, *, is_on: bool) -> None:
        if not (actor.is_admin and actor.chat == chat):
            raise RuleError("club-admins-only")
        async with self._database.transaction() as transaction:
            await subscribers.set_group(transaction, chat, topic, is_on=is_on)

    async def note_member(self, chat: int, user: int) -> None:
        async with self._database.transaction() as transaction:
            await subscribers.add_member(transaction, chat, user)

    async def move_group(self, old: int, new: int) -> None:
        async with self._database.transaction() as transaction:
            await subscribers.move_group(transaction, old, new)

    async def chat_lost(self, chat: int) -> None:
        """Blocking the bot, or removing it, is one way to say no more."""
        async with self._database.transaction() as transaction:
            await subscribers.set_reminder(transaction, chat, None)
            await subscribers.set_group(transaction, chat, 0, is_on=False)

    async def soonest(self, count: int) -> dict[int, float]:
        return await subscribers.next_reminders(self._database, count)

    async def attend(self, user: int) -> None:
        """One that fell due while the bot was down, or in a zone that the user has left, is passed over."""
        following, now = await self._next_evening(user), self._clock.now()
        since_evening = local(now, await self._clubs.zone(user)).hour - REMINDER_HOUR
        async with self._database.transaction() as transaction:
            if (due := await subscribers.reminder(transaction, user)) is None or due > now:
                return
            await subscribers.set_reminder(transaction, user, following)
            if 0 <= 3600 * since_evening < Reminder.given_up_after:
                await self._outbox.add(transaction, Reminder(chat=user))

    async def _next_evening(self, user: int) -> float:
        now, zone = self._clock.now(), await self._clubs.zone(user)
        today = local(now, zone).date()
        tonight = moment_of(today, zone, REMINDER_HOUR)
        return tonight if tonight > now else moment_of(today + ONE_DAY, zone, REMINDER_HOUR)
