"""/season, by buttons or in one line, and the message that a season has ended."""

from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.accounts import Accounts
from bot.core.errors import StaleButtonError
from bot.core.paging import Paging
from bot.features.archive.model.disciplines import disciplines
from bot.features.evenings.chat.tonight import evening_screen
from bot.features.evenings.view.evening import Evenings
from bot.features.people.model.roster_changes import require_admin
from bot.features.seasons.chat import standings_screens, terms_screens
from bot.features.seasons.chat.buttons import SeasonAsk, SeasonKey, SeasonNamed
from bot.features.seasons.chat.standings_screens import SEASONS_A_PAGE
from bot.features.seasons.commands import Seasons
from bot.features.seasons.model.season import Season
from bot.features.seasons.model.typed import read_setting
from bot.features.seasons.model.typed_line import read_action, read_season_terms
from bot.features.seasons.store.storage import SeasonResult
from bot.features.seasons.view import season_view, summaries
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command, typed
from bot.telegram.questions import Answers, show_instead
from bot.telegram.screen import Screen, paragraphs
from engine.errors import RuleError
from locales.spelling import folded

router = Router()
answers = Router()


@router.message(command("season"))
async def season_command(
    _: Message, command: CommandObject, context: UpdateContext, seasons: Seasons, evenings: Evenings
) -> None:
    require_group(context)
    text = (command.args or "").strip()
    if asked := read_action(text, await seasons.of_chat(context.chat)):
        action, season = asked
        do = f"ask_{action}" if action in ("close", "delete") else action
        key = SeasonKey.model_validate({"do": do, "season": season.id if season else 0})
        screen = await _act(context, seasons, key)
    else:
        screen = await _set_up(context, seasons, evenings, text)
    if screen:
        context.reply(screen)


@router.callback_query(SeasonNamed.filter())
async def confirm_name(
    tap: CallbackQuery,
    callback_data: SeasonNamed,
    context: UpdateContext,
    seasons: Seasons,
    evenings: Evenings,
) -> Answer:
    require_group(context)
    line = terms_screens.line_in(tap.message.text or "") if isinstance(tap.message, Message) else ""
    if not line or callback_data.after != await _newest(context, seasons):
        raise StaleButtonError
    context.show(await _set_up(context, seasons, evenings, line, is_confirmed=True))
    return None


async def _set_up(
    context: UpdateContext, seasons: Seasons, evenings: Evenings, line: str, *, is_confirmed: bool = False
) -> Screen:
    """A new name starts a season. Without one, the terms are for the season under way, if there is one."""
    chat, actor = context.chat, await context.actor_with_rights()
    name, changes, is_name_sure = read_season_terms(line, seasons.games, await seasons.clubs.today(chat))
    current = await seasons.under_way(chat)
    if current and folded(name) in ("", folded(current.terms.name)):
        return await _terms(context, seasons, await seasons.change_terms(chat, actor, current.id, changes))
    if not name and changes.keys() == {"zone"}:
        await seasons.set_zone(chat, actor, changes["zone"])
        return await evening_screen(context, evenings)
    if name and changes.get("name", name) != name:
        raise RuleError("season-twice", text=changes["name"])
    if not (is_name_sure or is_confirmed):
        if current or not actor.is_admin:
            raise RuleError("season-unknown", text=name)
        return terms_screens.ask_if_name(name, line, await _newest(context, seasons), context.t)
    season = await seasons.start(chat, actor, name or await _next_name(context, seasons), changes)
    return await (
        _terms(context, seasons, season) if season.is_open else _standings(seasons, context.accounts, season)
    )


@router.callback_query(SeasonKey.filter())
async def press(
    _: CallbackQuery, callback_data: SeasonKey, context: UpdateContext, seasons: Seasons
) -> Answer:
    require_group(context)
    if (screen := await _act(context, seasons, callback_data)) is None:
        return None
    if callback_data.do == "close":
        context.show(None)  # a champion is news, and an edit notifies nobody
        context.reply(screen)
    elif callback_data.do == "start" and callback_data.season:
        context.reply(screen)  # the last season's result stays
    else:
        context.show(screen)
    return None


