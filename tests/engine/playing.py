"""Whole games of any kind, under random options."""

from contextlib import suppress
from random import Random
from typing import get_args

from engine.errors import RuleError
from engine.tricks.rules import Kind


def random_table(game, rng):
    """Some options that combine, and a number of players that they seat."""
    rules = next(iter(game.presets.values()))
    for name, option in rules.options().items():
        if option.kind == "pairs":
            continue
        with suppress(RuleError):
            rules = rules.changed({name: _random_value(option, rng)})
    return rules, rng.choice(game.seats(rules))


def _random_value(option, rng):
    if option.kind == "subset":
        return [value for value in option.values if rng.random() < 0.6]
    if option.name == "schedule" and rng.random() < 0.4:
        return [[rng.choice(get_args(Kind)), rng.randint(1, 20)] for _ in range(rng.randint(1, 12))]
    if option.number and rng.random() < 0.4:
        return rng.randint(max(option.number.least, -300), min(option.number.most, 300))
    return rng.choice(option.values)


def states(game, rules, players, rng, choose):
    """Every state of a game from its first deal on, with `choose(view)` making the moves."""
    state, deck = game.start(rules, players, rng.randrange(players)), game.deck(rules)
    while not game.is_over(state):
        yield (state := game.deal(state, rng.sample(deck, len(deck))))
        while to_act := game.to_act(state):
            seat = rng.choice(sorted(to_act))
            yield (state := game.apply(state, seat, choose(game.seat_view(state, seat))))


def advice(game, view, level, seed=0):
    return game.advise(view, level, Random(seed), lambda: False)
