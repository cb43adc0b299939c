"""/stats and /top."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from bot.handlers.filters import command
from bot.handlers.visit import Answer, Visit
from bot.names import tidy
from bot.naming import read_game
from bot.screens.screen import Screen
from bot.screens.stats import card, top
from bot.screens.stats.buttons import CardView, TopView
from bot.store import ratings, results
from engine.errors import RuleError
from render.names import Name

router = Router()


@router.message(command("stats"))
async def stats(message: Message, command: CommandObject, visit: Visit) -> None:
    database, person = visit.app.database, await visit.person()
    if rival := _rival(message, visit):
        names = Name(person.name, person.username), Name(tidy(rival.first_name), rival.username)
        meetings = await results.meetings(database, visit.chat, person.id, rival.id)
        visit.reply(card.head_to_head(names, meetings, visit.t, visit.mention))
        return

    asked = _game_asked(command)

    async def usual_view(chat: int | None) -> CardView | None:
        last = await results.last_played(database, person.id, chat, asked)
        last = last or (await results.last_played(database, person.id, chat) if asked else None)
        return last and CardView(owner=person.id, game=asked or last[0], mode=last[1], here=chat is not None)

    if view := await usual_view(None if visit.private else visit.chat):
        visit.reply(await _card(visit, view))
    else:
        visit.reply(card.invitation(visit.t, visit.mention, await usual_view(None)))


def _rival(message: Message, visit: Visit) -> User | None:
    """The person replied to. In a forum, a message that replies to nothing replies to its topic."""
    replied = message.reply_to_message
    if visit.private or replied is None or replied.forum_topic_created or replied.sender_chat:
        return None
    user = replied.from_user
    return user if user and not user.is_bot and user.id != visit.user else None


def _game_asked(command: CommandObject) -> str | None:
    game, _ = read_game(command.args or "")
    return game.name if game else None


@router.callback_query(CardView.filter())
async def turn_card(_: CallbackQuery, callback_data: CardView, visit: Visit) -> Answer:
    if callback_data.owner != visit.user:
        raise RuleError("not-your-card", command=f"/stats{visit.mention}")
    visit.show(await _card(visit, callback_data))
    return None


async def _card(visit: Visit, view: CardView) -> Screen:
    database, person, chat = visit.app.database, await visit.person(), visit.chat if view.here else None
    career = await results.career(database, person.id, chat, view.game, view.mode)
    if view.any_mode:
        last = None if career.places else await results.last_played(database, person.id, chat, view.game)
        view = view.model_copy(update={"mode": last[1] if last else view.mode, "any_mode": False})
        career = await results.career(database, person.id, chat, *last) if last else career
    title = "" if visit.private else (await visit.app.people.group(visit.chat)).title
    rated = await ratings.over_time(database, person.id, view.game, chat) if view.mode == "online" else []
    return card.card(view, Name(person.name, person.username), title, career, rated, visit.t)


@router.message(command("top"))
async def leaders(_: Message, command: CommandObject, visit: Visit) -> None:
    if visit.private:
        raise RuleError("top-in-groups")
    database, asked = visit.app.database, _game_asked(command)
    last = await results.last_contest(database, visit.chat, asked)
    if (last := last or await results.last_contest(database, visit.chat)) is None:
        visit.reply(visit.t("top-none", bot=visit.mention))
        return
    game, mode, ended_at = last
    month = ended_at >= top.month_start(visit.app.clock.now()).timestamp()
    view = TopView(game=asked or game, mode="live" if mode == "live" else "online", month=month)
    visit.reply(await _leaderboard(visit, view))


@router.callback_query(TopView.filter())
async def turn_leaderboard(_: CallbackQuery, callback_data: TopView, visit: Visit) -> Answer:
    if visit.private:
        raise RuleError("top-in-groups")
    visit.show(await _leaderboard(visit, callback_data))
    return None


async def _leaderboard(visit: Visit, view: TopView) -> Screen:
    database, now = visit.app.database, visit.app.clock.now()
    since = top.month_start(now).timestamp() if view.month else 0
    standings = await results.standings(database, visit.chat, view.game, view.mode, since)
    rated = await ratings.in_chat(database, visit.chat, view.game) if view.mode == "online" else {}
    title = (await visit.app.people.group(visit.chat)).title
    return top.leaderboard(view, title, standings, rated, now, visit.t)
