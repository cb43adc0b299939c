"""What any client must know of a game once it is over."""

from typing import Protocol

from bot.features.house_rules.view.game import RulesT, RulesWords


class ResultWords(RulesWords[RulesT], Protocol[RulesT]):
    has_judge: bool = False  # its engine can `reopen` and `judge`, so a finished game offers a review
