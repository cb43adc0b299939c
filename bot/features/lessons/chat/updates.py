"""/learn, and keeping a learner to the move being taught."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.house_rules.model.game_names import read_game
from bot.features.lessons.chat import drawing
from bot.features.lessons.chat.buttons import Learn
from bot.features.lessons.commands import Teacher
from bot.features.lessons.view import taught_instead
from bot.features.tables.chat.hooks import TappedMove
from bot.features.tables.commands.tables import Tables
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.filters import StartLink, command
from locales.typed.cursor import contains
from locales.typed.lexicon import keywords
from locales.typed.tokens import tokenize

router = Router()
asks_last = Router()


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


async def _asks_how_to_play(message: Message, context: UpdateContext) -> bool:
    text = message.text or ""
    return (
        context.private
        and not text.startswith("/")
        and contains(tokenize(text), keywords("how-to-play").read)
    )


@asks_last.message(_asks_how_to_play)
async def offer_lessons(_: Message, context: UpdateContext, teacher: Teacher) -> None:
    context.reply(drawing.choose_lesson(teacher.games, context.t))


def _link(context: UpdateContext, teacher: Teacher, game: str) -> str:
    return context.start_link(f"learn-{game}" if game in teacher.games else "learn")


async def _begin(context: UpdateContext, teacher: Teacher, game: str, *, is_real: bool = False) -> None:
    if not context.private:
        context.reply(drawing.in_private(context.t, _link(context, teacher, game)))
    elif game in teacher.games:
        await teacher.begin(await context.person(), game, context.computer_names, is_real=is_real)
    else:
        context.reply(drawing.choose_lesson(teacher.games, context.t))


async def keep_to_the_lesson(tables: Tables, context: UpdateContext, tapped: TappedMove) -> Toast | None:
    """Name the move being taught, when the learner taps another. A placement is laid out as it should be."""
    if (taught := taught_instead(tapped.table, tapped.move)) is None:
        return None
    if draft := tapped.screens.typed(tapped.own.view, taught):
        await tables.save_draft(tapped.table.id, context.actor, tapped.turn, draft.text)
    words = tapped.screens.move_words(tapped.own.view, taught, tapped.audience)
    return Toast(context.own("learn-laid-out" if draft else "learn-try-this", move=words), alert=True)
