"""/stats: a card, or two people head to head."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.core.names import tidy
from bot.features.archive.chat.game import OpaqueResults
from bot.features.people.commands import Clubs, Rosters
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.view.wording import told_apart
from bot.features.stats.chat.asking import people_named, read_asked
from bot.features.stats.chat.buttons import ShowCard, ShowDuel, ShowMember, ShowRivalry
from bot.features.stats.chat.drawing import card
from bot.features.stats.chat.framing import frame_of
from bot.features.stats.model.career import Subject
from bot.features.stats.model.period import ALL_TIME
from bot.features.stats.view.periods import packed
from bot.features.stats.view.stats import Stats
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from render.names import Name

router = Router()

_KeyT = TypeVar("_KeyT", ShowCard, ShowMember)


class Cards:
    """Gathers what a card or a head-to-head shows, and has it drawn."""

    def __init__(self, stats: Stats, clubs: Clubs, game_screens: Mapping[str, OpaqueResults]) -> None:
        self._stats = stats
        self._clubs = clubs
        self._game_screens = game_screens

    async def usual(
        self, context: UpdateContext, subject: Subject, key: _KeyT, asked: str | None
    ) -> _KeyT | None:
        """The key, turned to what was last played in its period, or else ever. None with no finished game."""
        span = (await frame_of(context, self._clubs, key)).span
        kind = await self._stats.usual_card(replace(subject, span=span), asked)
        return kind and key.model_copy(update={"game": kind[0], "mode": kind[1]})

    async def of_member(
        self, context: UpdateContext, roster: Roster, key: ShowMember, asked: str | None = None
    ) -> Screen:
        subject = Subject.of(roster, member := roster.require(key.member))
        if (shown := key if key.game else await self.usual(context, subject, key, asked)) is None:
            raise RuleError("stats-no-games", name=member.name)
        return await self.card(context, subject, shown)

    async def card(self, context: UpdateContext, subject: Subject, key: ShowCard | ShowMember) -> Screen:
        frame = await frame_of(context, self._clubs, key)
        figures = await self._stats.card(
            replace(subject, span=frame.span), key.game, key.mode, or_any_mode=key.any_mode
        )
        shown, game = key.model_copy(update={"mode": figures.mode, "any_mode": False}), figures.game
        details = self._game_screens[game.name].details(figures.career.tally, default_rules(game), context.t)
        screen = card.card(shown, await _name(context, subject.user, figures.name), frame, figures, details)
        return (
            frame.picking(screen, shown, await self._stats.years(subject, context.chat))
            if key.step
            else screen
        )

    async def head_to_head(
        self, context: UpdateContext, roster: Roster, one: Member, other: Member, key: ShowDuel
    ) -> Screen:
        frame = await frame_of(context, self._clubs, key)
        first, second = told_apart((one, other), context.t)
        names = await _name(context, one.user, first), await _name(context, other.user, second)
        rivalry = await self._stats.rivalry(roster, one, other, frame.span)
        screen = card.head_to_head(
            key if one.has_met(other) else None, names, frame, rivalry, context.mention
        )
        if not key.step:
            return screen
        return frame.picking(screen, key, await self._stats.years(Subject.of(roster, one), context.chat))


@router.message(command("stats"))
async def stats_command(
    message: Message,
    command: CommandObject,
    context: UpdateContext,
    stats: Stats,
    cards: Cards,
    clubs: Clubs,
    rosters: Rosters,
    engines: Mapping[str, AnyGame],
) -> None:
    rival = _rival(message, context)
    roster = await rosters.get(context.chat) if (command.args or rival) and not context.private else None
    asked = read_asked(command.args or "", engines, await clubs.today(context.chat), roster)
    period = packed(asked.period or ALL_TIME)
    if roster and tidy(asked.rest):
        one, *others = people_named(roster, asked.rest, context.mention)
        if others:
            context.reply(await _head_to_head(context, cards, roster, one, others[0], period))
        else:
            context.reply(
                await cards.of_member(
                    context, roster, ShowMember(member=one.id, period=period), asked.discipline
                )
            )
        return
    asked.require_whole("/stats")
    person = await context.person()
    if roster and rival:
        own, theirs = roster.account(person.id, person.name), roster.account(rival.id, tidy(rival.first_name))
        context.reply(await _head_to_head(context, cards, roster, own, theirs, period))
        return

    async def usual(subject: Subject) -> ShowCard | None:
        key = ShowCard(owner=person.id, game="", mode="live", here=subject.chat is not None, period=period)
        return await cards.usual(context, subject, key, asked.discipline)

    if roster:
        subject = Subject.of(roster, roster.account(person.id, person.name))
    else:
        subject = await stats.of_user(person.id, None if context.private else context.chat)
    if key := await usual(subject):
        context.reply(await cards.card(context, subject, key))
    else:
        context.reply(
            card.invitation(context.t, context.mention, await usual(await stats.of_user(person.id, None)))
        )


def _rival(message: Message, context: UpdateContext) -> User | None:
    """The person replied to. In a forum, a message that replies to nothing replies to its topic."""
    replied = message.reply_to_message
    if context.private or replied is None or replied.forum_topic_created or replied.sender_chat:
        return None
    user = replied.from_user
    return user if user and not user.is_bot and user.id != context.user else None


@router.callback_query(ShowCard.filter())
async def turn_card(
    _: CallbackQuery, callback_data: ShowCard, context: UpdateContext, stats: Stats, cards: Cards
) -> Answer:
    if callback_data.owner != context.user:
        raise RuleError("not-your-card", command=f"/stats{context.mention}")
    subject = await stats.of_user(callback_data.owner, context.chat if callback_data.here else None)
    context.show(await cards.card(context, subject, callback_data))
    return None


@router.callback_query(ShowMember.filter())
async def turn_member_card(
    _: CallbackQuery, callback_data: ShowMember, context: UpdateContext, cards: Cards, rosters: Rosters
) -> Answer:
    screen = await cards.of_member(context, await rosters.get(context.chat), callback_data)
    if callback_data.game:
        context.show(screen)
    else:
        context.reply(screen)  # from the roster, which stays
    return None


@router.callback_query(ShowRivalry.filter())
async def show_rivalry(
    _: CallbackQuery, callback_data: ShowRivalry, context: UpdateContext, cards: Cards, rosters: Rosters
) -> Answer:
    person, roster = await context.person(), await rosters.get(context.chat)
    if (rival := roster.require(callback_data.member)).user == person.id:
        raise RuleError("stats-own-card")
    own = roster.account(person.id, person.name)
    context.reply(await _head_to_head(context, cards, roster, own, rival, callback_data.period))
    return None


@router.callback_query(ShowDuel.filter())
async def turn_head_to_head(
    _: CallbackQuery, callback_data: ShowDuel, context: UpdateContext, cards: Cards, rosters: Rosters
) -> Answer:
    roster = await rosters.get(context.chat)
    one, other = roster.require(callback_data.one), roster.require(callback_data.other)
    context.show(await cards.head_to_head(context, roster, one, other, callback_data))
    return None


async def _head_to_head(
    context: UpdateContext, cards: Cards, roster: Roster, one: Member, other: Member, period: str
) -> Screen:
    return await cards.head_to_head(
        context, roster, one, other, ShowDuel(one=one.id, other=other.id, period=period)
    )


async def _name(context: UpdateContext, user: int | None, usual: str | None) -> Name:
    if user is None:
        return Name(usual or "")
    account = await context.accounts.person(user)
    return Name(usual or account.name, account.username)
