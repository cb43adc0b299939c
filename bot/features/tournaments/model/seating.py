"""Who sits with whom: neighbours in the standings, with as few repeat meetings as can be found."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

_REPEAT = 10**7  # outweighs any distance in the standings
_MOST_SWAPS_TRIED = 5_000  # seating runs on the event loop, so it must be brief


def table_sizes(entrants: int, most: int) -> list[int]:
    """As few tables as will do, and as even: 11 at tables of four are 4, 4 and 3."""
    tables = -(-entrants // most)
    size, larger = divmod(entrants, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seat(ranked: Sequence[int], most: int, earlier: Iterable[Sequence[int]] = ()) -> list[list[int]]:
    """`ranked` begins with the leader, and the result with their table. `earlier` are the tables played."""
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    costs = [
        [
            met[frozenset((one, other))] ** 2 * _REPEAT + (rank - others) ** 2
            for others, other in enumerate(ranked)
        ]
        for rank, one in enumerate(ranked)
    ]
    edges = list(pairwise(accumulate(table_sizes(len(ranked), most), initial=0)))
    order, rng, found = list(range(len(ranked))), Random(0), []
    # Swaps can end in a seating that no single one improves, so small fields are tried from several starts.
    for _ in range(1 + _MOST_SWAPS_TRIED // (3 * len(ranked) ** 2)):
        found.append(_improved([order[start:end] for start, end in edges], costs))
        if not met:
            break
        rng.shuffle(order)
    best = min(
        found, key=lambda tables: sum(costs[a][b] for table in tables for a, b in combinations(table, 2))
    )
    return [[ranked[rank] for rank in table] for table in sorted(map(sorted, best))]


def _improved(tables: list[list[int]], costs: Sequence[Sequence[int]]) -> list[list[int]]:
    """Swap people between tables for as long as that helps."""
    has_improved = True
    while has_improved:
        has_improved = False
        for one, other in combinations(tables, 2):
            for i in range(len(one)):
                for j in range(len(other)):
                    a, b = costs[one[i]], costs[other[j]]
                    before = sum(a[each] for each in one) + sum(b[each] for each in other)
                    after = sum(b[each] for each in one) + sum(a[each] for each in other) - 2 * a[other[j]]
                    if after < before:
                        one[i], other[j], has_improved = other[j], one[i], True
    return tables
