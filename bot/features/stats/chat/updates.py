"""/stats and /top."""

from collections.abc import Mapping

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.core.names import tidy
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.model.disciplines import discipline
from bot.features.house_rules.model.game_names import preset_names, read_game
from bot.features.people.chat.wording import told_apart
from bot.features.people.commands import Rosters
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.typed_names import read_names
from bot.features.stats.chat.buttons import ShowCard, ShowMember, ShowRivalry, ShowTop
from bot.features.stats.chat.drawing import card, top
from bot.features.stats.model import Subject
from bot.features.stats.view import Stats
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from locales.typed.tokens import tokenize
from render.names import Name

router = Router()

_LONGEST_PRESET = 4  # words


@router.message(command("stats"))
async def stats_command(
    message: Message,
    command: CommandObject,
    context: UpdateContext,
    stats: Stats,
    rosters: Rosters,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueResults],
) -> None:
    asked, rest = _discipline_asked(command, engines)
    if tidy(rest) and not context.private:
        roster = await rosters.get(context.chat)
        one, *others = _people_asked(roster, rest, context)
        if others:
            context.reply(await _rivalry(context, stats, roster, one, *others))
        else:
            key = ShowMember(member=one.id)
            context.reply(await _member_card(context, stats, game_screens, roster, key, asked))
        return
    person = await context.person()
    if rival := _rival(message, context):
        roster = await rosters.get(context.chat)
        people = roster.account(person.id, person.name), roster.account(rival.id, tidy(rival.first_name))
        context.reply(await _rivalry(context, stats, roster, *people))
        return

    async def usual(subject: Subject) -> ShowCard | None:
        kind = await stats.usual_card(subject, asked)
        return kind and ShowCard(owner=person.id, game=kind[0], mode=kind[1], here=subject.chat is not None)

    subject = await stats.of_user(person.id, None if context.private else context.chat)
    if own := await usual(subject):
        context.reply(await _card(context, stats, game_screens, subject, own))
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


def _discipline_asked(command: CommandObject, engines: Mapping[str, AnyGame]) -> tuple[str | None, str]:
    """With the rest of the line. `joker pairs` asks for those games alone."""
    game, rest = read_game(command.args or "", engines)
    if game is None:
        return None, rest
    words = rest.split()
    for count in range(min(len(words), _LONGEST_PRESET), 0, -1):
        if preset := preset_names(game).get(" ".join(words[:count])):
            return discipline(game, game.presets[preset]), " ".join(words[count:])
    return game.name, rest


def _people_asked(roster: Roster, text: str, context: UpdateContext) -> list[Member]:
    """One for a card, or two for their head-to-head."""
    people = []
    for name in [text] if roster.find(tidy(text)) else read_names(tokenize(text + ",")):
        if (member := roster.find(tidy(name))) is None:
            raise RuleError("stats-no-such-name", text=tidy(name), command=f"/roster{context.mention}")
        people.append(member)
    if not 0 < len(set(people)) == len(people) <= 2:
        raise RuleError("stats-one-or-two", command=f"/stats{context.mention}")
    return people


@router.callback_query(ShowCard.filter())
async def turn_card(
    _: CallbackQuery,
    callback_data: ShowCard,
    context: UpdateContext,
    stats: Stats,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    if callback_data.owner != context.user:
        raise RuleError("not-your-card", command=f"/stats{context.mention}")
    subject = await stats.of_user(callback_data.owner, context.chat if callback_data.here else None)
    context.show(await _card(context, stats, game_screens, subject, callback_data))
    return None


@router.callback_query(ShowMember.filter())
async def turn_member_card(
    _: CallbackQuery,
    callback_data: ShowMember,
    context: UpdateContext,
    stats: Stats,
    rosters: Rosters,
    game_screens: Mapping[str, OpaqueResults],
) -> Answer:
    screen = await _member_card(context, stats, game_screens, await rosters.get(context.chat), callback_data)
    if callback_data.game:
        context.show(screen)
    else:
        context.reply(screen)  # from the roster, which stays
    return None


@router.callback_query(ShowRivalry.filter())
async def show_rivalry(
    _: CallbackQuery, callback_data: ShowRivalry, context: UpdateContext, stats: Stats, rosters: Rosters
) -> Answer:
    person, roster = await context.person(), await rosters.get(context.chat)
    if (rival := roster.require(callback_data.member)).user == person.id:
        raise RuleError("stats-own-card")
    context.reply(await _rivalry(context, stats, roster, roster.account(person.id, person.name), rival))
    return None


async def _member_card(
    context: UpdateContext,
    stats: Stats,
    game_screens: Mapping[str, OpaqueResults],
    roster: Roster,
    key: ShowMember,
    asked: str | None = None,
) -> Screen:
    subject = Subject.of(roster, member := roster.require(key.member))
    if not key.game:
        if (kind := await stats.usual_card(subject, asked)) is None:
            raise RuleError("stats-no-games", name=member.name)
        key = ShowMember(member=member.id, game=kind[0], mode=kind[1])
    return await _card(context, stats, game_screens, subject, key)


async def _card(
    context: UpdateContext,
    stats: Stats,
    game_screens: Mapping[str, OpaqueResults],
    subject: Subject,
    asked: ShowCard | ShowMember,
) -> Screen:
    figures = await stats.card(subject, asked.game, asked.mode, or_any_mode=asked.any_mode)
    shown = asked.model_copy(update={"mode": figures.mode, "any_mode": False})
    title = "" if context.private else (await context.accounts.group(context.chat)).title
    game = figures.game
    details = game_screens[game.name].details(figures.career.tally, default_rules(game), context.t)
    return card.card(
        shown, await _name(context, subject.user, figures.name), title, figures, details, context.t
    )


async def _rivalry(
    context: UpdateContext, stats: Stats, roster: Roster, one: Member, other: Member
) -> Screen:
    first, second = told_apart((one, other), context.t)
    names = await _name(context, one.user, first), await _name(context, other.user, second)
    return card.head_to_head(names, await stats.rivalry(roster, one, other), context.t, context.mention)


async def _name(context: UpdateContext, user: int | None, usual: str | None) -> Name:
    if user is None:
        return Name(usual or "")
    account = await context.accounts.person(user)
    return Name(usual or account.name, account.username)


@router.message(command("top"))
async def top_command(
    _: Message, command: CommandObject, context: UpdateContext, stats: Stats, engines: Mapping[str, AnyGame]
) -> None:
    _require_group(context)
    asked, _rest = _discipline_asked(command, engines)
    if (usual := await stats.usual_leaderboard(context.chat, asked)) is None:
        context.reply(context.t("top-none", bot=context.mention))
        return
    game, mode, month = usual
    context.reply(await _leaderboard(context, stats, ShowTop(game=game, mode=mode, month=month)))


@router.callback_query(ShowTop.filter())
async def turn_leaderboard(
    _: CallbackQuery, callback_data: ShowTop, context: UpdateContext, stats: Stats
) -> Answer:
    _require_group(context)
    context.show(await _leaderboard(context, stats, callback_data))
    return None


def _require_group(context: UpdateContext) -> None:
    if context.private:
        raise RuleError("top-in-groups")


async def _leaderboard(context: UpdateContext, stats: Stats, asked: ShowTop) -> Screen:
    board = await stats.leaderboard(context.chat, asked.game, asked.mode, this_month=asked.month)
    return top.leaderboard(asked, (await context.accounts.group(context.chat)).title, board, context.t)
