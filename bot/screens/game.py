"""What a game's screens offer. The lobby, the panel's frame, clocks and delivery are the same for all."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bot.screens.audience import Audience
from bot.screens.screen import Picture, Screen
from engine.game import Move
from engine.sheet import Sheet
from locales import Words
from render.stats.figures import Details


@dataclass(frozen=True, slots=True)
class Key:
    """A button of a panel. `code` comes back to `GameScreens.press`."""

    label: str
    code: str
    is_move: bool = False  # open to the player now, and so marked


@dataclass(frozen=True)
class Panel:
    text: str
    prompt: str  # what to do, or who is being waited for
    keys: Sequence[Sequence[Key]]
    picture: Picture | None = None


@dataclass(frozen=True)
class Draft:
    """A move half made."""

    text: str


@dataclass(frozen=True)
class Arrange:
    """The player asks for the strong computer player's move as their draft."""


class GameScreens(Protocol):
    usual_players: int  # at a table of one person and computer players
    seconds_between_deals: float
    has_showdowns: bool
    review_title: str  # the key of the text on the ☰ menu's button for `review`

    def summary(self, rules: Any, t: Words) -> str:
        """The rules in a few words."""

    def panel(self, view: Any, draft: str, audience: Audience) -> Panel: ...

    def press(self, view: Any, draft: str, code: str) -> Move | Draft | Arrange:
        """What a key means. Pressing one twice must do no more than pressing it once."""

    def ready(self, view: Any, draft: str) -> Move | None:
        """The move of a draft that lacks only its confirmation and does no harm, for when time runs out."""

    def looks_like_move(self, text: str) -> bool:
        """Whether a line typed out of turn was surely meant for this game."""

    def typed(self, view: Any, text: str) -> Draft | None:
        """The draft that a typed line or a move stands for; None where moves are not typed."""

    def move_words(self, view: Any, move: Move, audience: Audience) -> str:
        """A move as plain text, for a toast or a hint."""

    def review(self, view: Any, audience: Audience) -> Screen:
        """A look back that a player is allowed during the game."""

    def frame(self, public: Any) -> Hashable:
        """Changes when the group's picture is worth sending again."""

    def table(self, public: Any, audience: Audience) -> Screen: ...

    def showdown(self, public: Any, audience: Audience) -> Screen | None:
        """How the last deal came out, where the sheet alone does not say enough."""

    def deal_result(self, sheet: Sheet[Any], audience: Audience) -> str:
        """The sheet's last deal in words."""

    def sheet_pages(self, sheet: Sheet[Any]) -> int: ...

    def sheet(self, sheet: Sheet[Any], rules: Any, audience: Audience, page: int) -> Picture: ...

    def details(self, tally: Counter[str], rules: Any, t: Words) -> Details:
        """The game's own figures on a player's card. `rules` are its usual ones."""

    def past_steps(self, written: Any) -> int:
        """How many pictures a finished deal can be followed in; none if its cards were not recorded."""

    def past_deal(self, written: Any, sheet: Sheet[Any], step: int, rules: Any, audience: Audience) -> Screen:
        """One of them, with every card face up. `sheet` ends with that deal."""
