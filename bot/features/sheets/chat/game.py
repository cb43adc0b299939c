"""What a game's screens offer a sheet."""

from typing import Protocol

from bot.features.archive.chat.audience import Audience
from bot.features.sheets.model.form import Deal, ScheduledDeal, Step
from locales import Words, number


class SheetScreens(Protocol):
    """A game's own words on a live sheet. Subclass it to leave out what has a default."""

    def seat(self, deal: Deal, seat: int, audience: Audience) -> list[str]:
        """All that is written down for a seat."""

    def example(self, scheduled: ScheduledDeal, step: Step) -> tuple[int, ...]:
        """The first figures of a sample line for a step. The other seats get 0."""

    def key_label(self, value: int) -> str:
        return number(value)

    def remark(self, scheduled: ScheduledDeal, audience: Audience) -> str | None:
        """A line under the dealer's name."""
        return None

    def typed_step(self, deal: Deal) -> Step | None:
        """A step without a keypad, such as boards, if the deal has been begun that way."""
        return None

    def tips(self, scheduled: ScheduledDeal, t: Words) -> str | None:
        """Said once, under the first deal."""
        return None
