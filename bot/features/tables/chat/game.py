"""What a game's screens offer. The lobby, the panel's frame, clocks and delivery are the same for all."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.game import ResultScreens
from bot.features.house_rules.view.game import RulesT
from bot.features.tables.view.game import GameWords, PublicViewT, SeatViewT
from bot.telegram.screen import Screen
from engine.game import AnyPublicView, AnySeatView, Move
from engine.options import HouseRules


@dataclass(frozen=True, slots=True)
class Key:
    """A button of a panel. `code` comes back to `GameScreens.press`."""

    label: str
    code: str
    is_move: bool = False  # open to the player now, and so marked


@dataclass(frozen=True)
class Panel:
    """Text and prompt are five short lines at most. If no picture can be sent, its `instead` is added."""

    text: str
    prompt: str  # what to do, or who is being waited for
    keys: Sequence[Sequence[Key]]
    picture: Picture | None = None
    tip: str = ""  # on typing a move, which is safe only in private


@dataclass(frozen=True)
class Draft:
    """A move half made."""

    text: str


@dataclass(frozen=True)
class Arrange:
    """The player asks for the strong computer player's move as their draft."""


class GameScreens(
    GameWords[RulesT, SeatViewT], ResultScreens[RulesT], Protocol[RulesT, SeatViewT, PublicViewT]
):
    """A game subclasses it, and need not write the methods that have a default."""

    review_title: str  # the key of the text on the ☰ menu's button for `review`

    def panel(self, view: SeatViewT, draft: str, audience: Audience) -> Panel: ...

    def panel_in_group(self, view: SeatViewT, draft: str, audience: Audience, *, on_turn: bool) -> Panel:
        """Each change to it spends one of the group's 20 messages a minute, so it should change rarely."""
        return self.panel(view, draft, audience)

    def press(self, view: SeatViewT, draft: str, code: str) -> Move | Draft | Arrange:
        """What a key means. Pressing one twice must do no more than pressing it once."""

    def looks_like_move(self, text: str) -> bool:
        """Whether a line typed out of turn was surely meant for this game."""
        return False

    def typed(self, view: SeatViewT, text: str, draft: str = "") -> Draft | None:
        """The draft after a typed line or a move; None where moves are not typed."""
        return None

    def review(self, view: SeatViewT, audience: Audience) -> Screen:
        """A look back that a player is allowed during the game."""

    def frame(self, public: PublicViewT) -> Hashable:
        """Changes when the group's picture is worth sending again."""

    def table(self, public: PublicViewT, audience: Audience) -> Screen: ...

    def showdown(self, public: PublicViewT, audience: Audience) -> Screen | None:
        """How the last deal came out, where the sheet alone does not say enough."""
        return None


# For code that serves every game. mypy still refuses a seat's view where a public one is due.
OpaqueScreens: TypeAlias = GameScreens[HouseRules, AnySeatView, AnyPublicView]
