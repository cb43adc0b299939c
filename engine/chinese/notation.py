"""Placements and boards as people type them: `Qs Qh / 9d / As Ks`."""

import re
from collections.abc import Mapping

from engine.cards import DECK_52, Card, check_from_deck
from engine.chinese.board import BOARD_SIZE, ROWS, Board
from engine.errors import MalformedError
from engine.typed_cards import NOTATION, Spelling, read_cards

_ROW_MARK = re.compile(r"[/\\|]")
_LINE_END = re.compile(r"[/\\|;\n]")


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
    """As `read_placement`, or any of the rows by name: `top Qs Qh, As bottom`. Names are lower-case."""
    names = "|".join(map(re.escape, sorted(row_names, key=len, reverse=True)))
    name = re.compile(rf"(?<!\w)({names})(?!\w)", re.IGNORECASE)
    if not name.search(text):
        return read_placement(text, spelling)
    rows: list[tuple[Card, ...]] = [(), (), ()]
    for line in _whole_lines(text, name):
        try:
            named = _named_cards(name.split(line), spelling)
        except _UnclearRowError:
            named = [each for part in line.split(",") for each in _named_cards(name.split(part), spelling)]
        for row, cards in named:
            if row.lower() not in row_names:  # a pattern takes the Turkish İ for an i
                raise MalformedError("unclear-card", text=row)
            rows[row_names[row.lower()]] += cards
    board = Board(*rows)
    check_from_deck(board.cards, DECK_52)
    return board


class _UnclearRowError(MalformedError):
    """Cards that could be for either of two rows, or for none."""


def _whole_lines(text: str, name: re.Pattern[str]) -> list[str]:
    """A row's name alone on a line goes with the line beside it that has no name."""

    def is_heading(line: str) -> bool:
        return bool(name.fullmatch(line.strip(" .:=")))

    lines: list[str] = []
    for line in filter(str.strip, _LINE_END.split(text)):
        last = lines[-1] if lines else None
        if last and any(
            is_heading(one) and not name.search(other) for one, other in ((last, line), (line, last))
        ):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _named_cards(pieces: list[str], spelling: Spelling) -> list[tuple[str, tuple[Card, ...]]]:
    """`pieces` are texts with names between them. Either every name comes before its cards, or after them."""
    texts, names = pieces[::2], pieces[1::2]
    parts = [read_cards(text.lstrip(" :="), spelling) for text in texts]
    if parts[0] and parts[-1]:
        raise _UnclearRowError("which-row", card=parts[0][0])
    own = slice(0, -1) if parts[0] else slice(1, None)
    # In `bottom Qs 8c middle`, a name that is left without cards shows that some are in the wrong row.
    is_blank = (
        not cards and not text.strip(" ,") for text, cards in zip(texts[own], parts[own], strict=True)
    )
    if any(is_blank) and any(parts):
        raise _UnclearRowError("which-row", card=[cards for cards in parts if cards][-1][-1])
    return list(zip(names, parts[own], strict=True))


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
