"""The other names that a club has for the people on its sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.features.people.model.typed_names import could_be_figures
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet
from locales.spelling import folded
from locales.typed.cursor import replaced
from locales.typed.lexicon import Lexicon
from locales.typed.tokens import tokenize


@dataclass(frozen=True)
class KnownAs:
    name: str  # for a column
    user: int | None
    keys: frozenset[str]  # every name of theirs, folded


@dataclass(frozen=True)
class Nicknames:
    people: tuple[KnownAs, ...] = ()

    def columns(self, typed: Iterable[str]) -> list[ColumnOwner]:
        """Each under the name that the club knows them by."""
        usual = {key: each.name for each in self.people for key in each.keys - {folded(each.name)}}
        return [ColumnOwner(usual.get(folded(name), name)) for name in typed]

    def brought_up_to_date(self, people: Sequence[ColumnOwner]) -> Sequence[ColumnOwner]:
        """An earlier sheet's columns under today's names, unless two would then have one."""
        names = [column.name for column in self.columns(person.name for person in people)]
        if len(set(map(folded, names))) < len(names):
            return people
        return [replace(person, name=name) for person, name in zip(people, names, strict=True)]

    def spelled_out(self, text: str, sheet: LiveSheet) -> str:
        """The line with columns' names for nicknames. A column's name, or its beginning, comes first."""
        columns = [folded(name) for name in sheet.paper.names]
        meanings = {
            key: column
            for column, person in zip(columns, sheet.header.people, strict=True)
            for key in self._keys(column, person.user)
            if not (could_be_figures(key) or any(other.startswith(key) for other in set(columns) - {column}))
        }
        meanings |= {column: column for column in columns}
        return replaced(tokenize(text), Lexicon(meanings).read) if len(meanings) > len(columns) else text

    def _keys(self, column: str, user: int | None) -> frozenset[str]:
        theirs = (each for each in self.people if (each.user == user if user else column in each.keys))
        return next((each.keys for each in theirs), frozenset())
