"""/learn, and keeping a learner to the move being taught."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.house_rules.model.game_names import read_game
from bot.features.lessons.chat import drawing
from bot.features.lessons.chat.buttons import Learn, LearnInstead
from bot.features.lessons.commands import Teacher
from bot.features.lessons.view import taught_instead
from bot.features.tables.chat.hooks import TappedMove
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.chat.updates.play import draft_at_one_of
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink, command, typed
from locales.typed.cursor import contains
from locales.typed.lexicon import keywords
from locales.typed.tokens import MOST_CHARACTERS, tokenize

router = Router()
after_real_games = Router()


@router.message(command("learn"))
async def learn_command(_: Message, command: CommandObject, context: UpdateContext, teacher: Teacher) -> None:
    game, _rest = read_game(command.args or "", teacher.games)
    await _begin(context, teacher, game.name if game else "")


@router.message(StartLink("learn"))
async def follow_link(_: Message, link: list[str], context: UpdateContext, teacher: Teacher) -> None:
    await _begin(context, teacher, "".join(link))


@router.callback_query(Learn.filter())
async def learn_button(
    _: CallbackQuery, callback_data: Learn, context: UpdateContext, teacher: Teacher
) -> Answer:
    if not context.private:
        return Toast(url=_link(context, teacher, callback_data.game))
    await _begin(context, teacher, callback_data.game, is_real=callback_data.is_real)
    return None


@router.callback_query(LearnInstead.filter())
async def answer_question(
    _: CallbackQuery,
    callback_data: LearnInstead,
    context: UpdateContext,
    teacher: Teacher,
    table_messages: TableMessages,
) -> Answer:
    earlier = await teacher.under_way(context.chat) if context.private else None
    if earlier is None or earlier.id != callback_data.table:
        raise StaleButtonError
    context.show(None)
    if callback_data.game in teacher.games:
        await _teach(context, teacher, callback_data.game, is_real=callback_data.is_real)
    else:
        table_messages.panels.show(earlier, context.chat, repost=True)
    return None


async def _asks_how_to_play(message: Message, context: UpdateContext) -> bool:
    text = message.text or ""
    return (
        context.private
        and not text.startswith("/")
        and contains(tokenize(text[:MOST_CHARACTERS]), keywords("how-to-play").read)
    )


@after_real_games.message(_asks_how_to_play)
async def offer_lessons(_: Message, context: UpdateContext, teacher: Teacher) -> None:
    context.reply(drawing.choose_lesson(teacher.games, context.t))


@after_real_games.message(typed)
async def typed_move(
    message: Message,
    context: UpdateContext,
    tables: Tables,
    table_screens: TableScreens,
    table_messages: TableMessages,
) -> None:
    """A lesson may be left unfinished for days, so it gets only the lines that no real game has taken."""
    seated = await tables.of_user(context.chat) if context.private else []
    lessons = [table for table in seated if table.venue.is_lesson]
    await draft_at_one_of(lessons, message.text or "", context, tables, table_screens, table_messages)


def _link(context: UpdateContext, teacher: Teacher, game: str) -> str:
    return context.start_link(f"learn-{game}" if game in teacher.games else "learn")


async def _begin(context: UpdateContext, teacher: Teacher, game: str, *, is_real: bool = False) -> None:
    if not context.private:
        context.reply(drawing.in_private(context.t, _link(context, teacher, game)))
    elif game not in teacher.games:
        context.reply(drawing.choose_lesson(teacher.games, context.t))
    elif (earlier := await teacher.under_way(context.chat)) and _may_be_missed(earlier, context):
        instead = LearnInstead(table=earlier.id, game=game, is_real=is_real)
        context.reply(drawing.give_up_question(earlier, instead, context.t))
    else:
        await _teach(context, teacher, game, is_real=is_real)


def _may_be_missed(lesson: AnyTable, context: UpdateContext) -> bool:
    """Set deals can be played again, so a typed command replaces them unasked. An old button never does."""
    return context.tap is not None or not lesson.deal_source.is_scripted


async def _teach(context: UpdateContext, teacher: Teacher, game: str, *, is_real: bool) -> None:
    if not is_real and (intro := drawing.intro(game, context.t)):
        context.reply(intro)
    await teacher.begin(await context.person(), game, context.computer_names, is_real=is_real)


async def keep_to_the_lesson(tables: Tables, context: UpdateContext, tapped: TappedMove) -> Toast | None:
    """Name the move being taught, when the learner taps another. A placement is laid out as it should be."""
    if (taught := taught_instead(tapped.table, tapped.move)) is None:
        return None
    if draft := tapped.screens.typed(tapped.own.view, taught):
        await tables.save_draft(tapped.table.id, context.actor, tapped.turn, draft.text)
    words = tapped.screens.move_words(tapped.own.view, taught, tapped.audience)
    return Toast(context.own("learn-laid-out" if draft else "learn-try-this", move=words), alert=True)
