"""House rules, declared once as the fields of a dataclass.

A field's type lists its values: `Literal[...]` or `bool` for a choice, `tuple[Literal[...], ...]` for any
subset, `Annotated[..., Number(...)]` for a number, `Annotated[..., Notation(...)]` for a typed line.
Validation, the rules screen and records derive from that.
"""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import Field, dataclass, field, fields, replace
from functools import cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    Self,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from engine.errors import MalformedError

_ValueT = TypeVar("_ValueT")

MOST_POINTS = 10_000  # that an option can give or take at once


@dataclass(frozen=True)
class Number:
    """Any number in a range. `offered` are those worth a button, with `None` or words where they are allowed.

    A button carries its value's index, so a new one goes last.
    """

    offered: tuple[float | str | None, ...]
    least: float = -MOST_POINTS
    most: float = MOST_POINTS
    whole: bool = True
    unit: Literal["count", "gain", "cost", "times"] = "count"

    def accepts(self, value: object) -> bool:
        if value is None or isinstance(value, str):
            return value in self.offered
        if isinstance(value, bool) or not isinstance(value, int if self.whole else int | float):
            return False
        return self.least <= value <= self.most


@dataclass(frozen=True)
class Notation:
    """A value that is typed in one line. `read` takes that line or JSON, and refuses with the cause."""

    read: Callable[[object], Any]
    write: Callable[[Any], str]
    words: tuple[str, ...] = ()  # that the line may hold; each names a `kind-<word>` text


_AMOUNT = Number((0, 0.1, 0.5, 1, 2, 5, 10, 100), least=0, most=1_000_000, whole=False)
Stake: TypeAlias = Annotated[float, _AMOUNT]
PairStakes: TypeAlias = tuple[tuple[int, int, float], ...]  # two seats and the worth of a point between them


def option(default: _ValueT, group: str, *, name: str | None = None) -> _ValueT:
    """A field that is filed under an `options-<group>` heading, and is `name` to people and records."""
    return field(default=default, metadata={"group": group, "name": name})


@dataclass(frozen=True)
class Option:
    name: str
    default: Any
    kind: Literal["choice", "subset", "number", "pairs", "notation"]
    values: tuple[Any, ...]
    number: Number | None = None
    notation: Notation | None = None
    group: str = "play"
    attribute: str = ""  # of the rules, where that is not its name

    @property
    def is_money(self) -> bool:
        return self.number is _AMOUNT

    def of(self, rules: "HouseRules") -> Any:
        return getattr(rules, self.attribute or self.name)

    def read(self, given: object) -> Any:
        """The value meant by JSON or by typed text: `"200"` and `200` are the same choice."""
        if self.notation:
            return self.notation.read(given)
        for value in _readings(given):
            with suppress(ValueError, TypeError):
                return self._exactly(value)
        raise MalformedError("bad-option", option=self.name, text=str(given)[:40], allowed=self._allowed())

    def _exactly(self, value: Any) -> Any:
        if self.kind == "choice" and any(value == v and type(value) is type(v) for v in self.values):
            return value
        if self.kind == "subset" and isinstance(value, list | tuple) and set(value) <= set(self.values):
            return tuple(v for v in self.values if v in value)
        if self.kind == "pairs" and isinstance(value, list | tuple) and all(map(_is_pair_stake, value)):
            return tuple((min(a, b), max(a, b), stake) for a, b, stake in value)
        if self.number and self.number.accepts(value):
            return str(value) if str(value) in self.values else value
        raise ValueError(value)

    def _allowed(self) -> str:
        if self.number:
            words = [value for value in self.values if isinstance(value, str) and not value.isdecimal()]
            return ", ".join([f"{self.number.least}…{self.number.most}", *map(json.dumps, words)])
        return "[[0, 1, 2.5], …]" if self.kind == "pairs" else ", ".join(map(json.dumps, self.values))


def _is_pair_stake(pair: Any) -> bool:
    a, b, stake = pair
    return type(a) is type(b) is int and 0 <= min(a, b) < max(a, b) and _AMOUNT.accepts(stake)


def _readings(given: object) -> list[object]:
    if not isinstance(given, str):
        return [given, json.dumps(given)]
    text = given.strip()
    listed = [part.strip() for part in text.lower().split(",") if part.strip()]
    readings: list[object] = [text, text.lower(), text.upper(), listed]
    for spelling in (text.lower(), text.replace(",", ".")):
        with suppress(ValueError, RecursionError):
            readings.append(json.loads(spelling))
    return [*readings, None, []] if text.lower() == "none" else readings


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The base of each game's rules. `__post_init__` is the place to refuse options that do not combine."""

    groups: ClassVar[tuple[str, ...]] = ("stake", "play")  # of the options, as they are listed

    @classmethod
    @cache
    def options(cls) -> Mapping[str, Option]:
        hints = get_type_hints(cls, include_extras=True)
        declared = (_declared(each, hints[each.name]) for each in fields(cls))
        return {option.name: option for option in declared}

    def changed(self, given: Mapping[str, object]) -> Self:
        """These rules with some options set, each checked against its declaration."""
        options = self.options()
        for name in given.keys() - options.keys():
            raise MalformedError("unknown-option", option=name[:40], allowed=", ".join(options))
        return replace(self, **{options[name].attribute: options[name].read(given[name]) for name in given})

    @classmethod
    def upgraded(cls, stored: Mapping[str, object]) -> Mapping[str, object]:
        """Options that an earlier release stored, in today's terms. Override it when one is renamed."""
        return stored

    def as_dict(self) -> dict[str, Any]:
        return {name: option.of(self) for name, option in self.options().items()}

    def in_force(self) -> Self:
        """These rules as they are really played, where one option overrules another."""
        return self

    def idle_options(self) -> frozenset[str]:
        """Options that have no effect while the others stand as they do."""
        return frozenset()

    def giving_way_to(self, names: Collection[str]) -> Mapping[str, object]:
        """The changes without which these options, just chosen, would be overruled by others."""
        return {}

    def keeping_order(self, name: str, order: Sequence[Any], players: int) -> Mapping[str, object]:
        """The options that would play a subset's values in this order, if any would."""
        return {}

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together. Empty where everyone plays alone."""
        return ()


def _declared(declaration: Field[Any], hint: Any) -> Option:
    name, default = declaration.metadata.get("name") or declaration.name, declaration.default
    group = declaration.metadata.get("group", Option.group)
    bare = Option(name, default, "choice", (), group=group, attribute=declaration.name)
    if hint == PairStakes:
        return replace(bare, kind="pairs", values=_AMOUNT.offered)
    if get_origin(hint) is Annotated:
        how = get_args(hint)[1]
        if isinstance(how, Notation):
            return replace(bare, kind="notation", values=(default,), notation=how)
        return replace(bare, kind="number", values=how.offered, number=how)
    if get_origin(hint) is tuple:
        return replace(bare, kind="subset", values=get_args(get_args(hint)[0]))
    return replace(bare, values=(default, not default) if hint is bool else get_args(hint))
