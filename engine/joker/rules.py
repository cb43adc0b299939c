"""Joker's options, schedule and scoring."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from engine.cards import DECK_36
from engine.joker.premia import Premia, Terms, on_course, settle
from engine.sheet import Extra
from engine.tricks.rules import Kind, Laws, Plan, Row, TrickRules


@dataclass(frozen=True, kw_only=True)
class Rules(TrickRules):
    led_joker: Literal["trump_beats", "always_wins"] = "trump_beats"
    mode: Literal["classic", "nines", "quick", "sixes"] = "classic"
    jokers: Literal["black_sixes", "7S"] = "black_sixes"
    nines_trump: Literal["chosen", "turned"] = "chosen"
    face_value: bool = True
    hisht: Literal["200", "500", "200_500", "100_per_card", "three_strikes", "none"] = "200"
    premia: Premia = "strike_others"
    premia_last_deal: bool = True

    @cached_property
    def laws(self) -> Laws:
        jokers = ("6S", "6C") if self.jokers == "black_sixes" else ("7S",)
        return Laws(DECK_36, jokers, face_value=self.face_value, pulkas=True)

    def idle_options(self) -> frozenset[str]:
        return frozenset({"nines_trump"} if self.mode == "sixes" else ())

    def seats(self) -> range:
        return range(2, 7 if self.mode == "sixes" else 5)

    def schedule(self, players: int) -> tuple[Plan, ...]:
        return _schedule(self, players)

    def points(self, kind: Kind, cards: int, bid: int | None, taken: int) -> int:
        if bid is None:
            return taken * (50 if kind == "gold" else -50)
        if taken == bid:
            return 100 * bid if bid == cards else 50 * bid + 50
        if taken:
            return 10 * taken
        costs = {"200": 200, "500": 500, "200_500": 500 if cards == 9 else 200, "100_per_card": 100 * cards}
        return -costs.get(self.hisht, 0)

    def extras(self, rows: tuple[Row, ...]) -> tuple[Extra, ...]:
        return tuple(settle(Terms(self.premia, self.premia_last_deal, self.hisht == "three_strikes"), rows))

    def on_course(self, rows: tuple[Row, ...], players: int) -> frozenset[int]:
        coming = self.schedule(players)[len(rows) : len(rows) + 1]
        if self.premia == "off" or any(plan.kind != "plain" for plan in coming):
            return frozenset()
        return on_course(rows, players)


@lru_cache(maxsize=256)
def _schedule(rules: Rules, players: int) -> tuple[Plan, ...]:
    up = [Plan("plain", cards) for cards in range(1, 9)]
    nines = [Plan("plain", 9, trump_is_named=rules.nines_trump == "chosen")] * (3 if players == 3 else 4)
    specials = [Plan("no_trump", 6), Plan("dark", 6), Plan("misere", 6), Plan("gold", 6)]
    pulkas = {
        "classic": [up, nines, up[::-1], nines],
        "nines": [nines] * 4,
        "quick": [nines],
        "sixes": [up[:6], [Plan("plain", 6)] * players, up[5::-1], specials],
    }[rules.mode]
    return tuple(plan for *rest, last in pulkas for plan in (*rest, replace(last, ends_pulka=True)))
