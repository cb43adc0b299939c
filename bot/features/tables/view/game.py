"""What a game says of its moves, in any client. Its screens and its frames both inherit this."""

from typing import Protocol, TypeAlias, TypeVar

from bot.core.pictures import Picture
from bot.features.archive.view.game import ResultWords
from bot.features.archive.view.wording import Wording
from bot.features.house_rules.view.game import RulesT
from engine.game import Advice, AnyPublicView, AnySeatView, Move, Prospect
from engine.options import HouseRules
from locales import Words

SeatViewT = TypeVar("SeatViewT", bound=AnySeatView, contravariant=True)
PublicViewT = TypeVar("PublicViewT", bound=AnyPublicView, contravariant=True)


class GameWords(ResultWords[RulesT], Protocol[RulesT, SeatViewT]):
    """A game subclasses it, and need not write the methods that have a default."""

    def move_words(self, view: SeatViewT, move: Move, wording: Wording) -> str:
        """A move as plain text, for a toast or a hint."""

    def reason(self, view: SeatViewT, advice: Advice, t: Words) -> str | None:
        """Why a hint's move makes sense: a short sentence of plain text, without the search's figures."""
        return None

    def contrast(self, view: SeatViewT, good: Prospect, bad: Prospect, wording: Wording) -> list[str]:
        """Why one move beats another, in sentences of plain text that their prospects bear out."""
        return []

    def decision(self, view: SeatViewT, played: Move, better: Move, wording: Wording) -> Picture | None:
        """What a seat saw when it made a mistake, with no hindsight. `wording` writes its `instead`."""
        return None


OpaqueWords: TypeAlias = GameWords[HouseRules, AnySeatView]


def hint_words(game_words: OpaqueWords, view: AnySeatView, advice: Advice, t: Words) -> str:
    """The reason, and then the figures."""
    figures = t(f"hint-{advice.reason}", **advice.facts)
    return " ".join(filter(None, (game_words.reason(view, advice, t), figures)))
