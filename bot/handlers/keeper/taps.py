"""The buttons of a sheet's message, and tying a name to an account."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.filters import StartLink, small_number
from bot.handlers.keeper import opening
from bot.handlers.keeper.hearing import overrules, require_pencil
from bot.handlers.visit import Answer, Toast, Visit
from bot.keeper import keys, seating
from bot.keeper.entries import Finished
from bot.keeper.pencil import Pencil, asked
from bot.keeper.sheet import LiveSheet
from bot.screens.keeper import people
from bot.screens.keeper.buttons import Claim, SheetKey, WhoIsWho
from bot.screens.screen import Screen
from engine.errors import RuleError
from locales import number

router = Router()


async def _sheet_here(visit: Visit, sheet_id: int) -> LiveSheet:
    """Ids can be guessed, but only a member can tap in the sheet's own chat."""
    sheet = await visit.app.sheets.get(sheet_id)
    if sheet is None or sheet.chat != visit.chat:
        raise RuleError("stale-button")
    return sheet


@router.callback_query(SheetKey.filter())
async def press(_: CallbackQuery, callback_data: SheetKey, visit: Visit) -> Answer:
    app, key, value = visit.app, callback_data.key, callback_data.value
    found = await _sheet_here(visit, callback_data.sheet)
    if key == "join":
        person = await visit.person()
        async with app.sheets.edit(found.id) as sheet:
            seating.join(sheet, person.id, person.name)
        return None
    ending = found.page.name in ("finish", "new") and (key in ("finish", "new") or value == "deal")
    admin = ending and await overrules(visit, found)
    last = await app.sheets.last_at(found.chat, found.topic) if key == "same" else None
    async with app.sheets.edit(found.id) as sheet:
        if not admin:
            await require_pencil(visit, sheet)
        if callback_data.version != sheet.cover.version:
            app.easel.show(sheet)
            raise RuleError("keeper-moved-on")
        if key == "new" and sheet.page.name == "new":
            new = await opening.draft(visit, sheet.page.text)
            sheet.write(Finished(), visit.user)
        elif last:
            seating.seat(sheet, seating.same_people(last, visit.user))
        else:
            return _press(visit, sheet, key, value)
    if key == "new":
        await opening.begin(visit, new)
    return None


def _press(visit: Visit, sheet: LiveSheet, key: keys.Key, value: str) -> Toast | None:
    """The toast confirms a number at once, while a group's screen may have to wait its turn."""
    pencil, note = Pencil(sheet, visit.user), visit.t("keeper-wrong-card")
    if key != "number" or not sheet.cover.started:
        keys.press(pencil, key, value, note)
        return None
    spot, step = asked(sheet)
    keys.press(pencil, key, value, note)
    if sheet.page.name == "warning":
        return Toast(visit.own("keeper-warned"))
    return Toast(f"✓ {sheet.paper.names[spot.missing(step)[0]]}: {number(int(value))}")


@router.callback_query(WhoIsWho.filter())
async def who_is_who(_: CallbackQuery, callback_data: WhoIsWho, visit: Visit) -> Answer:
    visit.reply(await _names(visit, await _sheet_here(visit, callback_data.sheet)))
    return None


@router.message(StartLink("sheet"))
async def follow_link(_: Message, link: list[str], visit: Visit) -> None:
    sheet_id, invite = link if len(link) == 2 else ("", "")
    visit.reply(await _names(visit, await _invited_to(visit, small_number(sheet_id), invite)))


@router.callback_query(Claim.filter())
async def claim(_: CallbackQuery, callback_data: Claim, visit: Visit) -> Answer:
    person = await visit.person()
    found = await _invited_to(visit, callback_data.sheet, callback_data.invite)
    async with visit.app.sheets.edit(found.id) as sheet:
        seating.claim(sheet, callback_data.seat, person.id, mine=callback_data.mine)
    visit.show(await _names(visit, sheet))
    name = sheet.paper.names[callback_data.seat]
    return visit.own("keeper-tied" if callback_data.mine else "keeper-untied", name=name)


async def _invited_to(visit: Visit, sheet_id: int, invite: str) -> LiveSheet:
    sheet = await visit.app.sheets.get(sheet_id)
    if sheet is None or not sheet.cover.started or sheet.cover.invite != invite:
        raise RuleError("keeper-bad-link")
    return sheet


async def _names(visit: Visit, sheet: LiveSheet) -> Screen:
    link = visit.start_link(f"sheet-{sheet.id}-{sheet.cover.invite}")
    return people.who_is_who(await visit.app.easel.desk(sheet, visit.chat), link)
