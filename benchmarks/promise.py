"""The promise, checked against what the players saw.

An acknowledged move is never lost or made twice, no table is left stuck, no hidden card reaches the wrong
chat or socket, and the stats count each game once.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from bot.core.database import Reader
from bot.features.archive.model.record import Record
from bot.features.archive.store import ratings
from bot.features.archive.store.archive import Archive
from bot.features.stats.store import careers
from bot.games import HOSTED
from bot.sandbox import Tap
from engine.cards import Card
from engine.chinese.notation import read_placement
from engine.tricks.deal import TRUMP_CALLS

_CARD = re.compile(r"(10|[2-9JQKA])([♤♥♦♧♠♣])|\b([2-9TJQKA][SHDC])\b")
_SUITS = dict(zip("♤♥♦♧♠♣", "SHDCSC", strict=True))


def cards_in(text: str) -> frozenset[Card]:
    """As people read them, or in the record's notation."""
    return frozenset(
        written or rank.replace("10", "T") + _SUITS[suit] for rank, suit, written in _CARD.findall(text)
    )


@dataclass(frozen=True)
class Tapped:
    """A tap on a key of one's own panel."""

    time: float
    deal: int
    turn: int
    code: str
    tap: Tap

    @property
    def made(self) -> str | None:
        """The move, if it was acknowledged."""
        if not (self.tap.answer and self.tap.answer.text.startswith("✓")):
            return None
        return _in_order(self.tap.answer.text[1:]) if self.code == "confirm" else self.code

    @property
    def ends_turn(self) -> bool:
        """Unlike a step of a draft, or a trump call, which the record does not list among the moves."""
        return not self.code.startswith(("put:", "?", "trump:"))


@dataclass
class Sent:
    """One copy of a move, sent through a socket."""

    time: float
    table: int
    deal: int
    turn: int
    code: str
    is_acknowledged: bool = False
    is_repeat: bool = False

    @property
    def made(self) -> str | None:
        if not self.is_acknowledged:
            return None
        return _in_order(self.code) if "/" in self.code else self.code

    @property
    def ends_turn(self) -> bool:
        return self.code not in TRUMP_CALLS


Attempt: TypeAlias = Tapped | Sent


@dataclass(frozen=True)
class Sighting:
    """The cards named in a message's text and buttons, or anywhere in a view. Pictures are not read."""

    time: float
    viewer: int  # a user, or a whole group
    deal: int
    cards: frozenset[Card]
    panel_of: int | None  # the table that its keys make moves at
    is_frame: bool = False


@dataclass
class Testimony:
    """What the people at one table did and saw."""

    attempts: dict[int, list[Attempt]]  # by user
    game_id: int = 0
    saw_the_end: bool = False
    sightings: list[Sighting] = field(default_factory=list)
    left_at: dict[int, float] = field(default_factory=dict)  # from then on, the computer may move for them
    forgeries: list[Tap] = field(default_factory=list)  # taps with other people's buttons
    complaints: list[str] = field(default_factory=list)  # of what a page should never have been told


@dataclass(frozen=True)
class Books:
    """What the bot has on file of one game."""

    record: Record
    seats: dict[int, int]  # by user
    played: dict[int, int]  # how many games each user has had a seat in, which is one outside a tournament
    counted: dict[int, int]  # how many their stats hold
    rated: dict[int, int]  # likewise their ratings; empty for an unrated game


async def books_of(reader: Reader, game_id: int) -> Books | None:
    """None unless the game is on file as finished."""
    archive = Archive(reader, HOSTED.engines)
    entry = await archive.get(game_id)
    if entry is None or entry.status != "finished":
        return None
    seats = {player.user: seat for seat, player in enumerate(entry.players) if player.user}
    name, played, counted, rated = entry.game.name, {}, {}, {}
    for user in seats:
        played[user] = await reader.value("SELECT count(*) FROM players WHERE user = :user", user=user)
        subject = await careers.subject(reader, user, entry.chat)
        counted[user] = len((await careers.career(reader, subject, name, entry.mode)).places)
        if entry.mode == "online":
            rated[user] = len(await ratings.over_time(reader, user, name, entry.chat))
    return Books(await archive.record(entry), seats, played, counted, rated)


