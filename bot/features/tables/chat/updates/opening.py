"""Opening a lobby: /play, a game's own command, and Rematch."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from aiogram import Bot, Router
from aiogram.filters import Command, CommandObject, Filter
from aiogram.types import CallbackQuery, Message

from bot.core.accounts import NOWHERE, Person
from bot.core.errors import StaleButtonError
from bot.features.archive.chat.buttons import Rematch
from bot.features.house_rules.chat.schedule_order import mind_the_order
from bot.features.house_rules.commands import saved as saved_rules
from bot.features.house_rules.model.game_names import read_game
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.house_rules.store.remembered import remembered
from bot.features.tables.chat.buttons import ChooseGame, ShortGame
from bot.features.tables.chat.drawing import games as guide
from bot.features.tables.chat.updates import house_rules
from bot.features.tables.chat.updates.lobby import lobby_meant, sit_by_tap
from bot.features.tables.commands.opening import NewTable, in_the_way
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import GroupVenue, LinkVenue, PrivateVenue, Venue
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.delivery.queue import Urgency
from bot.telegram.filters import command
from engine.errors import RuleError
from engine.game import AnyGame, Level
from engine.options import HouseRules
from locales.spelling import squeezed

router = Router()

_ANY_COMMAND = Command(re.compile(r"[A-Za-z_]+$"))


class GameCommand(Filter):
    """A command that is one of a game's names. The handler gets the `game`, and the `rest` of the text."""

    async def __call__(self, message: Message, bot: Bot, context: UpdateContext) -> bool | dict[str, Any]:
        if not isinstance(found := await _ANY_COMMAND(message, bot), dict):
            return False
        typed = found["command"]
        game, rest = read_game(f"{typed.command} {typed.args or ''}", context.app.engines)
        return {"game": game, "rest": rest} if game else False


@router.message(command("play"))
async def play(_: Message, command: CommandObject, context: UpdateContext) -> None:
    game, rest = read_game(command.args or "", context.app.engines)
    if game:
        await _ask_for(context, game, rest)
    elif table := await _in_the_way(context):
        _point_to(context, table)
    else:
        await offer_games(context)


@router.message(GameCommand())
async def play_game(_: Message, game: AnyGame, rest: str, context: UpdateContext) -> None:
    await _ask_for(context, game, rest)


@router.callback_query(ChooseGame.filter())
async def choose_game(_: CallbackQuery, callback_data: ChooseGame, context: UpdateContext) -> Answer:
    engines = context.app.engines
    if game := engines.get(callback_data.game):
        await _ask_for(context, game, "")
        context.show(None)
    else:
        await offer_games(context)
    return None


@router.callback_query(ShortGame.filter())
async def short_game(_: CallbackQuery, callback_data: ShortGame, context: UpdateContext) -> Answer:
    engines = context.app.engines
    if game := engines.get(callback_data.game):
        await _ask_for(context, game, "quick clock=none" if "quick" in game.presets else "clock=none")
        context.show(None)
    else:
        context.reply(guide.choose_game(engines, context.t, short=True))
    return None


async def offer_games(context: UpdateContext) -> None:
    engines = context.app.engines
    saved = await saved_rules.of_chat(context.app.database, context.chat, engines)
    context.reply(guide.choose_game(engines, context.t, saved=saved))


async def _ask_for(context: UpdateContext, game: AnyGame, words: str) -> None:
    app = context.app
    for saved in await saved_rules.of_chat(app.database, context.chat, {game.name: game}):
        if squeezed(saved.name) == squeezed(words):
            await play_by(context, saved)
            return
    table, typed = await lobby_meant(context), read_options(game, words)
    if table and words.strip() and table.game is game:
        await house_rules.change_by_command(context, table, typed)
        return
    rules, clock = await remembered(app.database, context.chat, game)
    rules, clock = applied(game, rules, typed), clock if typed.clock is None else typed.clock
    if await _open_for_sender(context, game, rules, clock):
        mind_the_order(
            context,
            game,
            rules,
            typed,
            f"/{game.name}{context.mention}",
            seated=0,
            usual_players=app.game_screens[game.name].usual_players,
        )


async def play_by(context: UpdateContext, saved: SavedRules) -> None:
    if (table := await lobby_meant(context)) and table.game is saved.game:
        await house_rules.adopt(context, table, saved)
        context.app.table_messages.show(table, "lobby", Urgency.NOW, repost=True)
    else:
        await _open_for_sender(context, saved.game, saved.rules, saved.clock)


async def _open_for_sender(context: UpdateContext, game: AnyGame, rules: HouseRules, clock: int) -> bool:
    """False if another table is in the way."""
    app, table = context.app, await _in_the_way(context)
    if table and table.game is not game:
        table = (await app.tables.make_way(table.id, context.actor)).value
    if table and table.is_open and context.tap is None:
        _point_to(context, table)
        return False
    players: list[Person | Level] = [await context.person()] if context.user else []
    if not _venue(context).is_shared:
        players += ["normal"] * (app.game_screens[game.name].usual_players - 1)
    await _open(context, game, rules, clock, players)
    return True


async def _open(
    context: UpdateContext, game: AnyGame, rules: HouseRules, clock: int, players: Sequence[Person | Level]
) -> None:
    new = NewTable(
        venue=_venue(context),
        game=game,
        rules=rules,
        clock=clock,
        host=context.user,
        players=players,
        computer_names=context.computer_names,
    )
    await context.app.tables.open(new)


def _venue(context: UpdateContext) -> Venue:
    """Where a table opened from here stands."""
    return (PrivateVenue if context.private else GroupVenue)(context.chat, context.topic)


async def _in_the_way(context: UpdateContext) -> AnyTable | None:
    return in_the_way(await context.app.tables.all_at(*context.place), context.user)


def _point_to(context: UpdateContext, table: AnyTable) -> None:
    if table.status == "lobby":
        context.app.table_messages.show(table, "lobby", Urgency.NOW, repost=True)
    is_gathering = table.status == "lobby" and context.user not in (table.host, *table.players)
    context.reply(context.t("table-is-gathering" if is_gathering else "table-is-open", bot=context.mention))


@router.callback_query(Rematch.filter())
async def rematch(_: CallbackQuery, callback_data: Rematch, context: UpdateContext) -> Answer:
    app = context.app
    entry = await app.archive.get(callback_data.game_id)
    if entry is None or entry.live or entry.chat not in (context.chat, NOWHERE):
        raise StaleButtonError
    context = replace(context, topic=entry.topic)  # a tap on an old message does not tell
    if not (context.user and entry.has_player(context.user)):
        raise RuleError("rematch-for-players", command=f"/play{context.mention}")
    venue = LinkVenue() if entry.chat == NOWHERE else _venue(context)
    if opened := await app.tables.lobby_for_rematch(entry, venue):
        return await sit_by_tap(context, opened.id, None, invite=opened.invite)
    await app.tables.rematch(entry, venue, context.user)
    return None
