"""What each key of a sheet's message does."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from bot.core.errors import StaleButtonError
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.saved import SavedRules
from bot.features.sheets.chat import players
from bot.features.sheets.chat.buttons import Key
from bot.features.sheets.chat.dialog import Page, PageName
from bot.features.sheets.chat.exchange import (
    Exchange,
    collect_correction,
    insist,
    reorder,
    show_rules,
    undo,
    write_figures,
)
from bot.features.sheets.model import seating, writing
from bot.features.sheets.model.form import Deal
from bot.features.sheets.model.rights import require_organiser, require_writer
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.lines import MOST_POINTS
from engine.errors import RuleError

WRONG_CARD = -50  # the customary fine

_FIGURE_KEYS: tuple[Key, ...] = ("number", "made", "tick", "insist", "undo")

# Those that a `page` key can open. The others need more than a name, such as a deal or typed words.
_PLAIN_PAGES: dict[str, PageName] = {
    name: name for name in get_args(PageName) if name not in ("warning", "fix", "new", "names")
}


class SheetMovedOnError(RuleError):
    """A key of a screen that the sheet has left behind."""

    def __init__(self) -> None:
        super().__init__("keeper-moved-on")


@dataclass(frozen=True)
class KeyTap:
    """A tapped key, and what only some keys need to know of their chat."""

    key: Key
    value: str
    version: int
    wrong_card_note: str = ""  # in the chat's language
    last_sheet: LiveSheet | None = None
    saved_rules: Sequence[SavedRules] = ()

    @property
    def is_for_figures(self) -> bool:
        return self.key in _FIGURE_KEYS

    @property
    def is_on_keypad(self) -> bool:
        return self.is_for_figures or self.key in ("page", "turn", "type")

    @property
    def is_for_organiser(self) -> bool:
        """Whether, on a tournament's sheet, the players may not use it."""
        return self.key in ("finish", "new", "skip", "share") or self.value in ("finish", "left")

    def answers_ending(self, page: Page) -> bool:
        """Whether it is a yes or a no to ending the game."""
        return page.name in ("finish", "new") and (self.key in ("finish", "new") or self.value == "deal")


def press(exchange: Exchange, tap: KeyTap) -> Exchange:
    """Everyone sees the same message, so even turning its page takes the right to write.

    A client can send any value, so each is checked against what the page could have offered.
    """
    require_writer(exchange.sheet, exchange.writer, or_admin=tap.answers_ending(exchange.page))
    if tap.is_for_organiser:
        require_organiser(exchange.sheet, exchange.writer)
    if tap.version != exchange.dialog.version:
        raise SheetMovedOnError
    after = _press(exchange, tap)
    if not after.page.takes_the_line:
        return after
    page = replace(after.page, opened_by=exchange.writer.user)
    return replace(after, dialog=replace(after.dialog, page=page))


def _press(exchange: Exchange, tap: KeyTap) -> Exchange:
    sheet, page, value = exchange.sheet, exchange.page, tap.value
    match tap.key:
        case "page" if value in ("deal", "finish"):
            return exchange.turn_to(Page(_PLAIN_PAGES[value]))
        case "page" if value == "rules":
            return show_rules(exchange, editing.FIRST_PAGE)
        case "rule" if (saved_id := editing.saved_id(value)) is not None:
            return _take_saved_rules(exchange, tap.saved_rules, saved_id)
        case "rule" if page.name == "rules":
            rules, shown = editing.pressed(sheet.game, sheet.paper.rules, value, len(sheet.names))
            return show_rules(exchange.run(writing.set_rules, rules), shown)
        case "type":
            return replace(exchange, dialog=exchange.dialog.with_prompt(exchange.writer.user))
        case "finish" | "new" if tap.key == "finish" or page.name == "new":
            return exchange.run(writing.finish)
        case "both" if page.name == "new":
            return exchange.turn_to(Page())
        case "same" if tap.last_sheet:
            return exchange.run(seating.seat, seating.same_people(tap.last_sheet, exchange.writer.user))
        case "names" if page.name == "names":
            return players.seat(exchange, page.text.split("\n"), starts=page.starts)
        case "unseat":
            return exchange.run(seating.seat, sheet.header.people[:-1])
        case "start":
            return exchange.run(seating.start)
    if not sheet.header.started:
        raise StaleButtonError
    return _press_in_play(exchange, tap)


