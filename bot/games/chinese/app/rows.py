"""A board's rows, named as they form."""

import re
from functools import lru_cache

from bot.features.tables.app.game import View
from engine.cards import Card
from engine.chinese.board import MIDDLE, Board
from engine.chinese.hands import Hand
from engine.chinese.rules import Rules
from locales import Words
from render.chinese.showdown import hand_words


class RowView(View):
    cards: list[Card]
    room: int
    name: str  # empty while it is nothing yet
    royalty: int  # what it earns, unless the board fouls


@lru_cache(maxsize=1024)
def _name(t: Words, hand: Hand, is_low: bool) -> str:
    """A line never breaks before a lone rank, or among the ranks that follow a comma."""
    kind, comma, ranks = hand_words(t, hand, is_low).partition(", ")
    return re.sub(r" (?=\w\w?$)", "\u00a0", kind) + comma + ranks.replace(" ", "\u00a0")


def row_views(board: Board, rules: Rules, t: Words) -> list[RowView]:
    views = []
    for row, (cards, room, value) in enumerate(zip(board.rows, board.room, board.strengths, strict=True)):
        hand, wants_low = Hand.of(value), rules.low_middle and row == MIDDLE
        is_low = rules.is_low(row, value) and len(cards) > 1
        is_named = is_low or not room or hand.category != "high_card"
        views.append(
            RowView(
                cards=list(cards),
                room=room,
                name=_name(t, hand, is_low) if is_named else "",
                royalty=0 if wants_low and room else rules.royalty(row, value),
            )
        )
    return views
