"""/stats and /top."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.core.errors import StaleButtonError
from bot.core.names import tidy
from bot.features.archive.model.disciplines import discipline, disciplines, is_in_pairs
from bot.features.archive.store import ratings
from bot.features.house_rules.model.game_names import read_game, read_preset
from bot.features.people.store import roster
from bot.features.stats.chat.buttons import CardView, TopView
from bot.features.stats.chat.drawing import card, top
from bot.features.stats.store import pairs, results
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import Screen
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
    """`joker pairs` asks for those games alone."""
    game, rest = read_game(command.args or "", context.app.engines)
    if game is None:
        return None
    with suppress(RuleError):
        return discipline(game, game.presets[read_preset(game, rest)])
    return game.name


async def _tabs(
    context: UpdateContext, shown: str, has_played: Callable[[str], Awaitable[object]]
) -> list[str]:
    """Pairs get one only where they are played."""
    names = disciplines(context.app.engines)
    return [name for name in names if not is_in_pairs(name) or name == shown or await has_played(name)]


@router.callback_query(CardView.filter())
async def turn_card(_: CallbackQuery, callback_data: CardView, context: UpdateContext) -> Answer:
    if callback_data.owner != context.user:
        raise RuleError("not-your-card", command=f"/stats{context.mention}")
    context.show(await _card(context, callback_data))
    return None


async def _card(context: UpdateContext, view: CardView) -> Screen:
    app = context.app
    if (game := disciplines(app.engines).get(view.game)) is None:
        raise StaleButtonError
    database, person, chat = context.app.database, await context.person(), context.chat if view.here else None
    career = await results.career(database, person.id, chat, view.game, view.mode)
    if view.any_mode:
        last = None if career.places else await results.last_played(database, person.id, chat, view.game)
        view = view.model_copy(update={"mode": last[1] if last else view.mode, "any_mode": False})
        career = await results.career(database, person.id, chat, *last) if last else career
    title = "" if context.private else (await context.app.accounts.group(context.chat)).title
    rated = await ratings.over_time(database, person.id, view.game, chat) if view.mode == "online" else []
    details = app.game_screens[game.name].details(career.tally, default_rules(game), context.t)
    if is_in_pairs(view.game) and (
        partner := await pairs.best_partner(database, person.id, chat, view.game, view.mode)
    ):
        details = card.with_partner(details, partner, context.t)
    tabs = await _tabs(context, view.game, partial(results.last_played, database, person.id, None))
    won = {
        "stats-seasons-won": await context.app.seasons_won(person.id, chat),
        "stats-tournaments-won": await context.app.tournaments_won(person.id, chat),
    }
    titles = [context.t(key, count=count) for key, count in won.items() if count]
    name = Name(person.name, person.username)
    return card.card(view, name, title, career, rated, context.t, details=details, games=tabs, titles=titles)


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
    if view.game not in disciplines(context.app.engines):
        raise StaleButtonError
    database, now = context.app.database, context.app.clock.now()
    since = top.month_start(now).timestamp() if view.month else 0
    of_chat = pairs.standings if is_in_pairs(view.game) else results.standings
    merged = (await roster.load_roster(database, context.chat)).owners_of_names if view.mode == "live" else {}
    standings = await of_chat(database, context.chat, view.game, view.mode, since, merged)
    rated = await ratings.in_chat(database, context.chat, view.game) if view.mode == "online" else {}
    title = (await context.app.accounts.group(context.chat)).title
    tabs = await _tabs(context, view.game, partial(results.last_contest, database, context.chat))
    return top.leaderboard(view, title, standings, rated, now, context.t, games=tabs)
