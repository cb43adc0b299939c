"""Rules that a circle keeps under a name."""

from dataclasses import dataclass

from bot.core.names import tidy
from bot.features.house_rules.model.seats import without_pair_stakes
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales.spelling import squeezed

MOST_LETTERS = 24


@dataclass(frozen=True, kw_only=True)
class SavedRules:
    id: int
    name: str
    game: AnyGame
    rules: HouseRules
    clock: int
    link: str  # a secret: whoever has it may copy them

    def are(self, rules: HouseRules) -> bool:
        return self.rules == without_pair_stakes(rules)


def read_name(text: str) -> str:
    name = tidy(text, MOST_LETTERS + 1)
    if not squeezed(name) or len(name) > MOST_LETTERS:
        raise RuleError("saved-name", most=MOST_LETTERS)
    return name
