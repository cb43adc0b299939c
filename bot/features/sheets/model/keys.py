"""What each button of a sheet's message does."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from bot.core.errors import StaleButtonError
from bot.features.house_rules.model import editing
from bot.features.sheets.model import seating
from bot.features.sheets.model.editor import SheetEditor, asked
from bot.features.sheets.model.entries import Dealt, Finished, Skipped
from bot.features.sheets.model.lines import MOST_POINTS
from bot.features.sheets.model.sheet import LiveSheet, Page, PageName

Key: TypeAlias = Literal[
    "number", "tick", "insist", "undo", "type", "play_on",  # entering a deal
    "page", "turn", "fix", "step", "seat", "fine", "wrong_card", "skip", "rule", "share", "finish", "new",
    "both",
    "join", "same", "unseat", "start",  # before the first deal
]  # fmt: skip

WRONG_CARD = -50  # the customary fine


@dataclass(frozen=True)
class Press:
    key: Key
    value: str
    wrong_card_note: str  # in the chat's language

    @property
    def is_organisers(self) -> bool:
        """On a tournament's sheet."""
        return self.key in ("finish", "new", "skip", "share") or self.value == "finish"

    def answers_ending(self, page: Page) -> bool:
        """Whether it is a yes or a no to ending the game."""
        return page.name in ("finish", "new") and (self.key in ("finish", "new") or self.value == "deal")


def press(editor: SheetEditor, key: Key, value: str, wrong_card_note: str) -> None:
    """A client can send any value, so each is checked against what the page could have offered."""
    _press(editor, key, value, wrong_card_note)
    if (page := editor.sheet.page).takes_the_line:
        editor.sheet.amend(page=replace(page, opened_by=editor.user))


def _press(editor: SheetEditor, key: Key, value: str, wrong_card_note: str) -> None:
    sheet, page = editor.sheet, editor.sheet.page
    match key:
        case "page" if value in ("deal", "finish"):
            sheet.turn_to(Page("finish" if value == "finish" else "deal"))
        case "page" if value == "rules":
            editor.show_rules(editing.FIRST_PAGE)
        case "rule" if page.name == "rules":
            _change_rules(editor, value)
        case "type":
            sheet.set_prompts(sheet.header.prompts + 1, editor.user)
        case "finish" if sheet.is_open:
            editor.write(Finished())
        case "new" if sheet.is_open and page.name == "new":
            editor.write(Finished())
        case "both" if page.name == "new":
            sheet.turn_to(Page())
        case "unseat":
            seating.seat(sheet, sheet.header.people[:-1])
        case "start" if sheet.is_open and not sheet.header.started:
            seating.start(sheet)
        case _ if sheet.header.started:
            _press_started(editor, key, value, wrong_card_note)
        case _:
            raise StaleButtonError


def _press_started(editor: SheetEditor, key: Key, value: str, wrong_card_note: str) -> None:
    sheet, page = editor.sheet, editor.sheet.page
    match key:
        case "number":
            editor.number(_number(value))
        case "tick":
            editor.tick(_seat(sheet, value))
        case "insist" if page.name == "warning":
            replace(editor, message=page.message).figures(sheet.current.line, page.figures)
        case "undo":
            editor.undo()
        case "page" if value in set(get_args(PageName)) - {"warning", "fix", "new"}:
            sheet.turn_to(Page(next(name for name in get_args(PageName) if name == value)))
        case "turn":
            sheet.turn_to(replace(page, turned=_number(value)))
        case "fix":
            sheet.turn_to(Page("fix", line=sheet.paper.scheduled(_number(value)).line))
        case "step" if page.name == "fix" and value in (steps := asked(sheet)[0].steps):
            sheet.turn_to(Page("fix", line=page.line, step=steps[steps.index(value)]))
        case "seat" if page.name == "dealer":
            editor.write(Dealt(sheet.current.line, _seat(sheet, value)))
        case "seat" if page.name == "order":
            _pick(editor, _seat(sheet, value))
        case "seat" if page.name in ("fine", "bonus", "rename"):
            sheet.turn_to(replace(page, seat=_seat(sheet, value)))
        case "fine" if page.seat is not None:
            editor.fine(page.seat, _number(value), "")
        case "wrong_card" if page.seat is not None:
            editor.fine(page.seat, WRONG_CARD, wrong_card_note)
        case "play_on" if longer := sheet.paper.form.longer(sheet.paper.rules):
            editor.rules(longer)
        case "skip":
            editor.write(Skipped(sheet.current.line))
        case "share":
            sheet.amend(shared=value == "on", keeper=editor.user)
            sheet.turn_to(Page())
        case _:
            raise StaleButtonError


def _pick(editor: SheetEditor, seat: int) -> None:
    """The next in the new order. The last needs no tap."""
    sheet = editor.sheet
    picked = tuple(dict.fromkeys((*sheet.page.picked, seat)))
    rest = [other for other in range(len(sheet.paper.names)) if other not in picked]
    if len(rest) > 1:
        sheet.turn_to(replace(sheet.page, picked=picked))
    else:
        editor.reorder([*picked, *rest])


def _change_rules(editor: SheetEditor, code: str) -> None:
    sheet = editor.sheet
    rules, shown = editing.pressed(sheet.game, sheet.paper.rules, code, len(sheet.paper.names))
    editor.rules(rules)
    editor.show_rules(shown)


def _number(value: str) -> int:
    if not value.removeprefix("-").isdecimal() or abs(int(value)) > MOST_POINTS:
        raise StaleButtonError
    return int(value)


def _seat(sheet: LiveSheet, value: str) -> int:
    if not 0 <= _number(value) < len(sheet.paper.names):
        raise StaleButtonError
    return int(value)
