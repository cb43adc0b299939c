"""What a table's stacks leave to be won and lost."""

from dataclasses import dataclass
from typing import Self

from engine.chinese.views import SeatView

_GOOD_DEAL = 8  # about what a board that earns a fantasy takes from an opponent
_FOUL = 6
_LOST_DEAL = 3  # about what a legal board pays when it loses


@dataclass(frozen=True)
class Stacks:
    """Its worths are rough, and in points against one opponent."""

    left: tuple[int, ...]
    seat: int
    dealer: int

    @classmethod
    def of(cls, view: SeatView) -> Self | None:
        left = view.public.stacks
        return cls(left, view.seat, view.public.dealer) if left else None

    @property
    def to_win(self) -> float:
        return (sum(self.left) - self.left[self.seat]) / (len(self.left) - 1)

    @property
    def foul_relief(self) -> float:
        """How much cheaper a foul is, beside a lost deal, for one who cannot pay it in full."""
        to_lose = self.left[self.seat] / (len(self.left) - 1)
        return _FOUL - min(max(to_lose, _LOST_DEAL), _FOUL)

    def unpaid(self, fantasy: float) -> float:
        """Of a fantasy of this worth and the deal that earns it, the part that an opponent cannot pay."""
        return max(0, _GOOD_DEAL + fantasy - self.to_win)

    def fantasy_worth(self, worth: float) -> float:
        """A fantasy can take only what the deal that earns it leaves."""
        return max(0, worth - self.unpaid(worth))
