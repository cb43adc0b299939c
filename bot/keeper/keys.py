"""What each button of a sheet's message does."""

from dataclasses import replace
from typing import Literal, TypeAlias, get_args

from bot.keeper import seating
from bot.keeper.entries import Dealt, Finished, Skipped
from bot.keeper.lines import MOST_POINTS
from bot.keeper.pencil import Pencil, asked
from bot.keeper.sheet import LiveSheet, Page, PageName
from bot.screens import options
from engine.errors import RuleError

Key: TypeAlias = Literal[
    "number", "tick", "insist", "undo", "type", "play_on",  # entering a deal
    "page", "turn", "fix", "step", "seat", "fine", "wrong_card", "skip", "rule", "share", "finish", "new",
    "join", "same", "unseat", "start",  # before the first deal
]  # fmt: skip

WRONG_CARD = -50  # the customary fine


def press(pencil: Pencil, key: Key, value: str, wrong_card_note: str) -> None:
    """A client can send any value, so each is checked against what the page could have offered."""
    _press(pencil, key, value, wrong_card_note)
    if (page := pencil.sheet.page).takes_the_line:
        pencil.sheet.amend(page=replace(page, opened_by=pencil.user))


def _press(pencil: Pencil, key: Key, value: str, wrong_card_note: str) -> None:
    sheet, page = pencil.sheet, pencil.sheet.page
    match key:
        case "page" if value in ("deal", "finish"):
            sheet.turn_to(Page("finish" if value == "finish" else "deal"))
        case "page" if value == "rules":
            sheet.turn_to(Page("rules", text=options.FIRST_PAGE))
        case "rule" if page.name == "rules":
            _change_rules(pencil, value)
        case "type":
            sheet.amend(prompts=sheet.cover.prompts + 1)
        case "finish" if sheet.is_open:
            pencil.write(Finished())
        case "unseat":
            seating.seat(sheet, sheet.cover.people[:-1])
        case "start" if sheet.is_open and not sheet.cover.started:
            seating.start(sheet)
        case _ if sheet.cover.started:
            _press_started(pencil, key, value, wrong_card_note)
        case _:
            raise RuleError("stale-button")


def _press_started(pencil: Pencil, key: Key, value: str, wrong_card_note: str) -> None:
    sheet, page = pencil.sheet, pencil.sheet.page
    match key:
        case "number":
            pencil.number(_number(value))
        case "tick":
            pencil.tick(_seat(sheet, value))
        case "insist" if page.name == "warning":
            replace(pencil, message=page.message).figures(sheet.current.line, page.figures)
        case "undo":
            pencil.undo()
        case "page" if value in set(get_args(PageName)) - {"warning", "fix", "new"}:
            sheet.turn_to(Page(next(name for name in get_args(PageName) if name == value)))
        case "turn":
            sheet.turn_to(replace(page, turned=_number(value)))
        case "fix":
            sheet.turn_to(Page("fix", line=sheet.paper.spot(_number(value)).line))
        case "step" if page.name == "fix" and value in (steps := asked(sheet)[0].steps):
            sheet.turn_to(Page("fix", line=page.line, step=steps[steps.index(value)]))
        case "seat" if page.name == "dealer":
            pencil.write(Dealt(sheet.current.line, _seat(sheet, value)))
        case "seat" if page.name in ("fine", "bonus", "rename"):
            sheet.turn_to(replace(page, seat=_seat(sheet, value)))
        case "fine" if page.seat is not None:
            pencil.fine(page.seat, _number(value), "")
        case "wrong_card" if page.seat is not None:
            pencil.fine(page.seat, WRONG_CARD, wrong_card_note)
        case "play_on" if longer := sheet.paper.form.longer(sheet.paper.rules):
            pencil.rules(longer)
        case "skip":
            pencil.write(Skipped(sheet.current.line))
        case "share":
            if sheet.cover.keeper not in (None, pencil.user):
                raise RuleError("keeper-only")
            sheet.amend(shared=value == "on", keeper=pencil.user)
            sheet.turn_to(Page())
        case _:
            raise RuleError("stale-button")


def _change_rules(pencil: Pencil, code: str) -> None:
    sheet = pencil.sheet
    rules, shown = options.pressed(sheet.game, sheet.paper.rules, code, len(sheet.paper.names))
    pencil.rules(rules)
    sheet.turn_to(Page("rules", text=shown))


def _number(value: str) -> int:
    if not value.removeprefix("-").isdecimal() or abs(int(value)) > MOST_POINTS:
        raise RuleError("stale-button")
    return int(value)


def _seat(sheet: LiveSheet, value: str) -> int:
    if not 0 <= _number(value) < len(sheet.paper.names):
        raise RuleError("stale-button")
    return int(value)
