"""The deals of a game that can be stepped through, and where each way of moving leads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot.features.archive.model.disciplines import discipline
from bot.features.archive.view.wording import Wording
from bot.features.replay.model import Played
from bot.features.replay.view.game import AnyReplay, PastDeal, Step
from engine.errors import RuleError


@dataclass(frozen=True)
class Replay:
    played: Played
    game: AnyReplay
    wording: Wording
    numbers: list[int]  # of the finished deals whose cards are known; never empty
    _retraced: dict[int, "Retraced"] = field(default_factory=dict)  # a tap asks for its deal more than once

    @classmethod
    def of(cls, played: Played, games: Mapping[str, AnyReplay], wording: Wording) -> "Replay":
        game, finished = games.get(played.game.name), played.deals[: len(played.sheet.rows)]
        numbers = [number for number, each in enumerate(finished, start=1) if game and game.has_cards(each)]
        if not (game and numbers):
            raise RuleError("replay-no-cards" if played.sheet.rows else "replay-no-deals")
        return cls(played, game, wording, numbers)

    @property
    def title(self) -> str:
        return self.wording.t(f"game-{discipline(self.played.game, self.played.rules)}")

    def past_deal(self, number: int) -> PastDeal[Any, Any]:
        """0 is the first that has cards."""
        played, number = self.played, number or self.numbers[0]
        if number not in self.numbers:
            raise RuleError("replay-no-cards" if number <= len(played.sheet.rows) else "replay-no-deals")
        return PastDeal(played.rules, played.deals[number - 1], played.sheet.up_to(number))

    def retraced(self, number: int) -> "Retraced":
        deal = self.past_deal(number)
        if deal.number not in self._retraced:
            about, steps = self.game.about(deal, self.wording), self.game.steps(deal, self.wording)
            self._retraced[deal.number] = Retraced(deal, about, steps)
        return self._retraced[deal.number]


@dataclass(frozen=True)
class Retraced:
    deal: PastDeal[Any, Any]
    about: str
    steps: list[Step]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @cached_property
    def stage_ends(self) -> list[int]:
        """The steps at which a long stride stops. The first and the last are among them."""
        stages = [step.stage for step in self.steps]
        return [at for at, stage in enumerate(stages) if at in (0, self.last) or stage != stages[at + 1]]
