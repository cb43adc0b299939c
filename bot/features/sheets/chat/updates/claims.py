"""That's me: tying a name on a sheet to an account."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.accounts import Accounts
from bot.core.ids import small_number
from bot.features.people.commands import Rosters
from bot.features.sheets.chat.buttons import Claim, WhoIsWho
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.commands.claims import Claims, GuestRenamed
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink
from bot.telegram.screen import Screen, spelled
from engine.errors import RuleError

router = Router()


@router.callback_query(WhoIsWho.filter())
async def who_is_who(
    _: CallbackQuery, callback_data: WhoIsWho, context: UpdateContext, sheets: Sheets, claims: Claims
) -> Answer:
    context.reply(await _names(context, claims, await sheets.require(callback_data.sheet, context.actor)))
    return None


@router.message(StartLink("sheet"))
async def follow_link(
    _: Message, link: list[str], context: UpdateContext, sheets: Sheets, claims: Claims
) -> None:
    sheet_id, invite = link if len(link) == 2 else ("", "")
    sheet = await _invited_to(context, sheets, small_number(sheet_id), invite)
    context.reply(await _names(context, claims, sheet))


@router.callback_query(Claim.filter())
async def claim(
    _: CallbackQuery, callback_data: Claim, context: UpdateContext, sheets: Sheets, claims: Claims
) -> Answer:
    person = await context.person()  # refuses an anonymous sender, who has no stats
    sheet = await _invited_to(context, sheets, callback_data.sheet, callback_data.invite)
    if callback_data.mine:
        sheet = await claims.claim(sheet.id, person.id, callback_data.seat)
        said = "keeper-tied-in-club" if sheet.chat < 0 else "keeper-tied"
    else:
        sheet = await claims.untie(sheet.id, await context.actor_with_rights(), callback_data.seat)
        said = "keeper-untied"
    context.show(await _names(context, claims, sheet))
    return context.own(said, name=sheet.names[sheet.first_seats.index(callback_data.seat)])


async def guest_renamed(accounts: Accounts, rosters: Rosters, news: GuestRenamed) -> Screen | None:
    guest = (await rosters.get(news.chat)).by_id(news.member)
    if guest is None or (old := guest.name_by_id(news.old_name)) is None or old.name == guest.name:
        return None
    t = await accounts.words(news.chat)
    return Screen(t("roster-renamed-on-sheet", old=spelled(old.name), name=spelled(guest.name)), silent=True)


async def _invited_to(context: UpdateContext, sheets: Sheets, sheet_id: int, invite: str) -> LiveSheet:
    sheet, guest = await sheets.get(sheet_id), replace(context.actor, chat=None, invite=invite)
    if not (sheet and sheet.header.started and sheet.admits(guest)) or context.accounts.is_closed(sheet.chat):
        raise RuleError("keeper-bad-link")
    return sheet


async def _names(context: UpdateContext, claims: Claims, sheet: LiveSheet) -> Screen:
    invite = sheet.header.invite
    link = context.start_link(f"sheet-{sheet.id}-{invite}")
    taken = [user is not None for user in await claims.owners(sheet)]
    return people.who_is_who(LiveSheetView(sheet), taken, context.t, invite, link, in_club=sheet.chat < 0)
