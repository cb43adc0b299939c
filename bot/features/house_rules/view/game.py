"""What a game says of its rules, in any client."""

from collections.abc import Mapping
from typing import Protocol, TypeAlias, TypeVar

from engine.options import HouseRules
from locales import Words

RulesT = TypeVar("RulesT", bound=HouseRules, contravariant=True)


class RulesWords(Protocol[RulesT]):
    usual_players: int  # at a table of one person and computer players

    def summary(self, rules: RulesT, t: Words) -> str:
        """The rules in a few words."""

    def facts(self, rules: RulesT, t: Words) -> Mapping[str, str | int]:
        """The variables of the game's `howto-` texts."""
        return {}


OpaqueRulesWords: TypeAlias = RulesWords[HouseRules]
