"""The promise, checked against what the players saw.

An acknowledged move is never lost or made twice, no table is left stuck, no hidden card reaches the wrong
chat, and the stats count each game once.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.records.archive import Archive
from bot.records.record import Record
from bot.sandbox import Tap
from bot.store import ratings, results
from bot.store.database import Reader
from engine.cards import Card
from engine.chinese.notation import read_placement
from engine.registry import GAMES
from engine.tricks.deal import TRUMP_CALLS


@dataclass(frozen=True)
class Attempt:
    """A tap on a key of one's own panel."""

    time: float
    deal: int
    turn: int
    code: str
    tap: Tap

    @property
    def toast(self) -> str | None:
        """The acknowledgement, if one came."""
        return self.tap.answer.text if self.tap.answer and self.tap.answer.text.startswith("✓") else None

    @property
    def ends_turn(self) -> bool:
        """Unlike a step of a draft, or a trump call, which the record does not list among the moves."""
        return not self.code.startswith(("put:", "?", "trump:"))


@dataclass(frozen=True)
class Sighting:
    """The cards named in a message's text and buttons. Pictures are not read."""

    time: float
    viewer: int  # a user, or a whole group
    deal: int
    cards: frozenset[Card]
    panel_of: int | None  # the table that its keys make moves at


@dataclass
class Testimony:
    """What the people at one table did and saw."""

    attempts: dict[int, list[Attempt]]  # by user
    game_id: int = 0
    saw_the_end: bool = False
    last_seen: list[str] = field(default_factory=list)  # the ends of its chats, if it got stuck
    sightings: list[Sighting] = field(default_factory=list)
    left_at: dict[int, float] = field(default_factory=dict)  # from then on, the computer may move for them
    forgeries: list[Tap] = field(default_factory=list)  # taps with other people's buttons

    @property
    def acknowledged(self) -> int:
        return sum(bool(attempt.toast) for attempts in self.attempts.values() for attempt in attempts)


@dataclass(frozen=True)
class Books:
    """What the bot has on file of one game."""

    record: Record
    seats: dict[int, int]  # by user
    counted: dict[int, int]  # how many games each user's stats hold; each has played only this one
    rated: dict[int, int]  # likewise their ratings; empty for an unrated game


async def books_of(reader: Reader, game_id: int) -> Books | None:
    """None unless the game is on file as finished."""
    archive = Archive(reader, GAMES)
    entry = await archive.get(game_id)
    if entry is None or entry.status != "finished":
        return None
    seats = {player.user: seat for seat, player in enumerate(entry.players) if player.user}
    name, counted, rated = entry.game.name, {}, {}
    for user in seats:
        counted[user] = len((await results.career(reader, user, entry.chat, name, entry.mode)).places)
        if entry.mode == "online":
            rated[user] = len(await ratings.over_time(reader, user, name, entry.chat))
    return Books(await archive.record(entry), seats, counted, rated)


def breaches(testimony: Testimony, books: Books | None) -> Iterator[str]:
    if books is None or not testimony.saw_the_end:
        yield "\n".join(["stuck: the game did not finish", *testimony.last_seen])
        return
    if "differs" in books.record.replay().report:
        yield "the record does not add up to the score"
    if any(tap.answer and tap.answer.text.startswith("✓") for tap in testimony.forgeries):
        yield "forged: a move was made with someone else's button"
    if any(s.panel_of and (s.panel_of != testimony.game_id or s.viewer < 0) for s in testimony.sightings):
        yield "leaked: a panel reached the wrong chat"
    for user, seat in books.seats.items():
        ratings_due = (
            (0, 1) if testimony.left_at else (1,)
        )  # a game mostly played by the computer is not rated
        if books.counted[user] != 1 or books.rated.get(user, 1) not in ratings_due:
            yield f"miscounted: the stats of seat {seat} do not hold the game once"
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
        self._turns: dict[int, float] = {}  # when each was first tapped for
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
            if attempt.toast and attempt.code in TRUMP_CALLS:
                if self._deal.trump != TRUMP_CALLS[attempt.code]:
                    yield f"lost: {attempt.code} was acknowledged"
            elif attempt.toast:
                move = _in_order(attempt.toast[1:]) if attempt.code == "confirm" else attempt.code
                recorded[move] -= 1
                if recorded[move] < 0:
                    yield f"lost: {move} was acknowledged more often than the record has it"

    def repeated(self) -> Iterator[str]:
        if self._left_at == math.inf and len(self._moves) > len(self._turns):
            yield f"repeated: {len(self._moves)} moves came of taps for {len(self._turns)} turns"

    def leaked(self) -> Iterator[str]:
        """A card is hidden until its holder taps for the move that shows it. A discard stays hidden."""
        hidden_until = dict.fromkeys(self._discards, math.inf)
        tapped = iter(self._turns.values())
        for _, cards in self._moves:
            hidden_until |= dict.fromkeys(cards, min(next(tapped, math.inf), self._left_at))
        for card, until in hidden_until.items():
            if any(card in seen.cards and seen.time < until for seen in self._seen_by_others):
                yield f"leaked: {card} was shown to others"


def _in_order(placement: str) -> str:
    return " / ".join(" ".join(sorted(row)) for row in read_placement(placement).rows)
