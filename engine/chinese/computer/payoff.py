"""What full boards are worth against what the opponents may end with."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.chinese.board import BOTTOM, MIDDLE, TOP
from engine.chinese.computer.arrays import GRADES, STRENGTHS, Array
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.rules import BEST_LOW, NOT_LOW, Rules
from engine.chinese.showdown import SPECIAL_POINTS


def payoffs(rules: Rules, boards: Array, rivals: Sequence[Array]) -> Array:
    """The outlooks of full boards. Each rival is a sample of the full boards that one opponent may have.

    An opponent's royalties are left out: they are paid whatever this seat does.
    """
    grades = GRADES[boards]
    royalties, fantasy_by_top, moon = _prices(rules)
    fantasy = fantasy_by_top[(STRENGTHS[grades[:, MIDDLE]] == BEST_LOW).astype(int), grades[:, TOP]]
    legal = _legal(rules, grades)
    won, lost = np.mean([_against(rules, grades, GRADES[rival]) for rival in rivals], axis=0)
    won += sum(royalties[row, grades[:, row]] for row in range(3))
    won = np.where(moon[grades[:, BOTTOM]], SPECIAL_POINTS["moon"], won) + fantasy
    return np.column_stack([np.where(legal, won, lost), ~legal, legal & (fantasy > 0)]).astype(np.float32)


def _legal(rules: Rules, grades: Array) -> Array:
    top, middle, bottom = STRENGTHS[grades].T
    legal: Array = (
        (middle < NOT_LOW) & (top <= bottom) if rules.low_middle else (top <= middle) & (middle <= bottom)
    )
    return legal


def _against(rules: Rules, grades: Array, rival: Array) -> Array:
    """Points for rows if each board is legal, and if it is not. A rival's rows are taken as independent."""
    standing = rival[_legal(rules, rival)]
    wins, losses = np.empty((2, 3, len(grades)))
    for row in range(3):
        shares = np.bincount(standing[:, row], minlength=len(STRENGTHS)) / max(len(standing), 1)
        up_to = shares.cumsum()
        below, above = (up_to - shares)[grades[:, row]], (1 - up_to)[grades[:, row]]
        wins[row], losses[row] = (above, below) if row == MIDDLE and rules.low_middle else (below, above)
    edges = wins - losses
    if rules.scoring == "2-4":
        sweep, bonus = 4, (edges.sum(axis=0) - edges.prod(axis=0)) / 2  # exact unless a row is tied
    else:
        sweep, bonus = 6, 3 * (wins.prod(axis=0) - losses.prod(axis=0))
    stands = len(standing) / len(rival)
    points = stands * (edges.sum(axis=0) + bonus) + (1 - stands) * sweep
    return np.stack([points, np.full_like(points, -stands * sweep)])


@lru_cache(maxsize=64)
def _prices(rules: Rules) -> tuple[Array, Array, Array]:
    """By grade: each row's royalties, a top's worth in fantasy without and with the best low, the moon."""
    strengths = STRENGTHS.tolist()
    royalties = [[rules.royalty(row, value) for value in strengths] for row in range(3)]
    fantasy = [
        [fantasy_worth(rules, rules.fantasy_earned(top, middle)) for top in strengths]
        for middle in (0, BEST_LOW)
    ]
    moon = [rules.shoots_moon(bottom) for bottom in strengths]
    return np.array(royalties, np.int8), np.array(fantasy, np.float32), np.array(moon)
