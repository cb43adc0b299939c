"""Placements and boards as people type them: `Qs Qh / 9d / As Ks`."""

import re
from collections.abc import Mapping

from engine.cards import DECK_52, Card, check_from_deck
from engine.chinese.board import BOARD_SIZE, ROWS, Board
from engine.errors import MalformedError
from engine.typed_cards import NOTATION, Spelling, read_cards

_ROW_MARK = re.compile(r"[/\\|]")


def read_placement(text: str, spelling: Spelling = NOTATION) -> Board:
    """Three rows from the top down, split by slashes, bars or new lines. Any may be empty, or a dash."""
    rows = _ROW_MARK.split(text) if _ROW_MARK.search(text) else text.split("\n")
    if len(rows) != len(ROWS):
        rows = [row for line in text.splitlines() for row in _ROW_MARK.split(line.strip()) if line.strip()]
    cards = [read_cards(row, spelling) for row in rows]
    if len(cards) != len(ROWS):
        raise MalformedError("three-rows")
    board = Board(*cards)
    check_from_deck(board.cards, DECK_52)
    return board


def read_named_rows(text: str, row_names: Mapping[str, int], spelling: Spelling = NOTATION) -> Board:
    """As `read_placement`, or any of the rows by name: `top Qs Qh, bottom As`. Names are lower-case."""
    names = "|".join(map(re.escape, sorted(row_names, key=len, reverse=True)))
    before, *named = re.split(rf"(?<!\w)({names})(?!\w)[.:=]?", text, flags=re.IGNORECASE)
    if not named:
        return read_placement(text, spelling)
    parts = [read_cards(_ROW_MARK.sub(" ", part), spelling) for part in (before, *named[1::2])]
    if parts[0] and parts[-1]:
        raise MalformedError("which-row", card=parts[0][0])
    rows: list[tuple[Card, ...]] = [(), (), ()]
    # Either every name comes before its cards, or every name after them.
    for name, cards in zip(named[::2], parts if parts[0] else parts[1:], strict=False):
        rows[row_names[name.lower()]] += cards
    board = Board(*rows)
    check_from_deck(board.cards, DECK_52)
    return board


def read_board(text: str, spelling: Spelling = NOTATION) -> Board:
    """A whole board: three rows, or thirteen cards in one line from the top down."""
    if _ROW_MARK.search(text) or len(text.strip().splitlines()) > 1:
        board = read_placement(text, spelling)
    else:
        cards = read_cards(text, spelling)
        check_from_deck(cards, DECK_52)
        if len(cards) != BOARD_SIZE:
            raise MalformedError("board-size", count=len(cards))
        board = Board(cards[:3], cards[3:8], cards[8:])
    board.check_full()
    return board
