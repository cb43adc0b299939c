import json
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest

from engine.errors import MalformedError
from engine.options import HouseRules, Number, PairStakes, Stake
from tests.engine.tricks.tables import refused
from tests.hosted import GAMES


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    deck: Literal[36, 1] = 36
    fine: Literal["200", "none", "7S"] = "200"
    hook: bool = True
    specials: tuple[Literal["dark", "gold", "misere"], ...] = ()
    cap: Annotated[int | None, Number((None, 5), least=1, most=9)] = None
    stake: Stake = 0
    pairs: PairStakes = ()


def test_a_fields_type_declares_the_option():
    assert {name: option.kind for name, option in Rules.options().items()} == {
        **dict.fromkeys(["deck", "fine", "hook"], "choice"),
        "specials": "subset",
        "cap": "number",
        "stake": "number",
        "pairs": "pairs",
    }
    assert Rules.options()["hook"].values == (True, False)


@pytest.mark.parametrize(
    ("name", "given", "meant"),
    [
        ("deck", "1", 1),
        ("fine", 200, "200"),
        ("fine", " NONE ", "none"),
        ("fine", "7s", "7S"),
        ("hook", "False", False),
        ("specials", ["gold", "dark", "gold"], ("dark", "gold")),
        ("specials", "misere, Dark", ("dark", "misere")),
        ("specials", "[]", ()),
        ("cap", "null", None),
        ("cap", 7, 7),
        ("stake", "0,5", 0.5),
        ("pairs", [[2, 0, 1.5]], ((0, 2, 1.5),)),
    ],
)
def test_json_and_typed_text_mean_the_same_value(name, given, meant):
    assert Rules().changed({name: given}) == Rules(**{name: meant})


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("deck", 52),
        ("deck", True),
        ("hook", 1),
        ("specials", ["plain"]),
        ("specials", [["dark"]]),
        ("cap", 0),
        ("cap", 2.5),
        ("cap", True),
        ("stake", -1),
        ("stake", None),
        ("stake", "NaN"),
        ("pairs", [[1, 1, 5]]),
        ("pairs", [[0, 1]]),
    ],
)
def test_a_value_that_was_not_declared_is_refused_by_name(name, given):
    with pytest.raises(MalformedError) as caught:
        Rules().changed({name: given})
    assert (caught.value.rule, caught.value.facts["option"]) == ("bad-option", name)


def test_none_can_be_typed_for_no_limit_or_an_empty_list():
    rules = GAMES["raspisnoy"].presets["quick"].changed({"max_cards": "None", "specials": "none"})
    assert (rules.max_cards, rules.specials) == (None, ())


def test_an_unknown_option_is_refused():
    with refused("unknown-option"):
        Rules().changed({"hok": True})


def test_a_change_leaves_the_other_options_as_they_stood():
    assert Rules(hook=False).changed({"cap": 3}) == Rules(hook=False, cap=3)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_preset_comes_back_from_a_records_json(game):
    default = next(iter(game.presets.values()))
    for rules in game.presets.values():
        assert default.changed(json.loads(json.dumps(rules.as_dict()))) == rules