def breaches(testimony: Testimony, books: Books | None) -> Iterator[str]:
    if books is None or not testimony.saw_the_end:
        yield "stuck: the game did not finish"
        return
    yield from move_breaches(testimony, books)
    for user, seat in books.seats.items():
        played = books.played[user]
        least_rated = 0 if testimony.left_at else played  # a game mostly played by the computer is not rated
        if books.counted[user] != played or not least_rated <= books.rated.get(user, played) <= played:
            yield f"miscounted: the stats of seat {seat} do not hold the game once"


def move_breaches(testimony: Testimony, books: Books) -> Iterator[str]:
    """All but the stats, which the day's deals stay out of."""
    if "differs" in books.record.replay().report:
        yield "the record does not add up to the score"
    if any(tap.answer and tap.answer.text.startswith("✓") for tap in testimony.forgeries):
        yield "forged: a move was made with someone else's button"
    panels = (seen for seen in testimony.sightings if seen.panel_of)
    if any(seen.panel_of != testimony.game_id or seen.viewer not in books.seats for seen in panels):
        yield "leaked: a panel or a seat's view reached the wrong person"
    yield from testimony.complaints
    for user, seat in books.seats.items():
        for number in range(1, len(books.record.deals) + 1):
            hand = _Hand(testimony, books.record.deals, number, user, seat)
            for breach in (*hand.lost(), *hand.repeated(), *hand.leaked()):
                yield f"{breach} (deal {number}, seat {seat})"


class _Hand:
    """One person's part in one deal."""

    def __init__(
        self, testimony: Testimony, deals: tuple[Any, ...], number: int, user: int, seat: int
    ) -> None:
        self._deal = deal = deals[number - 1]
        self._left_at = testimony.left_at.get(user, math.inf)
        self._attempts = [attempt for attempt in testimony.attempts.get(user, ()) if attempt.deal == number]
        self._seen_by_others = [s for s in testimony.sightings if s.deal == number and s.viewer != user]
        self._turns: dict[int, float] = {}  # when each was first attempted
        for attempt in self._attempts:
            if attempt.ends_turn:
                self._turns.setdefault(attempt.turn, attempt.time)

        self._moves: list[tuple[str, set[Card]]]  # in the record's order, with the cards that each shows
        self._discards: set[Card] = set()
        if hasattr(deal, "placements"):
            own = [placement for placement in deal.placements if placement.seat == seat]
            self._moves = [(_in_order(each.move), set(read_placement(each.move).cards)) for each in own]
            self._discards = {card for each in own for card in each.discards}
        else:
            self._moves = [(str(deal.bids[seat]), set())] if deal.bids else []
            self._moves += [(play, {play[:2]}) for play in deal.plays if play[:2] in deal.hands[seat]]

    def lost(self) -> Iterator[str]:
        recorded = Counter(move for move, _ in self._moves)
        for attempt in self._attempts:
            if attempt.made and attempt.code in TRUMP_CALLS:
                if self._deal.trump != TRUMP_CALLS[attempt.code]:
                    yield f"lost: {attempt.code} was acknowledged"
            elif move := attempt.made:
                recorded[move] -= 1
                if recorded[move] < 0:
                    yield f"lost: {move} was acknowledged more often than the record has it"

    def repeated(self) -> Iterator[str]:
        if self._left_at == math.inf and len(self._moves) > len(self._turns):
            yield f"repeated: {len(self._moves)} moves came of attempts at {len(self._turns)} turns"
        for turn, times in Counter(attempt.turn for attempt in self._attempts if attempt.made).items():
            if times > 1:
                yield f"repeated: turn {turn} was acknowledged {times} times"

    def leaked(self) -> Iterator[str]:
        """A card is hidden until its holder taps for the move that shows it. A discard stays hidden."""
        hidden_until = dict.fromkeys(self._discards, math.inf)
        tapped = iter(self._turns.values())
        for _, cards in self._moves:
            hidden_until |= dict.fromkeys(cards, min(next(tapped, math.inf), self._left_at))
        hidden_until.pop(getattr(self._deal, "turned", ""), None)  # the dealer's last card may show the trump
        for card, until in hidden_until.items():
            if any(card in seen.cards and seen.time < until for seen in self._seen_by_others):
                yield f"leaked: {card} was shown to others"


def _in_order(placement: str) -> str:
    return " / ".join(" ".join(sorted(row)) for row in read_placement(placement).rows)
