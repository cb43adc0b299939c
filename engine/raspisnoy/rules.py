"""Raspisnoy's options, schedule and scoring."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, get_args

from engine.cards import DECK_36, DECK_54, REAL_JOKERS
from engine.options import Notation, Number, option
from engine.raspisnoy.own_schedule import LARGEST_HAND, OwnSchedule, read, write
from engine.tricks.rules import Kind, Laws, Plan, TrickRules

_Special: TypeAlias = Literal["dark", "gold", "misere", "no_trump", "forehead"]
_Multiplier: TypeAlias = Annotated[int, Number((1, 2, 3, 4, 5), least=1, most=10, unit="times")]
_SCHEDULE = Notation(read, write, words=get_args(Kind))
_HAND_SIZE = Number((None, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12), least=1, most=54)
_BLIND_MULTIPLIER = Number((2, 3, 4, 5), least=2, most=10, unit="times")


@dataclass(frozen=True, kw_only=True)
class Rules(TrickRules):
    groups: ClassVar[tuple[str, ...]] = ("stake", "deals", "bids", "points", "special_points", "play")

    own_schedule: Annotated[OwnSchedule | None, _SCHEDULE] = option(None, "deals", name="schedule")
    ladder: Literal["full", "single_peak", "up"] = option("full", "deals")
    max_cards: Annotated[int | None, _HAND_SIZE] = option(None, "deals")
    specials: tuple[_Special, ...] = option(("dark", "gold", "misere", "no_trump"), "deals")
    special_deals: Literal["each", "once"] = option("each", "deals")
    trumps: bool = option(True, "deals")
    full_deck_trump: Literal["dealers_card", "none"] = option("dealers_card", "deals")

    blind_bids: bool = option(False, "bids")
    blind_multiplier: Annotated[int, _BLIND_MULTIPLIER] = option(2, "bids")
    pass_limit: bool = option(False, "bids")
    after_pass_max: bool = option(False, "bids")

    made_trick: Annotated[int, Number((10, 5, 20, 50), unit="gain")] = option(10, "points")
    made_pass: Annotated[int, Number((5, 0, 3, 10), unit="gain")] = option(5, "points")
    overtrick: Annotated[int, Number((1, 0, 2, -5), unit="gain")] = option(1, "points")
    undertrick: Literal["shortfall", "whole_bid", "net"] = option("shortfall", "points")
    undertrick_cost: Annotated[int, Number((10, 5, 20, 50), unit="cost")] = option(10, "points")
    all_tricks: Literal["plain", "double", "double_gain"] = option("plain", "points")

    dark_multiplier: _Multiplier = option(1, "special_points")
    no_trump_multiplier: _Multiplier = option(1, "special_points")
    gold_trick: Annotated[int, Number((20, 1, 10, 30), unit="gain")] = option(20, "special_points")
    empty_gold: Annotated[int, Number((0, 20, 50, 100), unit="cost")] = option(0, "special_points")
    misere_trick: Annotated[int, Number((-10, -20, -30), unit="gain")] = option(-10, "special_points")
    clean_misere: Annotated[int, Number((0, 20, 50, 100), unit="gain")] = option(0, "special_points")
    forehead_trick: Annotated[int, Number((50, 10, 30, 100))] = option(50, "special_points")

    deck: Literal[36, 54] = option(36, "play")
    joker: Literal["7S", "6S", "none"] = option("7S", "play")
    joker_as_card: bool = option(False, "play")
    first_lead: Literal["dealers_left", "last_trick"] = option("dealers_left", "play")

    @cached_property
    def laws(self) -> Laws:
        printed_jokers = () if self.joker == "none" else (self.joker,)
        return Laws(
            deck=DECK_36 if self.deck == 36 else DECK_54,
            jokers=printed_jokers if self.deck == 36 else REAL_JOKERS,
            trumps=self.trumps,
            joker_as_card=self.joker_as_card,
            pass_limit=self.pass_limit,
            after_pass_max=self.after_pass_max,
            last_trick_leads=self.first_lead == "last_trick",
            dealers_card_is_trump=self.full_deck_trump == "dealers_card",
            blind_multiplier=self.blind_multiplier if self.blind_bids else None,
        )

    @property
    def kinds(self) -> frozenset[Kind]:
        """Of the deals that are played."""
        return frozenset(
            [kind for kind, _ in self.own_schedule] if self.own_schedule else ["plain", *self.specials]
        )

    def idle_options(self) -> frozenset[str]:
        has_joker, has_ladder, kinds = bool(self.laws.jokers), self.own_schedule is None, self.kinds
        matters = {
            "joker": self.deck == 36,
            "led_joker": has_joker,
            "demand_highest": has_joker,
            "joker_as_card": has_joker,
            "ladder": has_ladder,
            "specials": has_ladder,
            "special_deals": has_ladder and bool(self.specials),
            "full_deck_trump": self.trumps,
            "blind_multiplier": self.blind_bids,
            "dark_multiplier": "dark" in kinds,
            "no_trump_multiplier": "no_trump" in kinds,
            "gold_trick": "gold" in kinds,
            "empty_gold": "gold" in kinds,
            "misere_trick": "misere" in kinds,
            "clean_misere": "misere" in kinds,
            "forehead_trick": "forehead" in kinds,
        }
        return frozenset(name for name in matters if not matters[name])

    def giving_way_to(self, names: Collection[str]) -> Mapping[str, object]:
        if "schedule" not in names:
            return {"schedule": None} if {"ladder", "specials", "special_deals"} & set(names) else {}
        # A deal that was typed without a size has the largest hand, and asks for no more room.
        sizes = [cards for _, cards in self.own_schedule or () if cards < LARGEST_HAND]
        return {"max_cards": None} if self.max_cards and max(sizes, default=0) > self.max_cards else {}

    def keeping_order(self, name: str, order: Sequence[Any], players: int) -> Mapping[str, object]:
        plans = sorted(self.schedule(players), key=lambda plan: ["plain", *order].index(plan.kind))
        return {"schedule": tuple((plan.kind, plan.cards) for plan in plans)}

    def seats(self) -> range:
        return range(2, 7 if self.deck == 36 else 11)

    def schedule(self, players: int) -> tuple[Plan, ...]:
        return _schedule(self, players)

    def points(self, kind: Kind, cards: int, bid: int | None, taken: int) -> int:
        if bid is None and kind == "gold":
            return taken * self.gold_trick if taken else -self.empty_gold
        if bid is None:
            return taken * self.misere_trick if taken else self.clean_misere
        if kind == "forehead" and bid:
            return self.forehead_trick if taken else -self.forehead_trick
        multiplier = {"dark": self.dark_multiplier, "no_trump": self.no_trump_multiplier}.get(kind, 1)
        doubles = self.all_tricks == "double" or (self.all_tricks == "double_gain" and taken == bid)
        if doubles and bid == cards > 1:
            multiplier *= 2
        return multiplier * self._plain_points(bid, taken)

    def _plain_points(self, bid: int, taken: int) -> int:
        if taken == bid:
            return self.made_trick * bid if bid else self.made_pass
        if taken > bid:
            return self.overtrick * taken
        lost = self.undertrick_cost * (bid if self.undertrick == "whole_bid" else bid - taken)
        return self.made_trick * taken - lost if self.undertrick == "net" else -lost


@lru_cache(maxsize=256)
def _schedule(rules: Rules, players: int) -> tuple[Plan, ...]:
    peak = min(rules.deck // players, rules.max_cards or rules.deck)
    if rules.own_schedule:
        return tuple(Plan(kind, min(cards, peak)) for kind, cards in rules.own_schedule)
    up = list(range(1, peak))
    ladder = up + [peak] * (1 if rules.ladder == "single_peak" else players)
    if rules.ladder != "up":
        ladder += reversed(up)
    repeats = players if rules.special_deals == "each" else 1
    specials = [
        Plan(kind, 1 if kind == "forehead" else peak) for kind in rules.specials for _ in range(repeats)
    ]
    return (*(Plan("plain", cards) for cards in ladder), *specials)
