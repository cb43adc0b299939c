"""Raspisnoy's options, schedule and scoring."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from engine.cards import DECK_36, DECK_54, REAL_JOKERS
from engine.options import Number
from engine.tricks.rules import Kind, Laws, Plan, TrickRules

_Special = Literal["dark", "gold", "misere", "no_trump", "forehead"]


@dataclass(frozen=True, kw_only=True)
class Rules(TrickRules):
    deck: Literal[36, 54] = 36
    joker: Literal["7S", "6S"] = "7S"
    ladder: Literal["full", "single_peak", "up"] = "full"
    max_cards: Annotated[int | None, Number((None, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12), least=1, most=54)] = (
        None
    )
    trumps: bool = True
    specials: tuple[_Special, ...] = ("dark", "gold", "misere", "no_trump")
    special_deals: Literal["each", "once"] = "each"
    dark_multiplier: Literal[1, 2, 3] = 1
    no_trump_multiplier: Literal[1, 2, 3] = 1
    gold_trick: Literal[20, 1, 10, 30] = 20
    misere_trick: Literal[-10, -20, -30] = -10
    undertrick: Literal["shortfall", "whole_bid", "net"] = "shortfall"
    first_lead: Literal["dealers_left", "last_trick"] = "dealers_left"
    pass_limit: bool = False
    after_pass_max: bool = False
    joker_as_card: bool = False

    @cached_property
    def laws(self) -> Laws:
        return Laws(
            deck=DECK_36 if self.deck == 36 else DECK_54,
            jokers=(self.joker,) if self.deck == 36 else REAL_JOKERS,
            trumps=self.trumps,
            joker_as_card=self.joker_as_card,
            pass_limit=self.pass_limit,
            after_pass_max=self.after_pass_max,
            last_trick_leads=self.first_lead == "last_trick",
        )

    def idle_options(self) -> frozenset[str]:
        matters = {
            "joker": self.deck == 36,
            "special_deals": bool(self.specials),
            "dark_multiplier": "dark" in self.specials,
            "no_trump_multiplier": "no_trump" in self.specials,
            "gold_trick": "gold" in self.specials,
            "misere_trick": "misere" in self.specials,
        }
        return frozenset(name for name in matters if not matters[name])

    def seats(self) -> range:
        return range(2, 7 if self.deck == 36 else 11)

    def schedule(self, players: int) -> tuple[Plan, ...]:
        return _schedule(self, players)

    def points(self, kind: Kind, cards: int, bid: int | None, taken: int) -> int:
        if bid is None:
            return taken * (self.gold_trick if kind == "gold" else self.misere_trick)
        if kind == "forehead" and bid:
            return 50 if taken else -50
        multiplier = {"dark": self.dark_multiplier, "no_trump": self.no_trump_multiplier}.get(kind, 1)
        if taken == bid:
            return multiplier * (10 * bid or 5)
        if taken > bid:
            return multiplier * taken
        short = {"shortfall": bid - taken, "whole_bid": bid, "net": bid - 2 * taken}[self.undertrick]
        return multiplier * -10 * short


@lru_cache(maxsize=256)
def _schedule(rules: Rules, players: int) -> tuple[Plan, ...]:
    peak = min(rules.deck // players, rules.max_cards or rules.deck)
    up = list(range(1, peak))
    ladder = up + [peak] * (1 if rules.ladder == "single_peak" else players)
    if rules.ladder != "up":
        ladder += reversed(up)
    repeats = players if rules.special_deals == "each" else 1
    specials = [
        Plan(kind, 1 if kind == "forehead" else peak) for kind in rules.specials for _ in range(repeats)
    ]
    return (*(Plan("plain", cards) for cards in ladder), *specials)
