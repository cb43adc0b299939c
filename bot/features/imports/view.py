"""An import in plain words, for the chat and the command line alike."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from string import ascii_uppercase

from bot.core.names import isolated, tidy
from bot.features.archive.model.disciplines import is_in_pairs
from bot.features.imports.model.names import FileName
from bot.features.imports.model.plan import NewGame, Plan
from bot.features.imports.model.reading.found import LeftOut, Place
from locales import Words, number

_KINDS_NAMED = 5


def place_words(place: Place, t: Words) -> str:
    if place.column:
        where = t("import-column", letter=_column_letters(place.column))
    else:
        where = t("import-row", number=str(place.row))
    return f"{place.worksheet}, {where}" if place.worksheet else where


def _column_letters(column: int) -> str:
    before, last = divmod(column - 1, len(ascii_uppercase))
    return (_column_letters(before) if before else "") + ascii_uppercase[last]


def left_out_words(left_out: LeftOut, t: Words) -> str:
    return f"{place_words(left_out.place, t)}: {t.refusal(left_out.why)}"


def left_out_together(rows: Iterable[LeftOut], t: Words) -> Iterator[str]:
    """Neighbours that have one reason share it, since a phone has room for it only once."""
    for why, alike in groupby(rows, key=lambda each: t.refusal(each.why)):
        yield f"{'; '.join(place_words(each.place, t) for each in alike)}: {why}"


def name_words(name: FileName, t: Words) -> str:
    said = f"{isolated(name.text)} ({name.games})"
    if not (match := name.match):
        return f"{said}: {t('import-unticked')}"
    if match.is_new and match.name == name.text:
        return f"{said}: {t('import-new-name')}"
    return f"{said} → {isolated(match.name)}" + (f", {t('import-new-name')}" if match.is_new else "")


def totals_words(game: NewGame) -> str:
    seats = [f"{isolated(match.name)}\u00a0{number(total)}" for match, total in game.seats]
    if _is_paired_by_seats(game):
        return "; ".join(" + ".join(side) for side in (seats[::2], seats[1::2]))
    return ", ".join(seats)


def remarks(plan: Plan, t: Words) -> Iterator[str]:
    """What the games count as, and what else the sender should know before they go in."""
    for name, count in Counter(game.discipline for game in plan.games if game.discipline).items():
        yield f"{t(f'game-{name}')}: {count}"
    if plan.known:
        yield t("import-known", count=plan.known)
    if kinds := [tidy(kind) for kind in plan.strange_kinds]:
        yield t(
            "import-strange-kinds",
            kinds=", ".join(kinds[:_KINDS_NAMED] + ["…"] * (len(kinds) > _KINDS_NAMED)),
        )
    if any(map(_is_paired_by_seats, plan.games)):
        yield t("import-partners")


def _is_paired_by_seats(game: NewGame) -> bool:
    """Partners are taken to sit opposite, except in a club's own export, which names the sides."""
    return bool(game.discipline and is_in_pairs(game.discipline) and not game.past.exported)
