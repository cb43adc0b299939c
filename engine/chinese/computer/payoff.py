"""What full boards are worth against what the opponents may end with."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from engine.arrays import Array
from engine.chinese.board import BOTTOM, MIDDLE, TOP
from engine.chinese.computer.arrays import GRADES, STRENGTHS
from engine.chinese.computer.stacks import Stacks
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.rules import BEST_LOW, NOT_LOW, Rules
from engine.chinese.showdown import SPECIAL_POINTS

_ENDINGS = 36  # of the rivals, that each board is settled against where there are stacks


def payoffs(rules: Rules, boards: Array, rivals: Sequence[Array], stacks: Stacks | None = None) -> Array:
    """The outlooks of full boards. Each rival is a sample of the full boards that one opponent may have.

    Without stacks an opponent's royalties are left out: they are paid whatever this seat does.
    """
    grades = GRADES[boards]
    royalties, fantasy_by_top, moon = _prices(rules)
    fantasy = fantasy_by_top[(STRENGTHS[grades[:, MIDDLE]] == BEST_LOW).astype(int), grades[:, TOP]]
    legal = _legal(rules, grades)
    if stacks:
        points = _within_stacks(rules, grades, legal * fantasy, rivals, stacks)
    else:
        won, lost = np.mean([_against(rules, grades, GRADES[rival]) for rival in rivals], axis=0)
        won += sum(royalties[row, grades[:, row]] for row in range(3))
        won = np.where(moon[grades[:, BOTTOM]], SPECIAL_POINTS["moon"], won) + fantasy
        points = np.where(legal, won, lost)
    return np.column_stack([points, ~legal, legal & (fantasy > 0)]).astype(np.float32)


def _within_stacks(
    rules: Rules, grades: Array, fantasy: Array, rivals: Sequence[Array], stacks: Stacks
) -> Array:
    """Points against one opponent, with every showdown settled as the stacks allow."""
    keys = np.ravel_multi_index(tuple(grades.T), [len(STRENGTHS)] * 3)
    _, distinct, places = np.unique(keys, return_index=True, return_inverse=True)
    seats = [np.resize(GRADES[rival], (1, _ENDINGS, 3)) for rival in rivals]
    seats.insert(stacks.seat, grades[distinct, None])
    left = [np.array(stack, np.int32) for stack in stacks.left]  # by our board, then by the rivals' ending
    for a, b in combinations(np.roll(range(len(seats)), -stacks.dealer - 1), 2):
        paid = np.clip(_duel(rules, seats[a], seats[b]), -left[a], left[b])
        left[a], left[b] = left[a] + paid, left[b] - paid
    ours = left[stacks.seat]
    goes_on = np.all(np.broadcast_arrays(*left), axis=0)
    later = goes_on * np.minimum(fantasy[distinct, None], (sum(stacks.left) - ours) / len(rivals))
    points: Array = ((ours - stacks.left[stacks.seat]) / len(rivals) + later).mean(axis=1)[places]
    return points


def _duel(rules: Rules, first: Array, second: Array) -> Array:
    """What the first boards are owed by the second."""
    royalties, _, moon = _prices(rules)
    legal = [_legal(rules, grades).astype(np.int32) for grades in (first, second)]
    wins = [np.sign(first[..., row].astype(np.int32) - second[..., row]) for row in range(3)]
    rows = wins[TOP] + wins[BOTTOM] + (-wins[MIDDLE] if rules.low_middle else wins[MIDDLE])
    lead = np.where(legal[0] & legal[1], rows, 3 * (legal[0] - legal[1]))
    points = lead + (np.sign(lead) if rules.scoring == "2-4" else lead * (abs(lead) == 3))
    for sign, grades, stands in zip((1, -1), (first, second), legal, strict=True):
        points += sign * stands * sum(royalties[row, grades[..., row]] for row in range(3))
    moons = [
        stands * moon[grades[..., BOTTOM]] for grades, stands in zip((first, second), legal, strict=True)
    ]
    return np.where(moons[0] | moons[1], SPECIAL_POINTS["moon"] * (moons[0] - moons[1]), points)


def _legal(rules: Rules, grades: Array) -> Array:
    top, middle, bottom = np.moveaxis(STRENGTHS[grades], -1, 0)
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
