"""A table as stored JSON, in today's format or an earlier one."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from bot.core.codec import codec
from bot.features.tables.model.deal_sources import SHUFFLE, Script
from bot.features.tables.model.table import AnyTable, Table
from engine.game import AnyGame, default_rules


def write(table: AnyTable) -> str:
    return _codec(table.game).dump_json(table).decode()


def read(game: AnyGame, text: bytes, lesson_scripts: Mapping[str, Script]) -> AnyTable:
    """Raises if the snapshot cannot be parsed, or cannot be played on."""
    data = json.loads(text)
    if data["format"] == 1:
        data = _from_format_1(data)
    if data["format"] == 2:
        data = _from_format_2(data, lesson_scripts)
    table = _codec(game).validate_python(data, context={game.name: game})
    if not table.has_started and table.status in ("playing", "paused", "finished"):
        raise ValueError("no game")
    if table.has_started:
        if not table.sheet.players == len(table.sheet.totals) == len(table.seats):
            raise ValueError("seats and sheet disagree")
        for index in range(len(table.seats)):
            table.view_of(index)
    return table


def _codec(game: AnyGame) -> TypeAdapter[AnyTable]:
    return codec(Table, type(default_rules(game)), game.state_type)


def _from_format_2(table: Mapping[str, Any], lesson_scripts: Mapping[str, Script]) -> dict[str, Any]:
    """It stored no deal source: a lesson went by its game's script, until the real game that follows."""
    is_scripted = table["venue"]["kind"] == "lesson" and not table["venue"]["is_real"]
    return {
        **table,
        "format": 3,
        "deal_source": lesson_scripts[table["game"]] if is_scripted else SHUFFLE,
        "seats": [_seat_from_format_2(seat) for seat in table["seats"]],
    }


def _seat_from_format_2(seat: Mapping[str, Any]) -> dict[str, Any]:
    own, covered = seat.get("inherited", (0, 0))
    return {**seat, "moves_before_takeover": {"own": own, "covered": covered}}


def _from_format_1(table: Mapping[str, Any]) -> dict[str, Any]:
    chat = table["chat"]
    venue = {"kind": "private", "owner": chat} if chat > 0 else {"kind": "group", "chat": chat}
    return {
        **table,
        "format": 2,
        "game": table["game_name"],
        "venue": venue | {"topic": table["topic"]},
        "seats": [_seat_from_format_1(seat) for seat in table["seats"]],
    }


def _seat_from_format_1(seat: Mapping[str, Any]) -> dict[str, Any]:
    if (turn := seat["turn"]) and turn["automatic_at"] is not None:
        turn = turn | {"automatic_after": turn["automatic_at"] - turn["since"]}
    # It kept neither the names of those who gave a seat up nor their deals, so they count in ratings alone.
    former = [{"user": user, "name": "", "last_deal": 0} for user in seat["former"]]
    return {**seat, "turn": turn, "former": former}
