"""What the value network is told about a board in the making."""

import numpy as np

from engine.arrays import Array, product
from engine.cards import RANKS
from engine.chinese.board import BOARD_SIZE, ROW_SIZES
from engine.chinese.computer.arrays import COUNTS, EMPTY, GRADES, SIZES, STRENGTHS, split
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.hands import CATEGORIES, STRAIGHTS, least
from engine.chinese.rules import NOT_LOW, Rules

_BARS = [
    *(least("high_card", rank) for rank in "89TJQKA"),
    *(least("pair", rank) for rank in RANKS),
    *(least("two_pair", rank) for rank in "2579JQKA"),
    *(least(category, rank) for category in ("trips", "straight", "flush", "full_house") for rank in "29Q"),
    *(least(category) for category in CATEGORIES[-3:]),
]
_MADE = np.column_stack([STRENGTHS[:, None] >= _BARS, STRENGTHS / least("trips")]).astype(np.float32)
_HELD = np.column_stack([COUNTS >= 1, COUNTS >= 2, SIZES[:, None] == np.arange(6)]).astype(np.float32)

_RUNS = np.array([[rank in run for run in STRAIGHTS] for rank in RANKS], np.float32)
_FITS_RUN = (product(COUNTS == 1, _RUNS) == SIZES[:, None]).astype(np.float32)
_LOW_RANKS = np.array([[rank <= RANKS.index(top) for top in "78T"] for rank in range(13)], np.float32)
_FANTASY_TOPS = (least("pair", "QQ"), least("pair", "KK"), least("pair", "AA"), least("trips"))
_TINY = 1e-4  # keeps the logarithm of a dead rank finite


def row_features(row: int, codes: Array, unseen: Array) -> Array:
    """`codes` is [board, alternative] and `unseen` holds each board's `counted` unseen cards."""
    ranks, suits = split(codes)
    grades, held, counts = GRADES[codes], _HELD[ranks], COUNTS[ranks]
    room = ROW_SIZES[row] - SIZES[ranks]
    plenty = _plenty(unseen)
    plenty_of_ranks = plenty[:, None, : len(RANKS)]
    outs = held[..., : len(RANKS)] * plenty_of_ranks * (room > 0)[..., None]
    columns = [held, _MADE[grades], outs]
    columns += [np.einsum("...r,...r", outs, counts == count)[..., None] / 2 for count in (1, 2, 3)]
    if ROW_SIZES[row] == 5:
        missing = (room[..., None] == np.arange(1, 5)).astype(np.float32)
        lacking = 1 - held[..., : len(RANKS)]
        suited = suits < EMPTY
        flush = suited * np.take_along_axis(plenty[:, len(RANKS) :], suits % EMPTY, axis=1) / 3
        runs = _FITS_RUN[ranks] * np.exp(product(lacking * np.log(plenty_of_ranks + _TINY), _RUNS))
        straight = np.sqrt(runs.sum(axis=-1))
        low = (STRENGTHS[grades] < NOT_LOW) & (room > 0)
        columns += [missing * draw[..., None] for draw in (flush, straight, flush * straight)]
        columns.append(product(lacking * plenty_of_ranks, _LOW_RANKS) * low[..., None] / 4)
    return np.concatenate(columns, axis=-1, dtype=np.float32)


def table_features(rules: Rules, placed: int, unseen: Array) -> Array:
    """The stage of the deal, the unseen cards, and the options that change what is worth playing for."""
    fantasy = [fantasy_worth(rules, rules.fantasy_earned(top, 0)) / 10 for top in _FANTASY_TOPS]
    shared = [*np.eye(BOARD_SIZE)[placed, 5:], not rules.royalties, rules.scoring == "2-4", *fantasy]
    left = unseen[:, len(RANKS) :].sum(axis=1, keepdims=True)
    columns = [_plenty(unseen)[:, : len(RANKS)] - 1, left / 30, np.tile(shared, (len(unseen), 1))]
    return np.concatenate(columns, axis=1, dtype=np.float32)


def _plenty(unseen: Array) -> Array:
    """Counts scaled so that an average rank is about 1, however many cards are left."""
    scaled: Array = unseen * len(RANKS) / (unseen[:, len(RANKS) :].sum(axis=1, keepdims=True) + 1)
    return scaled
