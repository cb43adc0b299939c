"""Whole games of any kind, under random options."""

from random import Random

from engine.errors import RuleError


def random_table(game, rng):
    """Some options that combine, and a number of players that they seat."""
    rules = next(iter(game.presets.values()))
    for name, option in rules.options().items():
        if option.kind == "pairs":
            continue
        subset = [value for value in option.values if rng.random() < 0.6]
        try:
            rules = rules.changed({name: subset if option.kind == "subset" else rng.choice(option.values)})
        except RuleError:
            continue
    return rules, rng.choice(game.seats(rules))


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
