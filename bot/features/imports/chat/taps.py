"""Taps on a preview, and on a club's imports."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.imports.chat import import_screens
from bot.features.imports.chat.buttons import Choose, Decide, PastImports, ShowPreview, TakeBack
from bot.features.imports.chat.desk import Desk, in_background, require_importer, title_of
from bot.features.imports.chat.preview_screens import NAMES_A_PAGE, key_of
from bot.features.imports.commands.previews import Preview
from bot.features.imports.model.names import candidates
from bot.features.imports.model.reading.found import Found
from bot.telegram.context import Answer, UpdateContext
from engine.errors import RuleError
from locales.spelling import folded

router = Router()


async def _with_preview(
    context: UpdateContext, desk: Desk, preview_id: int, work: Callable[[Preview, Actor], Awaitable[None]]
) -> None:
    """One tap at a time, and off the user's queue of taps, since a long file takes a while."""
    async with desk.previews.require(preview_id, context.chat).lock:
        preview = desk.previews.require(preview_id, context.chat)  # the tap before may have closed it
        await work(preview, await require_importer(context, preview.club or context.chat))


@router.callback_query(ShowPreview.filter())
async def show(
    _: CallbackQuery, callback_data: ShowPreview, context: UpdateContext, import_desk: Desk
) -> Answer:
    async def work(preview: Preview, _: Actor) -> None:
        if not preview.plan or callback_data.name >= max(len(preview.plan.names), 1):
            raise StaleButtonError
        context.show(await import_desk.screen(context, preview, callback_data))

    return _with_preview(context, import_desk, callback_data.preview, work)


@router.callback_query(Choose.filter())
async def choose(
    _: CallbackQuery, callback_data: Choose, context: UpdateContext, import_desk: Desk
) -> Answer:
    async def work(preview: Preview, _: Actor) -> None:
        next_page = await _choose(context, import_desk, preview, callback_data)
        context.show(await import_desk.screen(context, preview, next_page))

    return _with_preview(context, import_desk, callback_data.preview, work)


async def _choose(context: UpdateContext, desk: Desk, preview: Preview, choice: Choose) -> ShowPreview | None:
    choices, plan = preview.choices, preview.plan
    match choice.what, choice.value:
        case "dates", ("dmy" | "mdy") as order:
            await desk.previews.settle_dates(preview, "dmy" if order == "dmy" else "mdy")
        case "club", club if club in map(str, preview.clubs):
            await require_importer(context, int(club))
            preview.club = preview.club or int(club)
            await desk.previews.revise(preview)
        case "game", name if name in desk.imports.planner.disciplines:
            await desk.previews.revise(preview, replace(choices, discipline=name))
        case (("match" | "untick"), key) if plan and choice.name < len(plan.names):
            written = plan.names[choice.name]
            offered = {key_of(each): each for each in candidates(written, plan.names, plan.members)}
            if choice.what == "match" and key not in offered:
                raise StaleButtonError
            matches = {**choices.matches, folded(written.text): offered.get(key)}
            await desk.previews.revise(preview, replace(choices, matches=matches))
            return ShowPreview(preview=preview.id, what="names", page=choice.name // NAMES_A_PAGE)
        case _:
            raise StaleButtonError
    return None


@router.callback_query(Decide.filter())
async def decide(
    _: CallbackQuery, callback_data: Decide, context: UpdateContext, import_desk: Desk
) -> Answer:
    async def work(preview: Preview, actor: Actor) -> None:
        club, found = preview.club, preview.reading
        if not callback_data.is_wanted:
            context.show(None)
        elif club and isinstance(found, Found) and callback_data.version == preview.version:
            context.show(import_screens.under_way(club, context.t))
            in_background(context, _add(context, import_desk, preview, actor, found))
        else:
            context.show(await import_desk.screen(context, preview))
            raise RuleError("import-preview-changed")
        import_desk.previews.close(preview)

    return _with_preview(context, import_desk, callback_data.preview, work)


async def _add(context: UpdateContext, desk: Desk, preview: Preview, actor: Actor, found: Found) -> None:
    assert preview.club
    try:
        added = await desk.imports.add(preview.club, actor, found, preview.choices)
    except Exception:
        context.show(None)
        raise
    context.show(import_screens.added(added, await desk.clubs.zone(added.chat), context.mention, context.t))


@router.callback_query(PastImports.filter())
async def list_imports(
    _: CallbackQuery, callback_data: PastImports, context: UpdateContext, import_desk: Desk
) -> Answer:
    await require_importer(context, club := callback_data.club)
    imports, zone = await import_desk.imports.of_club(club), await import_desk.clubs.zone(club)
    context.show(
        import_screens.listing(callback_data, imports, await title_of(context, club), zone, context.t)
    )
    return None


@router.callback_query(TakeBack.filter())
async def take_back(
    _: CallbackQuery, callback_data: TakeBack, context: UpdateContext, import_desk: Desk
) -> Answer:
    found = await import_desk.imports.require(callback_data.import_id)
    actor, zone = await require_importer(context, found.chat), await import_desk.clubs.zone(found.chat)
    if not callback_data.is_sure:
        context.show(import_screens.ask_to_take_back(found, zone, context.t))
        return None

    async def remove() -> None:
        await import_desk.imports.take_back(found.id, actor)
        context.show(import_screens.taken_back(found, zone, context.t))

    in_background(context, remove())
    return None