async def _act(context: UpdateContext, seasons: Seasons, key: SeasonKey) -> Screen | None:
    """A key without a season means the one under way, or else the latest."""
    chat, t = context.chat, context.t
    if key.do == "start":
        actor, name = await context.actor_with_rights(), await _next_name(context, seasons)
        return await _terms(context, seasons, await seasons.start(chat, actor, name, {}))
    if key.do == "list" or not (key.season or (every := await seasons.of_chat(chat))):
        return await _listing(context, seasons, key.page)
    season = await seasons.require(chat, key.season) if key.season else every[0]
    if key.do == "show":
        return await _standings(seasons, context.accounts, season, key.page)
    if key.do == "csv":
        context.reply(standings_screens.as_csv(await season_view(seasons, season), t))
        return None
    require_admin(actor := await context.actor_with_rights())
    match key.do:
        case "settings":
            return await _terms(context, seasons, season)
        case "ask_close":
            season.require_open()
            return terms_screens.ask_if_sure(season, "close", t)
        case "ask_delete":
            return terms_screens.ask_if_sure(season, "delete", t)
        case "close":
            season = await seasons.close(chat, actor, season.id)
        case "recount":
            season = await seasons.recount(chat, actor, season.id)
        case "delete":
            await seasons.delete(chat, actor, season.id)
            return await _listing(context, seasons, 0)
    return await _standings(seasons, context.accounts, season)


@router.callback_query(SeasonAsk.filter())
async def ask(
    _: CallbackQuery, callback_data: SeasonAsk, context: UpdateContext, seasons: Seasons, evenings: Evenings
) -> Answer:
    require_group(context)
    require_admin(await context.actor_with_rights())
    asked, chat = callback_data, context.chat
    if asked.value:
        await _take_answer(context, seasons, asked, asked.value)
    if asked.value or asked.back:
        screen = await _asked_from(context, seasons, evenings, asked)
    elif asked.setting == "zone":
        screen = terms_screens.zone_question(asked, await seasons.clubs.zone(chat), context.t)
    else:
        terms, today = (await seasons.require(chat, asked.season)).terms, await seasons.clubs.today(chat)
        screen = terms_screens.question(asked, terms, today, disciplines(seasons.games), context.t)
    context.show(screen)
    return None


@answers.message(Answers(SeasonAsk), typed)
async def answer(
    message: Message,
    asked: SeasonAsk,
    screen: Message,
    context: UpdateContext,
    *,
    seasons: Seasons,
    evenings: Evenings,
) -> None:
    await _take_answer(context, seasons, asked, (message.text or "").strip())
    show_instead(context, screen, await _asked_from(context, seasons, evenings, asked))


async def announcement(seasons: Seasons, accounts: Accounts, news: SeasonResult) -> Screen | None:
    """None if the season was deleted while this waited."""
    if (season := await seasons.get(news.season)) is None:
        return None
    screen, t = await _standings(seasons, accounts, season), await accounts.words(season.chat)
    return replace(
        screen, text=paragraphs(t("season-champion-changed") if news.is_changed else None, screen.text)
    )


async def _take_answer(context: UpdateContext, seasons: Seasons, asked: SeasonAsk, text: str) -> None:
    require_admin(actor := await context.actor_with_rights())
    changes = read_setting(asked.setting, text, seasons.games, await seasons.clubs.today(context.chat))
    if asked.setting == "zone":
        await seasons.set_zone(context.chat, actor, changes["zone"])
    else:
        await seasons.change_terms(context.chat, actor, asked.season, changes)


async def _asked_from(
    context: UpdateContext, seasons: Seasons, evenings: Evenings, asked: SeasonAsk
) -> Screen:
    """The screen that led to the question."""
    if not asked.season:
        return await evening_screen(context, evenings)
    return await _terms(context, seasons, await seasons.require(context.chat, asked.season))


async def _standings(seasons: Seasons, accounts: Accounts, season: Season, page: int = 0) -> Screen:
    title, t = (await accounts.group(season.chat)).title, await accounts.words(season.chat)
    return standings_screens.standings(await season_view(seasons, season), title, page, t)


async def _terms(context: UpdateContext, seasons: Seasons, season: Season) -> Screen:
    return terms_screens.all_terms(season, await seasons.clubs.zone(context.chat), context.t)


async def _listing(context: UpdateContext, seasons: Seasons, page: int) -> Screen:
    if not (every := await seasons.of_chat(context.chat)):
        return standings_screens.none_yet(context.t, context.mention)
    paging = Paging.nearest(page, len(every), SEASONS_A_PAGE)
    shown = await summaries(seasons, context.chat, every[paging.lines])
    return standings_screens.listing(shown, paging.page, paging.pages, context.t)


async def _next_name(context: UpdateContext, seasons: Seasons) -> str:
    return context.t("season-numbered", number=len(await seasons.of_chat(context.chat)) + 1)


async def _newest(context: UpdateContext, seasons: Seasons) -> int:
    return max((season.id for season in await seasons.of_chat(context.chat)), default=0)
