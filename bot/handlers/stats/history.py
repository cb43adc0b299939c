"""/history, and the games that it opens."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.archive import send_record
from bot.handlers.filters import StartLink, command
from bot.handlers.visit import Answer, Visit
from bot.screens import result
from bot.screens.screen import Button, Screen
from bot.screens.stats.buttons import HistoryPage, PastGame
from bot.screens.stats.history import PAGE, listing, past_game
from bot.store import games, history, ratings
from engine.errors import RuleError

router = Router()


@router.message(command("history"))
@router.message(StartLink("history"))
async def list_games(_: Message, visit: Visit) -> None:
    visit.reply(await _listing(visit, 0))


@router.callback_query(HistoryPage.filter())
async def turn_page(_: CallbackQuery, callback_data: HistoryPage, visit: Visit) -> Answer:
    visit.show(await _listing(visit, callback_data.page))
    return None


async def _listing(visit: Visit, page: int) -> Screen:
    database, t = visit.app.database, visit.t
    if count := await history.count(database, visit.chat):
        page = min(page, (count - 1) // PAGE)
        entries = await history.newest(database, visit.chat, page * PAGE, PAGE)
        screen = listing(entries, page, count, visit.user if visit.private else None, t)
    else:
        screen = Screen(t("history-none", bot=visit.mention))
    if visit.private:
        return screen
    return replace(
        screen, keyboard=[*screen.keyboard, [Button(t("history-mine"), url=visit.start_link("history"))]]
    )


@router.callback_query(PastGame.filter())
async def open_game(_: CallbackQuery, callback_data: PastGame, visit: Visit) -> Answer:
    database = visit.app.database
    entry = await games.load(database, callback_data.game_id)
    if entry is None or entry.status == "playing" or not entry.is_open_to(visit.user, visit.chat):
        raise RuleError("stale-button")
    if callback_data.view == "record":
        await send_record(visit, entry)
        return None
    audience = result.audience_of(entry, visit.t, visit.private and bool((await visit.person()).four_colour))
    deals, rated = (await games.record(database, entry)).deals, await ratings.after_game(database, entry.id)
    visit.show(past_game(callback_data, entry, deals, rated, audience))
    return None
