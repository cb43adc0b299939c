"""What both clients say of a sheet: its entries, its deals and its keeper."""

from bot.core.names import tidy
from bot.features.archive.view.wording import Wording
from bot.features.house_rules.model.stored import restored
from bot.features.house_rules.view import options
from bot.features.sheets.model.entries import Change, Dealt, Fined, Renamed, Reordered, Ruled, Skipped, Wrote
from bot.features.sheets.model.form import Figures, ScheduledDeal, Step
from bot.features.sheets.view.sheet import LiveSheetView
from engine.cards import DECK_52
from locales import Words, number, signed
from render.names import Name


def plain_wording(sheet: LiveSheetView, t: Words) -> Wording:
    return Wording(t, tuple(map(Name, sheet.names)))


def keeper_words(sheet: LiveSheetView, keepers_name: str, t: Words) -> str:
    """Who may write on a group's sheet."""
    if sheet.is_anyones:
        return t("keeper-shared")
    return t("keeper-kept-by", name=keepers_name) if sheet.keeper else t("keeper-kept-by-admins")


def size_and_kind(scheduled: ScheduledDeal, t: Words) -> list[str]:
    size = [t("cards-count", count=scheduled.cards)] if scheduled.cards else []
    return size + ([] if scheduled.kind == "plain" else [t(f"kind-{scheduled.kind}")])


def change_words(sheet: LiveSheetView, change: Change, wording: Wording, *, with_boards: bool = False) -> str:
    """Of any change but an undo, which is told by the one that it took back."""
    t, name = wording.t, wording.name
    match change:
        case Wrote(line, figures, corrects):
            key = "keeper-corrected" if corrects else "keeper-wrote"
            said = figures_words(figures, wording, with_boards=with_boards)
            return t(key, deal=sheet.number_of(line), figures=said)
        case Fined(_, _, seat, points, note):
            key = "keeper-fined" if points < 0 else "keeper-rewarded" if points else "keeper-unfined"
            said = t(key, name=name(seat), points=signed(points))
            return f"{said} ({wording.spelled(note)})" if note else said
        case Skipped():
            return t("keeper-skipped")
        case Dealt(_, seat):
            return t("keeper-dealt", name=name(seat))
        case Renamed(seat, new):
            return t("keeper-renamed", column=seat + 1, name=wording.spelled(new))
        case Reordered():
            return t("keeper-reordered")
        case Ruled():
            return "⚙️ " + _rules_words(sheet, change, wording)
    return t("keeper-finished-early")


def figures_words(figures: Figures, wording: Wording, *, with_boards: bool = False) -> str:
    """A tick is told by the player's name alone, and so is a board unless it is asked for."""

    def column_words(step: Step) -> str:
        column = {seat: value for seat, value in sorted(figures[step].items()) if value is not None}
        if wording.t.has(f"keeper-mark-{step}") or not column:
            return wording.listed(column) or "—"
        if any(isinstance(value, str) for value in column.values()):
            boards = (
                f"{wording.name(seat)} {_board_words(board, wording)}" for seat, board in column.items()
            )
            return ", ".join(boards) if with_boards else wording.listed(column)
        if len(column) == len(wording.names):
            return " ".join(map(number, column.values()))
        return ", ".join(f"{wording.name(seat)} {number(value)}" for seat, value in column.items())

    filled = [step for step, column in figures.items() if any(value is not None for value in column.values())]
    return "; ".join(
        f"{wording.t(f'keeper-step-{step}').lower()} — {column_words(step)}" for step in filled or figures
    )


def _board_words(board: object, wording: Wording) -> str:
    if board == "foul":
        return wording.t("note-foul")
    return " ".join(
        wording.card(word) if word in DECK_52 else wording.spelled(word) for word in str(board).split()
    )


def _rules_words(sheet: LiveSheetView, change: Ruled, wording: Wording) -> str:
    t, known, rules = wording.t, sheet.rules.options(), restored(sheet.rules, change.options)
    values = {
        name: options.value_words(known[name], known[name].of(rules), t, sheet.names)
        for name in change.options
        if name in known
    }
    return "; ".join(
        f"{t(f'option-{name}')}: {wording.spelled(tidy(value, 60))}" for name, value in values.items()
    )
