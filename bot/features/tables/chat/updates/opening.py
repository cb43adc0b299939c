"""Opening a lobby: /play, a game's own command, and Rematch."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from aiogram import Bot, Router
from aiogram.filters import Command, CommandObject, Filter
from aiogram.types import CallbackQuery, Message

from bot.core.accounts import NOWHERE
from bot.core.errors import StaleButtonError
from bot.features.archive.chat.buttons import Rematch
from bot.features.archive.store.archive import Archive
from bot.features.house_rules.model.game_names import read_game
from bot.features.tables.chat.buttons import ChooseGame, PlayOn, ShortGame
from bot.features.tables.chat.drawing.games import choose_game
from bot.features.tables.chat.updates.lobbies import Lobbies, venue_of
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.venues import LinkVenue
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from engine.errors import RuleError
from engine.game import AnyGame

router = Router()

_ANY_COMMAND = Command(re.compile(r"[A-Za-z_]+$"))


class GameCommand(Filter):
    """A command that is one of a game's names. The handler gets the `game`, and the `rest` of the text."""

    async def __call__(
        self, message: Message, bot: Bot, engines: Mapping[str, AnyGame]
    ) -> bool | dict[str, Any]:
        if not isinstance(found := await _ANY_COMMAND(message, bot), dict):
            return False
        typed = found["command"]
        game, rest = read_game(f"{typed.command} {typed.args or ''}", engines)
        return {"game": game, "rest": rest} if game else False


@router.message(command("play"))
async def play(
    _: Message,
    command: CommandObject,
    context: UpdateContext,
    lobbies: Lobbies,
    engines: Mapping[str, AnyGame],
) -> None:
    game, rest = read_game(command.args or "", engines)
    if game:
        await lobbies.play(context, game, rest)
    elif table := await lobbies.table_in_the_way(context):
        lobbies.point_to(context, table)
    else:
        await lobbies.offer_games(context)


@router.message(GameCommand())
async def play_game(_: Message, game: AnyGame, rest: str, context: UpdateContext, lobbies: Lobbies) -> None:
    await lobbies.play(context, game, rest)


@router.callback_query(ChooseGame.filter())
async def chosen_game(
    _: CallbackQuery,
    callback_data: ChooseGame,
    context: UpdateContext,
    lobbies: Lobbies,
    engines: Mapping[str, AnyGame],
) -> Answer:
    if game := engines.get(callback_data.game):
        await lobbies.play(context, game, "")
        context.show(None)
    else:
        await lobbies.offer_games(context)
    return None


@router.callback_query(ShortGame.filter())
async def short_game(
    _: CallbackQuery,
    callback_data: ShortGame,
    context: UpdateContext,
    lobbies: Lobbies,
    engines: Mapping[str, AnyGame],
) -> Answer:
    if game := engines.get(callback_data.game):
        await lobbies.play(context, game, "quick clock=none" if "quick" in game.presets else "clock=none")
        context.show(None)
    else:
        context.reply(choose_game(engines, context.t, short=True))
    return None


@router.callback_query(Rematch.filter())
@router.callback_query(PlayOn.filter())
async def rematch(
    _: CallbackQuery,
    callback_data: Rematch | PlayOn,
    context: UpdateContext,
    archive: Archive,
    tables: Tables,
    lobbies: Lobbies,
) -> Answer:
    entry = await archive.get(callback_data.game_id)
    if entry is None or entry.live or entry.chat not in (context.chat, NOWHERE):
        raise StaleButtonError
    context = replace(context, topic=entry.topic)  # a tap on an old message does not say its topic
    if not (context.user and entry.has_player(context.user)):
        raise RuleError("rematch-for-players", command=f"/play{context.mention}")
    venue = LinkVenue() if entry.chat == NOWHERE else venue_of(context)
    if isinstance(callback_data, PlayOn):
        table = await tables.lobby.play_on(entry, venue, context.user)
        return None if table.has_started else context.own("seated")
    if opened := await tables.lobby.for_rematch(entry, venue):
        return await lobbies.sit_by_tap(context, opened.id, invite=opened.invite)
    await tables.lobby.rematch(entry, venue, context.user)
    return None
