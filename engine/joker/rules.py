"""Joker's options, schedule and scoring."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal, TypeAlias, get_args

from engine.cards import DECK_36
from engine.joker.premia import Premia, PulkaRules, on_course, settle
from engine.options import Number, option
from engine.sheet import Extra
from engine.tricks.rules import Kind, Laws, Plan, Row, TrickRules

_NamedHisht: TypeAlias = Literal["200", "500", "200_500", "100_per_card", "three_strikes", "none"]


@dataclass(frozen=True, kw_only=True)
class Rules(TrickRules):
    groups: ClassVar[tuple[str, ...]] = ("stake", "deals", "bids", "points", "play")

    mode: Literal["classic", "nines", "quick", "sixes"] = option("classic", "deals")
    pulkas: Literal[4, 1, 2, 3] = option(4, "deals")
    teams: bool = option(False, "deals")
    nines_trump: Literal["chosen", "turned"] = option("chosen", "bids")

    hisht: Annotated[_NamedHisht | int, Number(get_args(_NamedHisht), unit="cost")] = option("200", "points")
    hisht_nines: Annotated[int | None, Number((None, 200, 300, 500), unit="cost")] = option(None, "points")
    premia: Premia = option("strike_others", "points")
    premia_last_deal: bool = option(True, "points")

    jokers: Literal["black_sixes", "7S"] = option("black_sixes", "play")
    face_value: bool = option(True, "play")
    led_joker: Literal["trump_beats", "always_wins"] = option("trump_beats", "play")

    @cached_property
    def laws(self) -> Laws:
        jokers = ("6S", "6C") if self.jokers == "black_sixes" else ("7S",)
        together = self.teams or self.premia == "strike_always"
        return Laws(
            DECK_36, jokers, face_value=self.face_value, pulkas=True, premias_strike_together=together
        )

    def idle_options(self) -> frozenset[str]:
        matters = {
            "settle": not self.teams,
            "pulkas": self.mode == "nines",
            "nines_trump": self.mode != "sixes",
            "hisht_nines": self.mode != "sixes",
        }
        return frozenset(name for name in matters if not matters[name])

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else ()

    def seats(self) -> range:
        return range(4, 5) if self.teams else range(2, 7 if self.mode == "sixes" else 5)

    def schedule(self, players: int) -> tuple[Plan, ...]:
        return _schedule(self, players)

    def points(self, kind: Kind, cards: int, bid: int | None, taken: int) -> int:
        if bid is None:
            return taken * (50 if kind == "gold" else -50)
        if taken == bid:
            return 100 * bid if bid == cards else 50 * bid + 50
        return 10 * taken if taken else -self.hisht_cost(cards)

    def hisht_cost(self, cards: int) -> int:
        if cards == 9 and self.hisht_nines is not None:
            return self.hisht_nines
        if isinstance(self.hisht, int):
            return self.hisht
        costs = {"200": 200, "500": 500, "200_500": 500 if cards == 9 else 200, "100_per_card": 100 * cards}
        return costs.get(self.hisht, 0)

    def extras(self, rows: tuple[Row, ...]) -> tuple[Extra, ...]:
        terms = PulkaRules(self.premia, self.premia_last_deal, self.hisht == "three_strikes", self.sides)
        return tuple(settle(terms, rows))

    def on_course(self, rows: tuple[Row, ...], players: int) -> frozenset[int]:
        coming = self.schedule(players)[len(rows) : len(rows) + 1]
        if self.premia == "off" or any(plan.kind != "plain" for plan in coming):
            return frozenset()
        return on_course(rows, players)

    def may_add_extras(self, rows: tuple[Row, ...], players: int) -> bool:
        return self.hisht == "three_strikes" or bool(self.on_course(rows, players))


@lru_cache(maxsize=256)
def _schedule(rules: Rules, players: int) -> tuple[Plan, ...]:
    up = [Plan("plain", cards) for cards in range(1, 9)]
    nines = [Plan("plain", 9, trump_is_named=rules.nines_trump == "chosen")] * (3 if players == 3 else 4)
    specials = [Plan("no_trump", 6), Plan("dark", 6), Plan("misere", 6), Plan("gold", 6)]
    pulkas = {
        "classic": [up, nines, up[::-1], nines],
        "nines": [nines] * rules.pulkas,
        "quick": [nines],
        "sixes": [up[:6], [Plan("plain", 6)] * players, up[5::-1], specials],
    }[rules.mode]
    return tuple(plan for *rest, last in pulkas for plan in (*rest, replace(last, ends_pulka=True)))
