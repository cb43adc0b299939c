"""A preset sets the options that presets differ in, and leaves a circle's other house rules alone."""

from collections.abc import Mapping, Sequence

from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option


def with_preset(
    game: AnyGame, rules: HouseRules, name: str, also: Mapping[str, object] | None = None
) -> HouseRules:
    """`also` is set in the same step, since it may be what lets the preset fit."""
    defining, following = _options(game)
    # An option that merely follows from a preset changes with it, unless somebody has chosen it.
    before = game.presets.get(preset_of(game, rules) or "")
    unchosen = [option for option in following if before and option.of(rules) == option.of(before)]
    changes = {option.name: option.of(game.presets[name]) for option in (*defining, *unchosen)}
    return _with_room_for(rules, changes, also or {})


def with_presets(
    game: AnyGame, rules: HouseRules, names: Sequence[str], also: Mapping[str, object]
) -> HouseRules:
    """The preset for pairs goes with any other, as in `quick pairs`."""
    others = [name for name in dict.fromkeys(names) if not game.presets[name].sides]
    if len(others) > 1:
        raise RuleError("presets-clash", presets=" ".join(others))
    if any(game.presets[name].sides for name in names):
        also = {**pairing(game), **also}
    return with_preset(game, rules, (others or names)[0], also) if names else _with_room_for(rules, {}, also)


def with_tapped_preset(game: AnyGame, rules: HouseRules, name: str) -> HouseRules:
    """The button of the preset for pairs is a switch, and the other presets' buttons leave it as it is."""
    paired = pairing(game)
    if game.presets[name].sides:
        return rules.changed(paired)
    return with_preset(game, rules, name, paired if rules.sides else None)


def unpaired(game: AnyGame, rules: HouseRules) -> HouseRules:
    usual = default_rules(game).as_dict()
    return rules.changed({name: usual[name] for name in pairing(game)})


def pairing(game: AnyGame) -> dict[str, object]:
    """The options that make it a game in pairs. Empty if it has none."""
    usual = default_rules(game).as_dict()
    paired = next((preset.as_dict() for preset in game.presets.values() if preset.sides), usual)
    return {name: value for name, value in paired.items() if value != usual[name]}


def unstaked(rules: HouseRules) -> HouseRules:
    stakes = (option for option in rules.options().values() if option.is_money or option.kind == "pairs")
    return rules.changed({option.name: option.default for option in stakes})


def presets_that_make(game: AnyGame, rules: HouseRules) -> list[str]:
    """The preset that equals these rules at some stake, perhaps with that for pairs. Empty if none does."""
    rules = unstaked(rules)

    def equal_to(wanted: HouseRules) -> list[str]:
        return [name for name, preset in game.presets.items() if preset.in_force() == wanted.in_force()][:1]

    whole, apart = equal_to(rules), equal_to(unpaired(game, rules))
    return whole or (apart and [*apart, *(name for name, preset in game.presets.items() if preset.sides)])


def preset_of(game: AnyGame, rules: HouseRules) -> str | None:
    """The preset that these rules are built on, in pairs or not, whatever else has been changed."""
    defining, _ = _options(game)
    rules = unpaired(game, rules)
    for name, preset in game.presets.items():
        if all(option.of(preset) == option.of(rules) for option in defining):
            return name
    return None


def _with_room_for(
    rules: HouseRules, preset: Mapping[str, object], typed: Mapping[str, object]
) -> HouseRules:
    """What is asked for now is not overruled by what was there before, nor a typed option by a preset."""
    rules = rules.changed({**preset, **typed})
    for asked in (preset, typed):
        giving_way = rules.giving_way_to(asked.keys())
        rules = rules.changed({name: value for name, value in giving_way.items() if name not in typed})
    return rules


def _options(game: AnyGame) -> tuple[set[Option], set[Option]]:
    """The options that make the presets what they are, and those that only follow from them."""
    usual = default_rules(game)
    defining: set[Option] = set()
    following: set[Option] = set()
    for preset in game.presets.values():
        for option in usual.options().values():
            if option.of(preset) != option.of(usual):
                follows = preset.changed({option.name: option.of(usual)}).in_force() == preset.in_force()
                (following if follows else defining).add(option)
    return defining, following - defining
