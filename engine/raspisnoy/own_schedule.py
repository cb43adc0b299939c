"""A circle's own deals in one line: `1-8,9x4,dark:9x4,gold`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeAlias, get_args

from engine.errors import MalformedError
from engine.tricks.rules import Kind

OwnSchedule: TypeAlias = tuple[tuple[Kind, int], ...]

MOST_DEALS = 200
LARGEST_HAND = 27  # two players with 54 cards; a table plays as many as it has
MOST_CARDS = 99

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_ITEM = re.compile(
    r"(?P<kind>[a-z_]{2,}?)?:?(?:(?P<first>\d{1,4})(?:-(?P<last>\d{1,4}))?)?(?:x(?P<times>\d{1,4}))?",
    re.ASCII,
)


def read(given: object) -> OwnSchedule | None:
    """From the line, or from a record's list of `[kind, cards]`."""
    if given is None or (isinstance(given, str) and given.strip().lower() in ("none", "null")):
        return None
    deals: list[tuple[Kind, int]] = []
    for deal in _typed(given) if isinstance(given, str) else _listed(given):
        deals.append(deal)
        if len(deals) > MOST_DEALS:
            raise MalformedError("schedule-too-long", most=MOST_DEALS)
    if not deals:
        raise MalformedError("schedule-empty")
    return tuple(deals)


def _typed(line: str) -> Iterator[tuple[Kind, int]]:
    for item in filter(None, (item.strip() for item in line.lower().split(","))):
        found = _ITEM.fullmatch(re.sub(r" *([-:]) *| +(?=x\d)", r"\1", item))
        if not (found and (found["kind"] or found["first"]) and int(found["times"] or 1)):
            raise MalformedError("schedule-item", text=item[:20])
        first = int(found["first"] or LARGEST_HAND)
        last = int(found["last"] or first)
        step = 1 if first <= last else -1
        for _ in range(int(found["times"] or 1)):
            for cards in range(first, last + step, step):
                yield _deal(found["kind"] or "plain", cards)


def _listed(deals: Any) -> Iterator[tuple[Kind, int]]:
    for deal in deals if isinstance(deals, list | tuple) else [deals]:
        match deal:
            case [str(kind), int(cards)] if not isinstance(cards, bool):
                yield _deal(kind, cards)
            case _:
                raise MalformedError("schedule-item", text=str(deal)[:20])


def _deal(kind: str, cards: int) -> tuple[Kind, int]:
    if kind not in _KINDS:
        raise MalformedError("schedule-kind", text=kind[:20])
    if not 1 <= cards <= MOST_CARDS:
        raise MalformedError("schedule-cards", count=str(cards), most=MOST_CARDS)
    return _KINDS[kind], 1 if kind == "forehead" else min(cards, LARGEST_HAND)


def write(deals: Sequence[tuple[Kind, int]] | None) -> str:
    """The line that reads back as these deals."""
    if deals is None:
        return "none"
    items = []
    for kind, group in groupby(deals, key=lambda deal: deal[0]):
        for first, last, times in _runs([cards for _, cards in group]):
            sizes = str(first) if first == last else f"{first}-{last}"
            is_understood = kind == "forehead" or first == last == LARGEST_HAND
            item = sizes if kind == "plain" else kind if is_understood else f"{kind}:{sizes}"
            items.append(item if times == 1 else f"{item}x{times}")
    return ",".join(items)


def _runs(sizes: Sequence[int]) -> list[tuple[int, int, int]]:
    """The first size, the last, and how many times: one that repeats, or several that count up or down."""
    runs: list[tuple[int, int, int]] = []
    for size, same in groupby(sizes):
        times = len(list(same))
        first, last, repeats = runs[-1] if runs else (0, 0, 0)
        if times == repeats == 1 and abs(size - last) == 1 and abs(size - first) > abs(last - first):
            runs[-1] = (first, size, 1)
        else:
            runs.append((size, size, times))
    return runs
