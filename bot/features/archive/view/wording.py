"""How one reader's texts are written: their language, the players' names and the suits' signs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.names import isolated, tidy
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Player
from engine.cards import REAL_JOKERS, Card, Suit, suit_of
from locales import CHAT_SIGNS, Words, signed
from render.names import Name, on_sides

_FOUR_COLOURS = CHAT_SIGNS | {"D": "🔷", "C": "🍀"}


@dataclass(frozen=True)
class Wording:
    """Writes plain text. A client with markup overrides `spelled`, `bold` and `aside`."""

    t: Words
    names: tuple[Name, ...]  # by seat
    four_colour: bool = False

    def spelled(self, name: str) -> str:
        """A person's name, made fit to stand in a line."""
        return isolated(name)

    def bold(self, text: str) -> str:
        return text

    def aside(self, text: str) -> str:
        return text

    def side(self, seats: Sequence[int]) -> str:
        """Those who play together."""
        return " + ".join(self.spelled(self.names[seat].text) for seat in seats)

    def name(self, seat: int) -> str:
        return self.side([seat])

    def short_name(self, seat: int, letters: int = 12) -> str:
        """For a line that must stay one line."""
        return self.spelled(tidy(self.names[seat].text, letters))

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.name, sorted(seats)))

    def points(self, points: Sequence[int]) -> str:
        return ", ".join(f"{self.name(seat)} {self.bold(signed(value))}" for seat, value in enumerate(points))

    def suit(self, suit: Suit) -> str:
        return (_FOUR_COLOURS if self.four_colour else CHAT_SIGNS)[suit]

    def card(self, card: Card) -> str:
        return "🃏" if card in REAL_JOKERS else self.t.rank(card) + self.suit(suit_of(card))

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))


def name_of(player: Player, username: str | None = None) -> Name:
    return Name(
        text=player.name,
        username=username,
        computer=player.level is not None,
        left=player.has_left,
        former=tuple((each.name, each.last_deal) for each in player.former if each.name),
    )


def names_of(entry: Archived) -> tuple[Name, ...]:
    return on_sides(map(name_of, entry.players), entry.sheet.sides)


def wording_of(entry: Archived, t: Words, four_colour: bool = False) -> Wording:
    return Wording(t, names_of(entry), four_colour)
