"""What the chat has open at a table. It is no part of the game, so opening a menu commits nothing."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from bot.features.house_rules.model.editing import FIRST_PAGE
from bot.telegram.store.messages import Slot

_REACTION_SECONDS = 15  # after which the next redraw leaves it out


@dataclass(slots=True)
class OnShow:
    """The sets hold users."""

    chat: int = 0  # the group that the hands are shown in
    menus: frozenset[int] = frozenset()
    hands: frozenset[int] = frozenset()  # who plays from a panel inside the group
    withdrawn_hands: frozenset[int] = frozenset()  # that the group's budget could no longer keep fresh
    buried_hands: frozenset[int] = frozenset()  # above the table, since it was brought down
    nudges: frozenset[int] = frozenset()
    in_app: frozenset[int] = frozenset()  # whose panels show no moves, since they play in the app
    active_at: dict[int, float] = field(default_factory=dict)  # when each user last did something here
    reactions: dict[int, tuple[str, float]] = field(default_factory=dict)  # by seat, with when it was sent
    rules_page: str | None = None
    frame: Hashable = None  # the game's `frame` when the group's picture was last marked stale

    def fresh_reactions(self, now: float) -> dict[int, str]:
        return {
            seat: reaction for seat, (reaction, at) in self.reactions.items() if now < at + _REACTION_SECONDS
        }

    @classmethod
    def after_restart(cls, filled: Iterable[Slot]) -> "OnShow":
        """Rebuilt from the messages that the table still has in chats."""
        shown = cls()
        for slot in filled:
            match slot.role:
                case "hand":
                    shown.chat, shown.hands = slot.chat, shown.hands | {slot.viewer}
                case "nudge":
                    shown.nudges |= {slot.chat}
                case "rules":
                    shown.rules_page = FIRST_PAGE
        return shown
