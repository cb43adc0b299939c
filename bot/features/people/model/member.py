"""One of a club's people, and the names that stand for them."""

from collections.abc import KeysView, Mapping
from dataclasses import dataclass, field

from bot.core.nameless import is_nameless
from bot.core.names import checksum
from locales.spelling import folded


@dataclass(frozen=True)
class NameRow:
    """What the club has said about one name."""

    key: str  # the name, folded
    name: str
    is_nickname: bool = False
    same_as: str | None = None  # the key that it was merged into, or is a nickname for
    called: str | None = None  # the key of the name that its person goes by
    user: int | None = None  # who said that it is theirs
    untied: tuple[int, ...] = ()  # who once had it; their taps on it no longer count

    @classmethod
    def of(cls, name: str) -> "NameRow":
        return cls(folded(name), name)

    @property
    def id(self) -> int:
        """Buttons carry it."""
        return checksum(self.key)


@dataclass(frozen=True)
class Member:
    """Without an account, a guest."""

    id: int  # a checksum of the account, or of a guest's main name; buttons carry it
    name: str = field(compare=False)  # the usual one
    user: int | None = None
    names: tuple[NameRow, ...] = field(default=(), compare=False)  # all that stand for them on a sheet
    seats: Mapping[int, int] = field(default_factory=dict, compare=False)  # by game, those held last

    @property
    def games(self) -> KeysView[int]:
        return self.seats.keys()

    @property
    def is_forgotten(self) -> bool:
        return not self.user and is_nameless(self.name)

    @property
    def is_double(self) -> bool:
        """A guest who sat beside the person whose name they had, and so has no name of their own."""
        return not (self.user or self.names or self.is_forgotten)

    def has_name(self, name: str) -> bool:
        return any(row.key == folded(name) for row in self.names)

    def name_by_id(self, name_id: int) -> NameRow | None:
        return next((row for row in self.names if row.id == name_id), None)

    def has_met(self, other: "Member") -> bool:
        return not self.games.isdisjoint(other.games)

    def could_be(self, other: "Member") -> bool:
        """Two accounts are never one person, and nor are two who have sat at one table."""
        is_ruled_out = (self.user and other.user) or self.is_double or other.is_double
        return other.id != self.id and not is_ruled_out and not self.has_met(other)

    @property
    def is_removable(self) -> bool:
        return not (self.user or self.games)

    @property
    def sheet_name(self) -> str:
        """For a new sheet's column. An account's name in Telegram will not do until it has been tied."""
        return self.name if self.has_name(self.name) or not self.names else self.names[0].name
