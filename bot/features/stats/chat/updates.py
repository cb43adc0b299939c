"""/stats and /top."""

from collections.abc import Mapping
from contextlib import suppress

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.core.names import tidy
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.model.disciplines import discipline
from bot.features.house_rules.model.game_names import read_game, read_preset
from bot.features.stats.chat.buttons import ShowCard, ShowTop
from bot.features.stats.chat.drawing import card, top
from bot.features.stats.view import Stats
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from render.names import Name

router = Router()


@router.message(command("stats"))
async def stats_command(
    message: Message,
    command: CommandObject,
    context: UpdateContext,
    stats: Stats,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueResults],
) -> None:
    person = await context.person()
    if rival := _rival(message, context):
        names = Name(person.name, person.username), Name(tidy(rival.first_name), rival.username)
        rivalry = await stats.rivalry(context.chat, person.id, rival.id)
        context.reply(card.head_to_head(names, rivalry, context.t, context.mention))
        return

    async def usual(chat: int | None) -> ShowCard | None:
        kind = await stats.usual_card(person.id, chat, _discipline_asked(command, engines))
        return kind and ShowCard(owner=person.id, game=kind[0], mode=kind[1], here=chat is not None)

    if asked := await usual(None if context.private else context.chat):
        context.reply(await _card(context, stats, game_screens, asked))
    else:
        context.reply(card.invitation(context.t, context.mention, await usual(None)))


def _rival(message: Message, context: UpdateContext) -> User | None:
    """The person replied to. In a forum, a message that replies to nothing replies to its topic."""
    replied = message.reply_to_message
    if context.private or replied is None or replied.forum_topic_created or replied.sender_chat:
        return None
    user = replied.from_user
    return user if user and not user.is_bot and user.id != context.user else None


def _discipline_asked(command: CommandObject, engines: Mapping[str, AnyGame]) -> str | None:
    """`joker pairs` asks for those games alone."""
    game, rest = read_game(command.args or "", engines)
    if game is None:
        return None
    with suppress(RuleError):
        return discipline(game, game.presets[read_preset(game, rest)])
    return game.name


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
    context.show(await _card(context, stats, game_screens, callback_data))
    return None


async def _card(
    context: UpdateContext, stats: Stats, game_screens: Mapping[str, OpaqueResults], asked: ShowCard
) -> Screen:
    person, chat = await context.person(), context.chat if asked.here else None
    figures = await stats.card(person.id, chat, asked.game, asked.mode, or_any_mode=asked.any_mode)
    shown = asked.model_copy(update={"mode": figures.mode, "any_mode": False})
    title = "" if context.private else (await context.accounts.group(context.chat)).title
    game = figures.game
    details = game_screens[game.name].details(figures.career.tally, default_rules(game), context.t)
    return card.card(shown, Name(person.name, person.username), title, figures, details, context.t)


@router.message(command("top"))
async def top_command(
    _: Message, command: CommandObject, context: UpdateContext, stats: Stats, engines: Mapping[str, AnyGame]
) -> None:
    _require_group(context)
    if (usual := await stats.usual_leaderboard(context.chat, _discipline_asked(command, engines))) is None:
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
