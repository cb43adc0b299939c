"""Who a screen is for, and how they like cards and names written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.names import tidy
from bot.features.archive.model.players import Player
from bot.telegram.screen import spelled
from engine.cards import REAL_JOKERS, Card, Suit, suit_of
from locales import CHAT_SIGNS, Words, signed
from render.names import Name

_FOUR_COLOURS = CHAT_SIGNS | {"D": "🔷", "C": "🍀"}
SIDE_MARKS = ("🔵", "🟠")


def name_of(player: Player, username: str | None = None) -> Name:
    return Name(
        text=player.name,
        username=username,
        computer=player.level is not None,
        left=player.has_left,
        former=tuple((each.name, each.last_deal) for each in player.former if each.name),
    )


@dataclass(frozen=True)
class Audience:
    t: Words
    names: tuple[Name, ...]
    four_colour: bool = False

    def name(self, seat: int) -> str:
        """As HTML."""
        return self.side([seat])

    def side(self, seats: Sequence[int]) -> str:
        """Those who play together, as HTML."""
        names = [self.names[seat] for seat in seats]
        mark = "" if names[0].side is None else SIDE_MARKS[names[0].side]
        return mark + " + ".join("🤖" * name.computer + spelled(name.text) for name in names)

    def short_name(self, seat: int, letters: int = 12) -> str:
        """As HTML, for a line that must stay one line."""
        return spelled(tidy(self.names[seat].text, letters))

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.name, sorted(seats)))

    def points(self, points: Sequence[int]) -> str:
        return ", ".join(f"{self.name(seat)} <b>{signed(value)}</b>" for seat, value in enumerate(points))

    def suit(self, suit: Suit) -> str:
        return (_FOUR_COLOURS if self.four_colour else CHAT_SIGNS)[suit]

    def card(self, card: Card) -> str:
        return "🃏" if card in REAL_JOKERS else self.t.rank(card) + self.suit(suit_of(card))

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))
