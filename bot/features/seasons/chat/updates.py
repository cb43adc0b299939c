"""/season, by buttons or in one line."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.archive.model.disciplines import disciplines
from bot.features.evenings.chat.tonight import evening_screen
from bot.features.people.store import clubs
from bot.features.seasons.chat.buttons import SeasonAction, SeasonAsk, SeasonKey
from bot.features.seasons.chat.drawing import settings as season_settings
from bot.features.seasons.chat.drawing import standings
from bot.features.seasons.chat.drawing.standings import SEASONS_A_PAGE
from bot.features.seasons.commands import require_admin
from bot.features.seasons.model.season import Season
from bot.features.seasons.model.typed import Changes, read_setting, read_terms, spellings
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command, typed
from bot.telegram.questions import Answers, show_instead
from bot.telegram.screen import Screen
from engine.errors import RuleError
from locales.spelling import folded

router = Router()
answers = Router()

_TYPED: tuple[SeasonAction, ...] = ("csv", "list", "start", "settings", "ask_close", "recount", "ask_delete")


@router.message(command("season"))
async def season_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    require_group(context)
    app, text = context.app, (command.args or "").strip()
    action = next((each for each in _TYPED if text.lower() in spellings(each.removeprefix("ask_"))), None)
    named = (
        each for each in await app.seasons.of_chat(context.chat) if folded(each.terms.name) == folded(text)
    )
    if action or not text:
        screen = await _act(context, SeasonKey(do=action or "show"))
    elif season := next(named, None):
        screen = await _standings(context, season)
    else:
        screen = await _set_up(context, *read_terms(text, app.engines, await app.seasons.today(context.chat)))
    if screen:
        context.reply(screen)


async def _set_up(context: UpdateContext, name: str, changes: Changes) -> Screen:
    """A new name starts a season. Without one, the terms are for the season under way, if there is one."""
    seasons, actor = context.app.seasons, await context.actor_with_rights()
    current = next((each for each in await seasons.of_chat(context.chat) if each.is_open), None)
    if current and folded(name) in ("", folded(current.terms.name)):
        return await _settings(context, await seasons.change(context.chat, actor, current.id, changes))
    if not name and changes.keys() == {"zone"}:
        await seasons.set_zone(context.chat, actor, changes["zone"])
        return await evening_screen(context)
    season = await seasons.start(context.chat, actor, name or await _next_name(context), changes)
    return await (_settings if season.is_open else _standings)(context, season)


@router.callback_query(SeasonKey.filter())
async def press(_: CallbackQuery, callback_data: SeasonKey, context: UpdateContext) -> Answer:
    require_group(context)
    if (screen := await _act(context, callback_data)) is None:
        return None
    if callback_data.do == "close":
        context.show(None)  # a champion is news, and an edit notifies nobody
        context.reply(screen)
    elif callback_data.do == "start" and callback_data.season:
        context.reply(screen)  # the last season's result stays
    else:
        context.show(screen)
    return None


async def _act(context: UpdateContext, key: SeasonKey) -> Screen | None:
    """A key without a season means the one under way, or else the latest."""
    seasons, chat, t = context.app.seasons, context.chat, context.t
    if key.do == "start":
        actor = await context.actor_with_rights()
        return await _settings(context, await seasons.start(chat, actor, await _next_name(context), {}))
    if key.do == "list" or not (key.season or (every := await seasons.of_chat(chat))):
        return await _listing(context, key.page)
    season = await seasons.require(chat, key.season) if key.season else every[0]
    if key.do == "show":
        return await _standings(context, season, key.page)
    if key.do == "csv":
        context.reply(standings.as_csv(await seasons.view(season), t))
        return None
    require_admin(actor := await context.actor_with_rights())
    match key.do:
        case "settings":
            return await _settings(context, season)
        case "ask_close" if not season.is_open:
            raise RuleError("season-closed")
        case "ask_close" | "ask_delete":
            return season_settings.ask_if_sure(season, key.do.removeprefix("ask_"), t)
        case "close":
            season = await seasons.close(chat, actor, season.id)
        case "recount":
            season = await seasons.recount(chat, actor, season.id)
        case "delete":
            await seasons.delete(chat, actor, season.id)
            return await _listing(context, 0)
    return await _standings(context, season)


@router.callback_query(SeasonAsk.filter())
async def ask(_: CallbackQuery, callback_data: SeasonAsk, context: UpdateContext) -> Answer:
    require_group(context)
    require_admin(await context.actor_with_rights())
    app, asked = context.app, callback_data
    if asked.value:
        screen = await _answered(context, asked, asked.value)
    elif asked.back:
        screen = await _asked_from(context, asked)
    elif asked.setting == "zone":
        screen = season_settings.zone_question(asked, await clubs.zone(app.database, context.chat), context.t)
    else:
        season, today = (
            await app.seasons.require(context.chat, asked.season),
            await app.seasons.today(context.chat),
        )
        screen = season_settings.question(asked, season.terms, today, disciplines(app.engines), context.t)
    context.show(screen)
    return None


@answers.message(Answers(SeasonAsk), typed)
async def answer(message: Message, asked: SeasonAsk, screen: Message, context: UpdateContext) -> None:
    show_instead(context, screen, await _answered(context, asked, (message.text or "").strip()))


async def _answered(context: UpdateContext, asked: SeasonAsk, text: str) -> Screen:
    seasons = context.app.seasons
    require_admin(actor := await context.actor_with_rights())
    changes = read_setting(asked.setting, text, context.app.engines, await seasons.today(context.chat))
    if asked.setting == "zone":
        await seasons.set_zone(context.chat, actor, changes["zone"])
    else:
        await seasons.change(context.chat, actor, asked.season, changes)
    return await _asked_from(context, asked)


async def _asked_from(context: UpdateContext, asked: SeasonAsk) -> Screen:
    if not asked.season:
        return await evening_screen(context)
    return await _settings(context, await context.app.seasons.require(context.chat, asked.season))


async def _standings(context: UpdateContext, season: Season, page: int = 0) -> Screen:
    title = (await context.app.accounts.group(context.chat)).title
    return standings.standings(await context.app.seasons.view(season), title, page, context.t)


async def _settings(context: UpdateContext, season: Season) -> Screen:
    return season_settings.settings(season, await clubs.zone(context.app.database, context.chat), context.t)


async def _listing(context: UpdateContext, page: int) -> Screen:
    seasons = context.app.seasons
    if not (every := await seasons.of_chat(context.chat)):
        return standings.none_yet(context.t, context.mention)
    pages = -(-len(every) // SEASONS_A_PAGE)
    page = min(page, pages - 1)
    shown = [(each, await seasons.declared(each)) for each in every[page * SEASONS_A_PAGE :][:SEASONS_A_PAGE]]
    return standings.listing(shown, page, pages, context.t)


async def _next_name(context: UpdateContext) -> str:
    return context.t("season-numbered", number=len(await context.app.seasons.of_chat(context.chat)) + 1)
