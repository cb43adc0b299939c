"""What the chat has open at a table. It is no part of the game, so opening a menu commits nothing."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from bot.house_rules.editing import FIRST_PAGE
from bot.store.messages import Slot


@dataclass(slots=True)
class OnShow:
    """The sets hold users."""

    menus: frozenset[int] = frozenset()
    hands: frozenset[int] = frozenset()  # who plays from a panel inside the group
    nudges: frozenset[int] = frozenset()
    rules_page: str | None = None
    frame: Hashable = None  # that the group's picture was last asked for

    @classmethod
    def after_restart(cls, filled: Iterable[Slot]) -> "OnShow":
        """As far as the messages that are there can tell."""
        shown = cls()
        for slot in filled:
            match slot.role:
                case "hand":
                    shown.hands |= {slot.viewer}
                case "nudge":
                    shown.nudges |= {slot.chat}
                case "rules":
                    shown.rules_page = FIRST_PAGE
        return shown
