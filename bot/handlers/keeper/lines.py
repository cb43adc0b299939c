"""Typed lines, their edits, and /undo."""

from contextlib import suppress

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message, Update

from bot.handlers.filters import command, typed
from bot.handlers.keeper.hearing import hear, heard
from bot.handlers.visit import Visit
from bot.keeper import seating
from bot.keeper.entries import standing
from bot.keeper.lines import has_cards, is_chatter, read_names
from bot.keeper.pencil import Pencil
from bot.keeper.sheet import LiveSheet, Person
from bot.screens.keeper.buttons import SheetKey
from bot.store import sheets as stored
from engine.errors import RuleError

router = Router()
figures_first = Router()  # ahead of online tables, which would take any line for a misspelt placement

_STILL_WARM_SECONDS = 24 * 3600  # until then, /undo reopens a sheet that has ended


async def _without_cards(message: Message) -> bool:
    return not has_cards(message.text or "", least=1)


@figures_first.message(typed, _without_cards)
@router.message(typed)
async def line(message: Message, visit: Visit) -> None:
    text = message.text or ""
    if not (visit.private or await _answers_us(message, visit)):
        raise SkipHandler
    if (found := await visit.app.sheets.at(*visit.place) or await _being_corrected(visit)) is None:
        raise SkipHandler
    is_asked = found.page.seat is not None and visit.user in (found.page.opened_by, None)
    wants_words = is_asked or (not found.cover.started and found.may_write(visit.user))
    if visit.private or wants_words or not is_chatter(text, found.paper.names):
        await hear(visit, found, heard(visit), lambda pencil: _enter(pencil, text, message.reply_to_message))


async def _answers_us(message: Message, visit: Visit) -> bool:
    """Any message of the bot's will do, an old screen or a refusal too, unless it is an online table's."""
    to = message.reply_to_message
    if to is None or to.from_user is None or to.from_user.id != visit.app.bot.id or to.forum_topic_created:
        return False
    return not await stored.shows_a_table(visit.app.database, visit.chat, to.message_id)


async def _being_corrected(visit: Visit) -> LiveSheet | None:
    last = await visit.app.sheets.last_at(*visit.place)
    return last if last and last.page.takes_the_line else None


def _enter(pencil: Pencil, text: str, answers: Message | None) -> None:
    sheet = pencil.sheet
    if not sheet.cover.started:
        seating.seat(sheet, [*sheet.cover.people, *map(Person, read_names(text))])
    elif (seen := _version_of(answers)) is not None and pencil.is_overtaken(seen):
        # Two people sent the tricks at once, and the second line must not become the next deal's bids.
        raise RuleError("keeper-overtaken")
    else:
        pencil.typed(text)


def _version_of(screen: Message | None) -> int | None:
    for row in screen.reply_markup.inline_keyboard if screen and screen.reply_markup else ():
        with suppress(TypeError, ValueError):
            return SheetKey.unpack(row[0].callback_data or "").version
    return None


@router.edited_message(typed)
async def edited_line(message: Message, event_update: Update, visit: Visit) -> None:
    text, this = message.text or "", heard(visit, event_update.update_id)
    earlier = await stored.hearings(visit.app.database, visit.chat, this.message)
    if not earlier or (found := await visit.app.sheets.get(earlier[-1][0])) is None:
        return

    def correct(pencil: Pencil) -> None:
        sheet = pencil.sheet
        made = [sheet.entries[i] for i in standing(sheet.entries) if sheet.entries[i].message == this.message]
        was_refused = all(entry.message != this.message for entry in sheet.entries)
        if made:
            pencil.retyped(text, made[-1].change)
        elif was_refused and sheet.cover.started and sheet.cover.version == earlier[-1][2]:
            pencil.typed(text)  # nothing has happened since
        else:
            raise RuleError("keeper-old-line")

    await hear(visit, found, this, correct)


@router.message(command("undo"))
async def undo(_: Message, visit: Visit) -> None:
    sheets = visit.app.sheets
    found = await sheets.at(*visit.place)
    here = (
        await visit.app.tables.of_user(visit.chat)
        if visit.private
        else await visit.app.tables.of_chat(visit.chat)
    )
    if found is None and any(table.status == "playing" for table in here):
        raise RuleError("no-taking-back")
    found = found or await sheets.last_at(*visit.place)
    if found is None or (found.ended_at and visit.app.clock.now() > found.ended_at + _STILL_WARM_SECONDS):
        raise RuleError("keeper-no-sheet", command=f"/score{visit.mention}")
    await hear(visit, found, heard(visit), Pencil.undo)
