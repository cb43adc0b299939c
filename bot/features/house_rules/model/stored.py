"""Rules as JSON, which must still open after the options have changed, and the turn clock's limits."""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress

from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules

log = logging.getLogger(__name__)

CLOCKS = (30, 60, 180, 86_400, 0)  # seconds a turn that have a button; 0 is off
SHORTEST_CLOCK, LONGEST_CLOCK = 10, 86_400
DEFAULT_CLOCK = 60


def restored(rules: HouseRules, stored: Mapping[str, object]) -> HouseRules:
    """The rules with the stored options set. One that cannot be set any more is left as it is."""
    options = rules.upgraded(stored)
    with suppress(RuleError):
        return rules.changed(options)
    for name, value in options.items():
        try:
            rules = rules.changed({name: value})
        except RuleError:
            log.warning("Passed over a stored option that does not fit today's rules: %.40r", name)
    return rules


def from_json(game: AnyGame, text: str) -> HouseRules:
    return restored(default_rules(game), json.loads(text))


def to_json(rules: HouseRules) -> str:
    """Every option, so that a later change of a default does not change these rules."""
    return json.dumps(rules.as_dict())
