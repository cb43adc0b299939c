"""/learn, and keeping a learner to the move being taught."""

import re

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.house_rules.model.game_names import read_game
from bot.features.lessons.chat import drawing as learn
from bot.features.lessons.model import LESSONS
from bot.features.lessons.model.lesson import is_same_move
from bot.features.tables.chat.buttons import Learn
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.model import lessons
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import LessonVenue
from bot.features.tables.view.table import OwnSeat
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink, command
from engine.game import Level, Move, default_rules
from locales.vocabulary import pattern

router = Router()
asks_last = Router()


@router.message(command("learn"))
async def learn_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    game, _rest = read_game(command.args or "", context.app.engines)
    await _begin(context, game.name if game else "")


@router.message(StartLink("learn"))
async def follow_link(_: Message, link: list[str], context: UpdateContext) -> None:
    await _begin(context, "".join(link))


@router.callback_query(Learn.filter())
async def learn_button(_: CallbackQuery, callback_data: Learn, context: UpdateContext) -> Answer:
    if not context.private:
        return Toast(url=_link(context, callback_data.game))
    await _begin(context, callback_data.game, is_real=callback_data.is_real)
    return None


async def _asks_how_to_play(message: Message, context: UpdateContext) -> bool:
    text = (message.text or "").lower()
    return context.private and not text.startswith("/") and bool(re.search(pattern("how-to-play"), text))


@asks_last.message(_asks_how_to_play)
async def offer_lessons(_: Message, context: UpdateContext) -> None:
    context.reply(learn.choose_lesson(context.t))


def _link(context: UpdateContext, game: str) -> str:
    return context.start_link(f"learn-{game}" if game in LESSONS else "learn")


async def _begin(context: UpdateContext, name: str, *, is_real: bool = False) -> None:
    app = context.app
    if not context.private:
        context.reply(learn.in_private(context.t, _link(context, name)))
        return
    if name not in LESSONS or name not in app.engines:
        context.reply(learn.choose_lesson(context.t))
        return
    lesson, game, person = LESSONS[name], app.engines[name], await context.person()
    rivals: list[Level] = ["easy"] * (lesson.players - 1)
    new = NewTable(
        venue=LessonVenue(person.id, is_real),
        game=game,
        rules=default_rules(game).changed(lesson.real_rules if is_real else lesson.rules),
        clock=0,
        host=person.id,
        players=[person, *rivals],
        computer_names=context.computer_names,
    )
    await app.tables.open_lesson(new)


async def correction(
    context: UpdateContext, table: AnyTable, own: OwnSeat, turn: int, move: Move
) -> Toast | None:
    """For a legal move other than the one being taught. A placement is laid out again as it should be."""
    taught = lessons.taught_move(table, own.index)
    if taught is None or is_same_move(move, taught):
        return None
    table.game.apply(table.state, own.index, move)  # an illegal one gets the rule that it breaks
    screens = context.app.game_screens[table.game.name]
    if draft := screens.typed(own.view, taught):
        await context.app.tables.save_draft(table.id, context.actor, turn, draft.text)
    words = screens.move_words(
        own.view, taught, await context.app.table_screens.audience(table, context.chat)
    )
    return Toast(context.own("learn-laid-out" if draft else "learn-try-this", move=words), alert=True)
