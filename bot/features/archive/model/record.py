"""Reading, scoring and writing a record."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Literal, NoReturn, TypeAlias

from pydantic import ValidationError

from bot.core.codec import codec
from bot.core.text import decode
from engine.errors import MalformedError, RuleError, located
from engine.game import AnyGame, Replay, default_rules
from engine.options import HouseRules
from engine.sheet import Extra
from locales import BASE_LANGUAGE, words

FORMAT = 1
MOST_BYTES = 2_000_000
MOST_NESTING = 16
MOST_POINTS = 10**9

Mover: TypeAlias = Literal["person", "clock", "computer"]
Movers: TypeAlias = tuple[tuple[Mover, ...], ...]  # by seat, who made each of its moves in a deal


@dataclass(frozen=True)
class Record:
    game: AnyGame
    players: tuple[str, ...]
    rules: HouseRules
    deals: tuple[Any, ...]  # of the game's `written_type`
    adjustments: tuple[Extra, ...] = ()
    movers: tuple[Movers | None, ...] = ()  # by deal, where known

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
        if_any = {"team_totals": sheet.side_totals, "differs": differs}
        report = (
            replayed.report | {"totals": sheet.totals} | {key: each for key, each in if_any.items() if each}
        )
        return Replay(sheet, report)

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
        deals = ",\n  ".join(
            _dumps(_plain(self.game.written_type, deal) | ({"by": movers} if movers else {}))
            for deal, movers in zip_longest(self.deals, self.movers)
        )
        return f'{_dumps(head)[:-1]},\n "deals": [\n  {deals}]}}\n'.encode()


@dataclass(frozen=True)
class _Version:
    """Read first: in another format, any other field may differ."""

    format: int


@dataclass(frozen=True, kw_only=True)
class _Envelope:
    game: str
    players: tuple[str, ...]
    deals: tuple[Any, ...]
    rules: dict[str, Any] | None = None
    adjustments: tuple[Extra, ...] = ()


@dataclass(frozen=True)
class _DealEnvelope:
    """What a deal of any game may have."""

    by: Movers | None = None


def read_record(content: bytes, games: Mapping[str, AnyGame]) -> Record:
    data = _parse(content)
    if (found := _validated(_Version, data).format) != FORMAT:
        raise MalformedError("record-format", found=str(found), known=FORMAT)
    envelope: _Envelope = _validated(_Envelope, data)
    game = games.get(envelope.game.strip().lower())
    if game is None:
        raise MalformedError("unknown-game", text=envelope.game[:40], allowed=", ".join(games))
    rules = default_rules(game).changed(envelope.rules or {})
    seats = game.seats(rules)
    if len(envelope.players) not in seats:
        raise RuleError("player-count", least=seats[0], most=seats[-1], count=len(envelope.players))
    if not all(words(BASE_LANGUAGE).has(f"extra-{extra.reason}") for extra in envelope.adjustments):
        raise MalformedError("bad-adjustment")
    deals, movers = [], []
    for number, deal in enumerate(envelope.deals, start=1):
        with located(deal=number):
            deals.append(_validated(game.written_type, deal))
            movers.append(_read_movers(deal, len(envelope.players)))
    known = tuple(movers) if any(movers) else ()
    return Record(game, envelope.players, rules, tuple(deals), envelope.adjustments, known)


def _read_movers(deal: Any, players: int) -> Movers | None:
    movers: Movers | None = _validated(_DealEnvelope, deal).by
    if movers and len(movers) != players:
        raise MalformedError("one-per-player", field="by", players=players, count=len(movers))
    return movers


def _parse(content: bytes) -> Any:
    if len(content) > MOST_BYTES:
        raise MalformedError("record-too-big", megabytes=MOST_BYTES // 10**6)
    if not (text := decode(content)).strip():
        raise MalformedError("record-unreadable")
    try:
        data = json.loads(text, parse_float=_number, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise MalformedError(
            "not-json", line=str(error.lineno), column=str(error.colno), why=error.msg
        ) from None
    except RecursionError:
        raise MalformedError("record-too-deep", most=MOST_NESTING) from None
    except ValueError:
        raise MalformedError("number-too-big", most=MOST_POINTS) from None
    _check_size(data, 1)
    return data


def _number(written: str) -> float:
    """Other programs write a whole number as `10.0`."""
    return int(value) if (value := float(written)).is_integer() else value


def _refuse_constant(written: str) -> NoReturn:
    raise MalformedError("not-a-number", text=written)


def _check_size(value: Any, depth: int) -> None:
    if isinstance(value, dict | list | tuple):
        if depth > MOST_NESTING:
            raise MalformedError("record-too-deep", most=MOST_NESTING)
        for item in value.values() if isinstance(value, dict) else value:
            _check_size(item, depth + 1)
    elif isinstance(value, int | float) and not abs(value) <= MOST_POINTS:
        raise MalformedError("number-too-big", most=MOST_POINTS)


def _validated(kind: Any, data: Any) -> Any:
    try:
        value = codec(kind).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            raise MalformedError("missing-field", field=where) from None
        if not where:
            raise MalformedError("not-an-object") from None
        raise MalformedError("bad-field", field=where, why=first["msg"]) from None
    _check_size(codec(kind).dump_python(value), 1)  # again, for the numbers that were in quotes
    return value


def _plain(kind: Any, value: Any) -> Any:
    return codec(kind).dump_python(value, mode="json", exclude_defaults=True)


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
