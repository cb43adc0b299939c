"""Where the rules depend on who sits at the table."""

from collections.abc import Container, Sequence
from contextlib import suppress

from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules, PairStakes


def pair_stakes(rules: HouseRules) -> dict[str, PairStakes]:
    """The stakes that pairs have agreed, by option."""
    options = (name for name, option in rules.options().items() if option.kind == "pairs")
    return {name: stakes for name in options if (stakes := getattr(rules, name))}


def without_pair_stakes(rules: HouseRules, seats: Container[int] | None = None) -> HouseRules:
    """Stakes between pairs go by seat, so they lapse when those seats change hands. By default all do."""
    kept = {
        name: [
            (a, b, stake) for a, b, stake in stakes if seats is not None and a not in seats and b not in seats
        ]
        for name, stakes in pair_stakes(rules).items()
    }
    return rules.changed(kept)


def reseated(rules: HouseRules, seats: Sequence[int]) -> HouseRules:
    """The rules once only these seats are left, and have closed up. Their own stakes go with them."""
    kept = {
        name: [(seats.index(a), seats.index(b), stake) for a, b, stake in stakes if a in seats and b in seats]
        for name, stakes in pair_stakes(rules).items()
    }
    return rules.changed(kept)


def require_seats(game: AnyGame, rules: HouseRules, players: int) -> None:
    """Refuse too many players, and say so if other rules would seat them."""
    if players <= (most := game.seats(rules)[-1]):
        return
    choices = (option for option in rules.options().values() if option.kind == "choice")
    roomier = False
    for option in choices:
        for value in option.values:
            with suppress(RuleError):
                roomier |= players in game.seats(rules.changed({option.name: value}))
    raise RuleError("table-full-as-ruled" if roomier else "table-full", most=most)
