"""The command that each queued action means, on the sheet as it now stands."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from bot.core.names import tidy
from bot.core.outcome import Outcome
from bot.features.sheets.model import queued, writing
from bot.features.sheets.model.entries import standing
from bot.features.sheets.model.events import SheetOutcome
from bot.features.sheets.model.form import Figures
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.seating import seat_now
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.lines import MOST_NOTE, MOST_POINTS
from engine.errors import MalformedError, RuleError


def perform(sheet: LiveSheet, writer: Writer, action: queued.Action) -> SheetOutcome:
    """What has been done already, by anybody, is not done again."""
    if is_done(sheet, action):
        return Outcome(sheet)
    match action:
        case queued.Write():
            return _write(sheet, writer, action)
        case queued.Undo():
            return writing.undo(sheet, writer, entry_meant(sheet, action))
        case queued.Fine(points=0):
            raise RuleError("keeper-fine-points", most=MOST_POINTS)
        case queued.Fine():
            return writing.fine(sheet, writer, seat_now(sheet, action.column), action.points, _note(action))
        case queued.ChangeFine():
            return writing.change_fine(sheet, writer, action.key, action.points, _note(action))
        case queued.Skip():
            return writing.skip(sheet, writer, action.line)
        case queued.ChangeDealer():
            return writing.change_dealer(sheet, writer, action.line, seat_now(sheet, action.column))
        case queued.Reseat():
            return writing.reorder(sheet, writer, [seat_now(sheet, column) for column in action.columns])
        case queued.Rename():
            return writing.rename(sheet, writer, seat_now(sheet, action.column), action.name)
        case queued.MarkLeaver():
            return writing.mark_leaver(
                sheet, writer, seat_now(sheet, action.column), has_left=action.has_left
            )
        case queued.ChangeLength(type="finish"):
            return writing.finish(sheet, writer)
    return writing.play_on(sheet, writer)


def is_done(sheet: LiveSheet, action: queued.Action) -> bool:
    paper = sheet.paper
    match action:
        case queued.Write():
            return all(written(sheet, action.line, figure) == figure.value for figure in action.figures)
        case queued.Undo():
            index = entry_meant(sheet, action)
            return action.entry in sheet.header.acknowledged or (
                index is not None and index not in standing(sheet.entries)
            )
        case queued.ChangeFine():
            fine = paper.fines.get(action.key)
            return fine is not None and (fine.points, fine.note) == (action.points, _note(action))
        case queued.Skip():
            return paper.deal(action.line).skipped
        case queued.Rename():
            return sheet.names[seat_now(sheet, action.column)] == action.name
        case queued.ChangeLength():
            return sheet.is_open == (action.type == "play_on")
    return False


def as_stored(sheet: LiveSheet, action: queued.Action) -> queued.Action:
    """So that two spellings of one board are the same figure."""
    if not isinstance(action, queued.Write):
        return action

    def respelled(figure: queued.Figure) -> queued.Figure:
        texts = {name: text for name in ("value", "saw") if isinstance(text := getattr(figure, name), str)}
        return figure.model_copy(update={name: sheet.paper.form.stored(text) for name, text in texts.items()})

    return action.model_copy(update={"figures": list(map(respelled, action.figures))})


def written(sheet: LiveSheet, line: int, figure: queued.Figure) -> Any:
    """What stands in the figure's place."""
    return sheet.paper.deal(line)[figure.step].get(seat_now(sheet, figure.column))


def entry_meant(sheet: LiveSheet, undo: queued.Undo) -> int | None:
    if isinstance(undo.entry, int):
        return undo.entry if undo.entry < len(sheet.entries) else None
    return sheet.entry_sent_as(undo.entry)


def by_seat(sheet: LiveSheet, figures: Iterable[queued.Figure]) -> Figures:
    columns: dict[str, dict[int, Any]] = defaultdict(dict)
    for figure in figures:
        if (seat := seat_now(sheet, figure.column)) in columns[figure.step]:
            raise MalformedError("keeper-seat-twice", seat=seat)
        columns[figure.step][seat] = figure.value
    return dict(columns)


def _write(sheet: LiveSheet, writer: Writer, write: queued.Write) -> SheetOutcome:
    paper = sheet.paper
    if paper.current and write.line > paper.current.line:
        raise RuleError("keeper-not-reached", deal=paper.current.number)
    figures = by_seat(sheet, write.figures)
    paper.form.check_places(paper.rules, paper.scheduled(write.line), figures)
    return writing.overwrite(sheet, writer, write.line, figures, insist=write.insist)


def _note(action: queued.Fine | queued.ChangeFine) -> str:
    """One that is too long stays so, and is refused."""
    return tidy(action.note, MOST_NOTE + 1)
