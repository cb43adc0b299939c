"""/club, and those of its buttons that no other feature answers."""

from aiogram import F, Router
from aiogram.types import CallbackQuery, Message

from bot.core.accounts import Group
from bot.features.clubhouse.chat import drawing
from bot.features.clubhouse.chat.buttons import ClubKey
from bot.features.clubhouse.view import Clubhouse
from bot.features.evenings.commands import ShownEvenings
from bot.features.exports.chat import ExportDesk
from bot.features.imports.chat.desk import Desk, require_importer
from bot.features.imports.chat.messages import invite
from bot.features.people.view.memberships import Memberships
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.chat.organiser import choose_game
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.context import Answer, UpdateContext, require_group
from bot.telegram.filters import command
from bot.telegram.screen import Screen

router = Router()


@router.message(command("club"))
async def club_command(
    _: Message, context: UpdateContext, clubhouse: Clubhouse, memberships: Memberships
) -> None:
    if not context.private:
        context.reply(await _in_group(context, clubhouse))
    elif len(clubs := await memberships.clubs_of(context.chat)) == 1:
        group = await memberships.require(clubs[0].id, context.chat)
        context.reply(await _in_private(context, clubhouse, group, has_others=False))
    else:
        context.reply(drawing.own_clubs(clubs, context.t))


@router.callback_query(ClubKey.filter(F.do.in_({"front", "list"})))
async def turn(
    _: CallbackQuery,
    callback_data: ClubKey,
    context: UpdateContext,
    *,
    clubhouse: Clubhouse,
    memberships: Memberships,
    shown_evenings: ShownEvenings,
) -> Answer:
    if not context.private:
        screen = await _in_group(context, clubhouse)
        await shown_evenings.drop(context.chat, context.message.message_id)
    elif callback_data.do == "list":
        screen = drawing.own_clubs(await memberships.clubs_of(context.chat), context.t)
    else:
        group = await memberships.require(callback_data.club, context.chat)
        screen = await _in_private(context, clubhouse, group, has_others=True)
    context.show(screen)
    return None


@router.callback_query(ClubKey.filter(F.do == "tournament"))
async def open_tournament(
    _: CallbackQuery,
    context: UpdateContext,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
) -> Answer:
    require_group(context)
    if not await tournament_messages.bring_down(context):
        context.show(choose_game(tournaments.games, context.t, context.mention))
    return None


@router.callback_query(ClubKey.filter(F.do == "import"))
async def import_results(_: CallbackQuery, context: UpdateContext, import_desk: Desk) -> Answer:
    if not context.private:
        await require_importer(context, context.chat)
    await invite(context, import_desk, context.chat)
    return None


@router.callback_query(ClubKey.filter(F.do == "export"))
async def export_results(_: CallbackQuery, context: UpdateContext, export_desk: ExportDesk) -> Answer:
    require_group(context)
    await export_desk.order(context.address)
    return None


async def _in_group(context: UpdateContext, clubhouse: Clubhouse) -> Screen:
    return drawing.in_group(await clubhouse.front(context.chat, context.t), context.t, context.mention)


async def _in_private(
    context: UpdateContext, clubhouse: Clubhouse, group: Group, *, has_others: bool
) -> Screen:
    front, web_url = await clubhouse.front(group.id, context.t), context.client.core.settings.web_url
    return drawing.in_private(front, group, web_url, has_others, context.t)
