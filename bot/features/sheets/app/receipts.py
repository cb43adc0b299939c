"""What a writer is told of their queue, and anybody of who wrote what."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from bot.core.accounts import Accounts
from bot.core.errors import StaleButtonError
from bot.features.archive.view.wording import Wording
from bot.features.sheets.app.frames import ConflictFrame, LogLine, LogPage, Receipt
from bot.features.sheets.model import actions, queued
from bot.features.sheets.model.conflicts import Conflict
from bot.features.sheets.model.delivery import Delivery
from bot.features.sheets.model.entries import (
    Change,
    Dealt,
    Fined,
    Finished,
    Renamed,
    Reordered,
    Skipped,
    Wrote,
)
from bot.features.sheets.model.seating import seat_now
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from bot.features.sheets.view.wording import change_words, plain_wording
from engine.errors import RuleError
from locales import Words

LOG_LINES = 50
_MOST_THEIRS = 8


async def receipt(accounts: Accounts, delivery: Delivery, t: Words) -> Receipt:
    sheet, conflict = delivery.outcome.value, delivery.conflict
    first = await _names(accounts, delivery.forestalled_by, t)
    before = LiveSheetView(sheet, delivery.outcome.events).totals_before
    return Receipt(
        done=list(delivery.done),
        notes=[t("keeper-was-first", name=name) for name in first.values()],
        totals_before=None if before is None else list(before),
        conflict=await _conflict(accounts, sheet, conflict, t) if conflict else None,
    )


async def log_page(accounts: Accounts, sheet: LiveSheetView, before: int | None, t: Words) -> LogPage:
    indexes = range(sheet.entry_count)[:before][::-1]
    entries, wording = [sheet.entry(index) for index in indexes[:LOG_LINES]], plain_wording(sheet, t)
    names = await _names(accounts, (entry.author for entry in entries), t)
    lines = [
        LogLine(
            entry=each.index,
            author=names[each.author],
            text=change_words(sheet, each.change, wording),
            is_undo=each.is_undo,
        )
        for each in entries
    ]
    return LogPage(lines=lines, has_more=len(indexes) > LOG_LINES)


async def _conflict(accounts: Accounts, sheet: LiveSheet, conflict: Conflict, t: Words) -> ConflictFrame:
    view = LiveSheetView(sheet)
    wording, entries = (
        plain_wording(view, t),
        [view.entry(index) for index in conflict.theirs[-_MOST_THEIRS:]],
    )
    names = await _names(accounts, (entry.author for entry in entries), t)
    theirs = []
    for entry in entries:
        said = change_words(view, entry.change, wording, with_boards=True)
        theirs.append(
            f"{names[entry.author]} · {t('keeper-taken-back', entry=said) if entry.is_undo else said}"
        )
    mine = []
    for action in conflict.mine:
        with suppress(RuleError):  # it names a seat, a step or an entry that the sheet does not have
            mine.append(_action_words(sheet, view, action, wording))
    return ConflictFrame(
        ids=list(conflict.ids),
        kind=conflict.kind,
        text=t.refusal(conflict.why, names=sheet.names),
        mine=mine,
        theirs=theirs,
        retry=list(conflict.retry),
        version=view.entry_count,
    )


def _action_words(sheet: LiveSheet, view: LiveSheetView, action: queued.Action, wording: Wording) -> str:
    t = wording.t
    change: Change
    match action:
        case queued.Write() if all(t.has(f"keeper-step-{each.step}") for each in action.figures):
            change = Wrote(action.line, actions.by_seat(sheet, action.figures))
        case queued.Undo() if (index := actions.entry_meant(sheet, action)) is not None:
            return t("keeper-to-undo", entry=change_words(view, view.entry(index).change, wording))
        case queued.Fine():
            change = Fined(0, 0, seat_now(sheet, action.column), action.points, action.note)
        case queued.ChangeFine() if fine := sheet.paper.fines.get(action.key):
            change = Fined(0, 0, fine.seat, action.points, action.note)
        case queued.Skip():
            change = Skipped(action.line)
        case queued.ChangeDealer():
            change = Dealt(action.line, seat_now(sheet, action.column))
        case queued.Rename():
            change = Renamed(seat_now(sheet, action.column), action.name)
        case queued.Reseat():
            change = Reordered((), {})
        case queued.MarkLeaver():
            return f"{t('keeper-page-left')}: {wording.name(seat_now(sheet, action.column))}"
        case queued.ChangeLength(type="play_on"):
            return t("keeper-key-play_on")
        case queued.ChangeLength():
            change = Finished()
        case _:
            raise StaleButtonError
    return change_words(view, change, wording, with_boards=True)


async def _names(accounts: Accounts, users: Iterable[int | None], t: Words) -> Mapping[int | None, str]:
    return {
        user: (user and (await accounts.person(user)).name) or t("keeper-somebody")
        for user in dict.fromkeys(users)
    }
