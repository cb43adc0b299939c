"""What any client must know of a game once it is over."""

from collections import Counter
from typing import Any, Protocol, TypeAlias

from bot.features.house_rules.view.game import RulesT, RulesWords
from engine.options import HouseRules
from locales import Words, number
from render.stats.figures import Details


class ResultWords(RulesWords[RulesT], Protocol[RulesT]):
    has_judge: bool = False  # its engine can `reopen` and `judge`, so a finished game offers a review

    def details(self, tally: Counter[str], rules: RulesT, t: Words) -> Details:
        """The game's own figures on a player's card. `rules` are its usual ones."""
        return Details(())

    def feat_words(self, name: str, value: int, t: Words) -> str:
        """A record as it is shown, which for one of the engine's `feats` may be more than a number."""
        return number(value)

    def past_steps(self, written: Any) -> int:
        """How many pictures a finished deal can be followed in; none if its cards were not recorded."""
        return 0


OpaqueResultWords: TypeAlias = ResultWords[HouseRules]
