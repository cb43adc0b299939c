"""Reading, scoring and writing a record."""

import json
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from bot.codec import codec, default_rules
from engine.errors import MalformedError, RuleError, located
from engine.game import AnyGame, Replay
from engine.options import HouseRules
from engine.registry import GAMES
from engine.sheet import Extra

FORMAT = 1
MOST_BYTES = 2_000_000
MOST_NESTING = 16
MOST_POINTS = 10**9


@dataclass(frozen=True)
class Record:
    game: AnyGame
    players: tuple[str, ...]
    rules: HouseRules
    deals: tuple[Any, ...]  # of the game's `written_type`
    adjustments: tuple[Extra, ...] = ()

    def replay(self) -> Replay[Any]:
        """Check and score the deals; `differs` in the report lists those whose recorded points were other."""
        replayed = self.game.replay(self.rules, len(self.players), self.deals)
        for extra in self.adjustments:
            if not (0 <= extra.seat < len(self.players) and 0 <= extra.after <= len(replayed.sheet.rows)):
                raise MalformedError("bad-adjustment")
        sheet = replace(replayed.sheet, extras=replayed.sheet.extras + self.adjustments)
        differs = [
            {"deal": number, "recorded": deal.points, "computed": row.points}
            for number, (deal, row) in enumerate(zip(self.deals, sheet.rows, strict=False), start=1)
            if deal.points is not None and tuple(deal.points) != tuple(row.points)
        ]
        return Replay(
            sheet, replayed.report | {"totals": sheet.totals} | ({"differs": differs} if differs else {})
        )

    def to_json(self) -> bytes:
        """One deal a line, so that a person can read it and a diff can show it."""
        head = {
            "format": FORMAT,
            "game": self.game.name,
            "players": self.players,
            "rules": self.rules.as_dict(),
        }
        if self.adjustments:
            head["adjustments"] = [_plain(Extra, extra) for extra in self.adjustments]
        deals = ",\n  ".join(_dumps(_plain(self.game.written_type, deal)) for deal in self.deals)
        return f'{_dumps(head)[:-1]},\n "deals": [\n  {deals}]}}\n'.encode()


@dataclass(frozen=True, kw_only=True)
class _Envelope:
    format: int
    game: str
    players: tuple[str, ...]
    deals: tuple[Any, ...]
    rules: dict[str, Any] | None = None
    adjustments: tuple[Extra, ...] = ()


def read_record(content: bytes) -> Record:
    data = _parse(content)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] != FORMAT:
        raise MalformedError("record-format", found=str(data["format"])[:20], known=FORMAT)
    envelope: _Envelope = _validated(_Envelope, data)
    game = GAMES.get(envelope.game.strip().lower())
    if game is None:
        raise MalformedError("unknown-game", text=envelope.game[:40], allowed=", ".join(GAMES))
    rules = default_rules(game).changed(envelope.rules or {})
    seats = game.seats(rules)
    if len(envelope.players) not in seats:
        raise RuleError("player-count", least=seats[0], most=seats[-1], count=len(envelope.players))
    deals = []
    for number, deal in enumerate(envelope.deals, start=1):
        with located(deal=number):
            deals.append(_validated(game.written_type, deal))
    return Record(game, envelope.players, rules, tuple(deals), envelope.adjustments)


def decode(content: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16 with or without a mark, else Russian Windows' own."""
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1251", errors="replace")


def _parse(content: bytes) -> Any:
    if len(content) > MOST_BYTES:
        raise MalformedError("record-too-big", megabytes=MOST_BYTES // 10**6)
    try:
        data = json.loads(decode(content), parse_float=_number)
    except json.JSONDecodeError as error:
        raise MalformedError(
            "not-json", line=str(error.lineno), column=str(error.colno), why=error.msg
        ) from None
    except RecursionError:
        raise MalformedError("record-too-deep", most=MOST_NESTING) from None
    except ValueError:
        raise MalformedError("number-too-big") from None
    _check_size(data, 1)
    return data


def _number(written: str) -> float:
    """Other programs write a whole number as `10.0`."""
    return int(value) if (value := float(written)).is_integer() else value


def _check_size(value: Any, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > MOST_NESTING:
            raise MalformedError("record-too-deep", most=MOST_NESTING)
        for item in value.values() if isinstance(value, dict) else value:
            _check_size(item, depth + 1)
    elif isinstance(value, int | float) and not abs(value) <= MOST_POINTS:
        raise MalformedError("number-too-big")


def _validated(kind: Any, data: Any) -> Any:
    try:
        return codec(kind).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            raise MalformedError("missing-field", field=where) from None
        if not where:
            raise MalformedError("not-an-object") from None
        raise MalformedError("bad-field", field=where, why=first["msg"]) from None


def _plain(kind: Any, value: Any) -> Any:
    return codec(kind).dump_python(value, mode="json", exclude_defaults=True)


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
