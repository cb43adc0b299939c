"""House rules, declared once as the fields of a dataclass.

A field's type lists its values: `Literal[...]` or `bool` for a choice, `tuple[Literal[...], ...]` for any
subset, `Annotated[..., Number(...)]` for a number. Validation, the rules screen and records derive from that.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args, get_origin, get_type_hints

from engine.errors import MalformedError


@dataclass(frozen=True)
class Number:
    """Any number in a range. `offered` are those worth a button; `None` among them means no limit."""

    offered: tuple[float | None, ...]
    least: float
    most: float
    whole: bool = True

    def accepts(self, value: object) -> bool:
        if value is None:
            return None in self.offered
        if isinstance(value, bool) or not isinstance(value, int if self.whole else int | float):
            return False
        return self.least <= value <= self.most


_AMOUNT = Number((0, 0.1, 0.5, 1, 2, 5, 10, 100), least=0, most=1_000_000, whole=False)
Stake: TypeAlias = Annotated[float, _AMOUNT]
PairStakes: TypeAlias = tuple[tuple[int, int, float], ...]  # two seats and the worth of a point between them


@dataclass(frozen=True)
class Option:
    name: str
    default: Any
    kind: Literal["choice", "subset", "number", "pairs"]
    values: tuple[Any, ...]
    number: Number | None = None

    def read(self, given: object) -> Any:
        """The value meant by JSON or by typed text: `"200"` and `200` are the same choice."""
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
            return value
        raise ValueError(value)

    def _allowed(self) -> str:
        if self.number:
            return f"{self.number.least}…{self.number.most}"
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

    @classmethod
    @cache
    def options(cls) -> Mapping[str, Option]:
        hints = get_type_hints(cls, include_extras=True)
        return {field.name: _declared(field.name, hints[field.name], field.default) for field in fields(cls)}

    def changed(self, given: Mapping[str, object]) -> Self:
        """These rules with some options set, each checked against its declaration."""
        options = self.options()
        for name in given.keys() - options.keys():
            raise MalformedError("unknown-option", option=name[:40], allowed=", ".join(options))
        return replace(self, **{name: options[name].read(value) for name, value in given.items()})

    @classmethod
    def upgraded(cls, stored: Mapping[str, object]) -> Mapping[str, object]:
        """Options that an earlier release stored, in today's terms. Override it when one is renamed."""
        return stored

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.options()}

    def in_force(self) -> Self:
        """These rules as they are really played, where one option overrules another."""
        return self

    def idle_options(self) -> frozenset[str]:
        """Options that have no effect while the others stand as they do."""
        return frozenset()


def _declared(name: str, hint: Any, default: Any) -> Option:
    if hint == PairStakes:
        return Option(name, default, "pairs", _AMOUNT.offered)
    if get_origin(hint) is Annotated:
        number = get_args(hint)[1]
        return Option(name, default, "number", number.offered, number)
    if get_origin(hint) is tuple:
        return Option(name, default, "subset", get_args(get_args(hint)[0]))
    return Option(name, default, "choice", (default, not default) if hint is bool else get_args(hint))
