"""Computer players who always answer the same position with the same move."""

import json
from dataclasses import fields, is_dataclass
from hashlib import blake2b
from random import Random

from engine.game import AnySeatView, Level, Move, OpaqueGame


def position_key(view: AnySeatView) -> str:
    """Equal for equal views, in any process. It tells nothing that the seat cannot see."""
    return blake2b(json.dumps(_plain(view)).encode(), digest_size=16).hexdigest()


def steady_move(game: OpaqueGame, view: AnySeatView, level: Level) -> Move:
    """Seeded by the view and never hurried, so neither the load nor earlier decisions bear on it."""
    return game.forced(view) or game.advise(view, level, Random(position_key(view)), lambda: False).move


def _plain(value: object) -> object:
    """One spelling for equal values: a stake of 0 comes back from storage as 0.0, and a set has no order."""
    if is_dataclass(value):
        return [_plain(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, tuple | list | frozenset):
        return [_plain(each) for each in (sorted(value) if isinstance(value, frozenset) else value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value
