"""The names that a club's roster is worked out from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Appearances:
    """The games that one account, or nobody's, has played under one name."""

    name: str
    user: int | None
    live: bool
    games: frozenset[int]


@dataclass(frozen=True)
class NameRow:
    key: str  # the name, folded
    name: str
    is_nickname: bool = False
    same_as: str | None = None  # the key that it was merged into, or is a nickname for
    called: str | None = None  # the key of the name that its person goes by
    user: int | None = None  # who said that it is theirs
    not_user: int | None = None  # whom it was untied from
