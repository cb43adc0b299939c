"""/stats and /top."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.handlers.context import Answer, UpdateContext
from bot.handlers.filters import command
from bot.screens.screen import Screen
from bot.screens.stats import card, top
from bot.screens.stats.buttons import CardView, TopView
from bot.store import ratings, results
from bot.support.display_names import tidy
from bot.support.errors import StaleButtonError
from bot.support.game_names import read_game
from engine.errors import RuleError
from engine.game import default_rules
from render.names import Name

router = Router()


@router.message(command("stats"))
async def stats(message: Message, command: CommandObject, context: UpdateContext) -> None:
    database, person = context.app.database, await context.person()
    if rival := _rival(message, context):
        names = Name(person.name, person.username), Name(tidy(rival.first_name), rival.username)
        meetings = await results.meetings(database, context.chat, person.id, rival.id)
        context.reply(card.head_to_head(names, meetings, context.t, context.mention))
        return

    asked = _game_asked(command, context)

    async def usual_view(chat: int | None) -> CardView | None:
        last = await results.last_played(database, person.id, chat, asked)
        last = last or (await results.last_played(database, person.id, chat) if asked else None)
        return last and CardView(owner=person.id, game=asked or last[0], mode=last[1], here=chat is not None)

    if view := await usual_view(None if context.private else context.chat):
        context.reply(await _card(context, view))
    else:
        context.reply(card.invitation(context.t, context.mention, await usual_view(None)))


def _rival(message: Message, context: UpdateContext) -> User | None:
    """The person replied to. In a forum, a message that replies to nothing replies to its topic."""
    replied = message.reply_to_message
    if context.private or replied is None or replied.forum_topic_created or replied.sender_chat:
        return None
    user = replied.from_user
    return user if user and not user.is_bot and user.id != context.user else None


def _game_asked(command: CommandObject, context: UpdateContext) -> str | None:
    game, _ = read_game(command.args or "", context.app.games.engines)
    return game.name if game else None


@router.callback_query(CardView.filter())
async def turn_card(_: CallbackQuery, callback_data: CardView, context: UpdateContext) -> Answer:
    if callback_data.owner != context.user:
        raise RuleError("not-your-card", command=f"/stats{context.mention}")
    context.show(await _card(context, callback_data))
    return None


async def _card(context: UpdateContext, view: CardView) -> Screen:
    games = context.app.games
    if view.game not in games.engines:
        raise StaleButtonError
    database, person, chat = context.app.database, await context.person(), context.chat if view.here else None
    career = await results.career(database, person.id, chat, view.game, view.mode)
    if view.any_mode:
        last = None if career.places else await results.last_played(database, person.id, chat, view.game)
        view = view.model_copy(update={"mode": last[1] if last else view.mode, "any_mode": False})
        career = await results.career(database, person.id, chat, *last) if last else career
    title = "" if context.private else (await context.app.people.group(context.chat)).title
    rated = await ratings.over_time(database, person.id, view.game, chat) if view.mode == "online" else []
    details = games.screens[view.game].details(
        career.tally, default_rules(games.engines[view.game]), context.t
    )
    name = Name(person.name, person.username)
    return card.card(view, name, title, career, rated, context.t, details=details, games=games.engines)


@router.message(command("top"))
async def leaders(_: Message, command: CommandObject, context: UpdateContext) -> None:
    if context.private:
        raise RuleError("top-in-groups")
    database, asked = context.app.database, _game_asked(command, context)
    last = await results.last_contest(database, context.chat, asked)
    if (last := last or await results.last_contest(database, context.chat)) is None:
        context.reply(context.t("top-none", bot=context.mention))
        return
    game, mode, ended_at = last
    month = ended_at >= top.month_start(context.app.clock.now()).timestamp()
    view = TopView(game=asked or game, mode="live" if mode == "live" else "online", month=month)
    context.reply(await _leaderboard(context, view))


@router.callback_query(TopView.filter())
async def turn_leaderboard(_: CallbackQuery, callback_data: TopView, context: UpdateContext) -> Answer:
    if context.private:
        raise RuleError("top-in-groups")
    context.show(await _leaderboard(context, callback_data))
    return None


async def _leaderboard(context: UpdateContext, view: TopView) -> Screen:
    games = context.app.games.engines
    if view.game not in games:
        raise StaleButtonError
    database, now = context.app.database, context.app.clock.now()
    since = top.month_start(now).timestamp() if view.month else 0
    standings = await results.standings(database, context.chat, view.game, view.mode, since)
    rated = await ratings.in_chat(database, context.chat, view.game) if view.mode == "online" else {}
    title = (await context.app.people.group(context.chat)).title
    return top.leaderboard(view, title, standings, rated, now, context.t, games=games)
