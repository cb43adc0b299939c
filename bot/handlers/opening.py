"""Opening a lobby: /play, a game's own command, and Rematch."""

from collections.abc import Sequence
from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.handlers.context import Answer, UpdateContext
from bot.handlers.filters import GameCommand, arguments, command
from bot.handlers.lobby import sit_by_tap
from bot.handlers.rematch import open_rematch
from bot.house_rules.stored import remembered
from bot.house_rules.typed import from_words, without_clock
from bot.screens import guide, lobby
from bot.screens.buttons import ChooseGame, Rematch, ShortGame
from bot.store.people import Person
from bot.support.errors import StaleButtonError
from bot.support.game_names import read_game
from bot.tables.table import AnyTable
from bot.tables.tables import NewTable
from bot.tables.views import public_table
from engine.errors import RuleError
from engine.game import AnyGame, Level
from engine.options import HouseRules

router = Router()


@router.message(command("play"))
async def play(_: Message, command: CommandObject, context: UpdateContext) -> None:
    game, rest = read_game(command.args or "", context.app.games.engines)
    if game:
        await _ask_for(context, game, arguments(rest))
    elif table := await context.app.tables.at(*context.place):
        _point_to(context, table)
    else:
        context.reply(guide.choose_game(context.app.games.engines, context.t))


@router.message(GameCommand())
async def play_game(_: Message, game: AnyGame, rest: str, context: UpdateContext) -> None:
    await _ask_for(context, game, arguments(rest))


@router.callback_query(ChooseGame.filter())
async def choose_game(_: CallbackQuery, callback_data: ChooseGame, context: UpdateContext) -> Answer:
    engines = context.app.games.engines
    if game := engines.get(callback_data.game):
        await _ask_for(context, game, [])
        context.show(None)
    else:
        context.reply(guide.choose_game(engines, context.t))
    return None


@router.callback_query(ShortGame.filter())
async def short_game(_: CallbackQuery, callback_data: ShortGame, context: UpdateContext) -> Answer:
    engines = context.app.games.engines
    if game := engines.get(callback_data.game):
        await _ask_for(context, game, [*({"quick"} & game.presets.keys()), "clock=none"])
        context.show(None)
    else:
        context.reply(guide.choose_game(engines, context.t, short=True))
    return None


async def _ask_for(context: UpdateContext, game: AnyGame, words: Sequence[str]) -> None:
    app = context.app
    table, (typed_clock, typed) = await app.tables.at(*context.place), without_clock(words)
    if table and words and table.status == "lobby" and table.game is game:
        await _change_rules(context, table, typed, typed_clock)
        return
    rules, clock = await remembered(app.database, context.chat, game)
    rules, clock = from_words(game, rules, typed), clock if typed_clock is None else typed_clock
    if table and table.game is not game:
        table = (await app.tables.make_way(table.id, context.actor)).table
    if table and table.is_open and context.tap is None:
        _point_to(context, table)
        return
    players: list[Person | Level] = [await context.person()] if context.user else []
    if not context.venue.is_shared:
        players += ["normal"] * (app.games.screens[game.name].usual_players - 1)
    await _open(context, game, rules, clock, players)


async def _change_rules(
    context: UpdateContext, table: AnyTable, typed: Sequence[str], clock: int | None
) -> None:
    tables, game = context.app.tables, table.game
    changed = await tables.change_rules(table.id, context.actor, lambda rules: from_words(game, rules, typed))
    if clock is not None:
        changed = await tables.set_clock(table.id, context.actor, clock)
    context.reply(lobby.rules_changed(public_table(changed.table), table.rules, table.clock, context.t))


async def _open(
    context: UpdateContext, game: AnyGame, rules: HouseRules, clock: int, players: Sequence[Person | Level]
) -> None:
    new = NewTable(
        venue=context.venue,
        game=game,
        rules=rules,
        clock=clock,
        host=context.user,
        players=players,
        computer_names=context.computer_names,
    )
    await context.app.tables.open(new)


def _point_to(context: UpdateContext, table: AnyTable) -> None:
    if table.status == "lobby":
        context.app.table_messages.show(table, "lobby", Urgency.NOW, repost=True)
    context.reply(context.t("table-is-open", bot=context.mention))


@router.callback_query(Rematch.filter())
async def rematch(_: CallbackQuery, callback_data: Rematch, context: UpdateContext) -> Answer:
    app = context.app
    entry = await app.archive.get(callback_data.game_id)
    if entry is None or entry.live or entry.chat != context.chat:
        raise StaleButtonError
    context = replace(context, topic=entry.topic)  # a tap on an old message does not tell
    if not entry.has_player(context.user):
        raise RuleError("rematch-for-players", command=f"/play{context.mention}")
    opened = await app.tables.at(*context.place)
    if opened and opened.status == "lobby" and opened.game is entry.game:
        return await sit_by_tap(context, opened.id, None)
    await open_rematch(app, entry, context.venue, context.user)
    return None