def _press_in_play(exchange: Exchange, tap: KeyTap) -> Exchange:
    sheet, page, value = exchange.sheet, exchange.page, tap.value
    match tap.key:
        case "number":
            return _answer_for_seat_asked(exchange, _number(value))
        case "made":
            if (tricks := exchange.asking.made_it) is None:
                raise RuleError("keeper-not-made")
            return _answer_for_seat_asked(exchange, tricks)
        case "tick":
            return _tick(exchange, _seat(sheet, value))
        case "insist" if page.name == "warning":
            return insist(exchange)
        case "undo":
            return undo(exchange)
        case "page" if value in _PLAIN_PAGES:
            return exchange.turn_to(Page(_PLAIN_PAGES[value]))
        case "turn":
            return exchange.turn_to(replace(page, turned=_number(value)))
        case "fix":
            return exchange.turn_to(Page("fix", line=sheet.paper.scheduled(_number(value)).line))
        case "step" if page.name == "fix" and value in exchange.asking.scheduled.steps:
            return exchange.turn_to(Page("fix", line=page.line, step=value, picked=page.picked))
        case "seat":
            return _choose_seat(exchange, _seat(sheet, value))
        case "fine" if page.seat is not None:
            return exchange.run(writing.fine, page.seat, _number(value))
        case "wrong_card" if page.seat is not None:
            return exchange.run(writing.fine, page.seat, WRONG_CARD, tap.wrong_card_note)
        case "play_on":
            return exchange.run(writing.play_on)
        case "skip":
            return exchange.run(writing.skip, sheet.current.line)
        case "share":
            return exchange.run(seating.share, shared=value == "on")
        case "own_bids":
            return exchange.run(seating.allow_own_bids, allowed=value == "on").turn_to(page)
        case "guests":
            secret = secrets.token_hex(12) if value == "on" else ""
            return exchange.run(seating.invite_guests, secret).turn_to(page)
    raise StaleButtonError


def _answer_for_seat_asked(exchange: Exchange, value: int) -> Exchange:
    """Nothing fills itself in: whoever taps a number for each player would run on into the next deal."""
    deal = exchange.asking
    figures = {deal.step: {deal.asked: value}}
    if exchange.page.name == "fix":
        return collect_correction(exchange, figures)
    return write_figures(exchange, deal.scheduled.line, figures, writing.enter)


def _tick(exchange: Exchange, seat: int) -> Exchange:
    """It is written at once. A correction or a warning stays open, with the figures that wait on it."""
    scheduled, page = exchange.asking.scheduled, exchange.page
    if (flag := scheduled.flag) is None:
        raise StaleButtonError
    tick = {flag: {seat: None if scheduled.deal[flag].get(seat) else 1}}
    ticked = exchange.run(writing.overwrite, scheduled.line, tick, insist=True)
    if page.name not in ("fix", "warning"):
        return ticked
    if flag in page.figures:
        page = replace(page, figures=Deal(page.figures).overwritten(tick).figures)
    return replace(ticked, dialog=exchange.dialog.turned_to(replace(page, picked=(*page.picked, seat))))


def _choose_seat(exchange: Exchange, seat: int) -> Exchange:
    sheet, page = exchange.sheet, exchange.page
    match page.name:
        case "dealer":
            return exchange.run(writing.change_dealer, sheet.current.line, seat)
        case "fine" | "bonus" | "rename":
            return exchange.turn_to(replace(page, seat=seat))
        case "left":
            return exchange.run(writing.mark_leaver, seat, has_left=not sheet.forfeits[seat]).turn_to(page)
        case "order":
            picked = tuple(dict.fromkeys((*page.picked, seat)))
            rest = [other for other in range(len(sheet.names)) if other not in picked]
            if len(rest) > 1:
                return exchange.turn_to(replace(page, picked=picked))
            return reorder(exchange, [*picked, *rest])  # the last needs no tap
    raise StaleButtonError


def _take_saved_rules(exchange: Exchange, offered: Sequence[SavedRules], saved_id: int) -> Exchange:
    for saved in offered:
        if saved.id == saved_id:
            return exchange.run(writing.set_rules, saved.rules).turn_to(Page())
    raise StaleButtonError


def _number(value: str) -> int:
    if not value.removeprefix("-").isdecimal() or abs(int(value)) > MOST_POINTS:
        raise StaleButtonError
    return int(value)


def _seat(sheet: LiveSheet, value: str) -> int:
    if not 0 <= _number(value) < len(sheet.names):
        raise StaleButtonError
    return int(value)
