"""Frozen dataclasses to JSON and back."""

from typing import Any

from pydantic import TypeAdapter

from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Sheet

_adapters: dict[tuple[Any, ...], TypeAdapter[Any]] = {}


def codec(kind: Any, *parameters: Any) -> TypeAdapter[Any]:
    """The adapter for a type, or for a generic type with its parameters. Building one is slow."""
    if (kind, parameters) not in _adapters:
        _adapters[kind, parameters] = TypeAdapter(kind[parameters] if parameters else kind)
    return _adapters[kind, parameters]


def sheet_codec(game: AnyGame) -> TypeAdapter[Sheet[Any]]:
    return codec(Sheet, game.row_type)


def default_rules(game: AnyGame) -> HouseRules:
    rules: HouseRules = next(iter(game.presets.values()))
    return rules
