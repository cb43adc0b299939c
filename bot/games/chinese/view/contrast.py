"""Why one placement beats another. A sentence is said only where the two differ as it says."""

from collections.abc import Iterator

from bot.features.archive.view.wording import Wording
from engine.cards import Card, suit_of
from engine.chinese.board import MIDDLE, ROWS, TOP, Board
from engine.chinese.draft import Placing
from engine.chinese.hands import category_of, strength
from engine.chinese.notation import read_placement
from engine.chinese.views import SeatView
from engine.game import Prospect
from locales.fractions import percent

_CHANCE = 0.03  # the least difference worth a word
_FLUSH_DRAW = 2  # cards
_OUTS = 2


def contrast(view: SeatView, good: Prospect, bad: Prospect, wording: Wording) -> Iterator[str]:
    t = wording.t
    ours, theirs = (Placing(view).of_typed(read_placement(each.move)) for each in (good, bad))

    def gain(name: str) -> float:
        return good.chances.get(name, 0) - bad.chances.get(name, 0)

    def chances(name: str) -> dict[str, int]:
        return {"this": percent(good.chances[name]), "that": percent(bad.chances[name])}

    if theirs.fouls and not ours.fouls:
        if theirs.verdict:
            yield t("contrast-fouled", why=t(f"foul-{theirs.verdict.foul}").lower())
        else:
            yield t("contrast-sure-foul", this=percent(good.chances["fouls"]))
        return
    is_safer = gain("fouls") <= -_CHANCE
    if not ours.verdict:
        risk = "less" if is_safer else "more" if gain("fouls") >= _CHANCE else "alike"
        yield t(f"contrast-fouls-{risk}", **chances("fouls"))
    if gain("fantasy") >= _CHANCE:
        yield t("contrast-earns-fantasy") if ours.verdict else t("contrast-fantasy", **chances("fantasy"))
    if ours.verdict and ours.verdict.special:
        yield t("contrast-special", special=t(f"special-{ours.verdict.special}"))
        return
    this, that = (round(each.means.get("royalties", 0)) for each in (good, bad))
    if this > that:
        yield t("contrast-royalties", this=this, that=that)
    yield from _stronger_rows(view, ours.board, theirs.board, wording)
    if not is_safer:
        yield from _draws(view, ours.board, theirs.board, wording)


def _high_rows(view: SeatView) -> list[int]:
    return [row for row in range(len(ROWS)) if not (row == MIDDLE and view.public.rules.low_middle)]


def _stronger_rows(view: SeatView, ours: Board, theirs: Board, wording: Wording) -> Iterator[str]:
    t = wording.t
    for row, name in enumerate(ROWS):
        this, that = ours.strengths[row], theirs.strengths[row]
        is_high = row in _high_rows(view)
        if this == that or (this > that) != is_high:
            continue
        if is_high and category_of(this) != category_of(that):
            hands = [t(f"hand-{category_of(each)}").lower() for each in (this, that)]
        elif not (ours.room[row] or theirs.room[row]):
            hands = [wording.cards(board.rows[row]) for board in (ours, theirs)]
        else:
            continue
        yield t("contrast-row", row=t(f"row-{name}"), this=hands[0], that=hands[1])


def _draws(view: SeatView, ours: Board, theirs: Board, wording: Wording) -> Iterator[str]:
    t = wording.t
    for row in _high_rows(view):
        if (outs := _flush_outs(view, ours, row)) and not _flush_outs(view, theirs, row):
            suit = wording.suit(suit_of(outs[0]))
            yield t("contrast-flush-draw", row=t(f"row-{ROWS[row]}"), suit=suit, outs=len(outs))
    this, that = _outs(view, ours), _outs(view, theirs)
    if this - that >= _OUTS:
        yield t("contrast-outs", this=this, that=that)


def _flush_outs(view: SeatView, board: Board, row: int) -> list[Card]:
    """None unless there are enough to fill the row."""
    suits = set(map(suit_of, board.rows[row]))
    if row == TOP or len(suits) != 1 or len(board.rows[row]) < _FLUSH_DRAW:
        return []
    outs = [card for card in view.unseen if suit_of(card) in suits]
    return outs if 0 < board.room[row] <= len(outs) else []


def _outs(view: SeatView, board: Board) -> int:
    """The unseen cards that would make a better kind of hand in some row."""
    rows = [board.rows[row] for row in _high_rows(view) if board.room[row]]
    return sum(
        any(category_of(strength((*row, card))) != category_of(strength(row)) for row in rows)
        for card in view.unseen
    )
