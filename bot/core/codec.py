"""Frozen dataclasses to JSON and back."""

from typing import Any

from pydantic import TypeAdapter

_adapters: dict[tuple[Any, ...], TypeAdapter[Any]] = {}


def codec(kind: Any, *parameters: Any) -> TypeAdapter[Any]:
    """The adapter for a type, or for a generic type with its parameters. Building one is slow."""
    if (kind, parameters) not in _adapters:
        _adapters[kind, parameters] = TypeAdapter(kind[parameters] if parameters else kind)
    return _adapters[kind, parameters]
