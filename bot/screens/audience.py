"""Who a screen is for, and how they like cards and names written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.screens.screen import quote
from bot.store.games import Player
from bot.support.display_names import isolated
from engine.cards import REAL_JOKERS, Card, Suit, suit_of
from locales import Words, signed
from render.names import Name

# Red suits are emoji, for their colour. Black ones are plain signs: as emoji they vanish on a dark button.
_SUITS = {"S": "♠", "H": "♥\ufe0f", "D": "♦\ufe0f", "C": "♣"}
_FOUR_COLOURS = _SUITS | {"D": "🔷", "C": "🍀"}


def spelled(name: str) -> str:
    """A person's name as HTML."""
    return quote(isolated(name))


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
        name = self.names[seat]
        return ("🤖" if name.computer else "") + spelled(name.text)

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.name, sorted(seats)))

    def points(self, points: Sequence[int]) -> str:
        return ", ".join(f"{self.name(seat)} <b>{signed(value)}</b>" for seat, value in enumerate(points))

    def suit(self, suit: Suit) -> str:
        return (_FOUR_COLOURS if self.four_colour else _SUITS)[suit]

    def card(self, card: Card) -> str:
        return "🃏" if card in REAL_JOKERS else self.t.rank(card) + self.suit(suit_of(card))

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))
