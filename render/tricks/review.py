"""A finished deal with every hand face up, one trick at a time."""

from collections.abc import Sequence
from math import ceil

from engine.cards import REAL_JOKERS, SUITS, Card, rank_of, read_card, suit_of
from engine.tricks.record import Written
from engine.tricks.rules import Row, TrickRules
from engine.tricks.trick import Play, Trick
from locales import Words, signed
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import TALL, Deck, card_box, draw_halo
from render.names import Name, SeatNames
from render.tricks import marks

_MARGIN = 8
_IN_A_ROW = 9
_BESIDE_THE_NAME = 6  # a hand no larger than this shares a line with its owner's name
_NAME_WIDTH, _NAME_HEIGHT = 98, 22
_TRICK_WIDTH = 58
_FOOTER = 28


def draw_review(
    written: Written,
    row: Row,
    number: int,
    trick: int,
    rules: TrickRules,
    names: tuple[Name, ...],
    t: Words,
    four_colour: bool = False,
) -> bytes:
    """The deal at a trick counted from 1, or as dealt at 0."""
    if not written.hands or not written.plays:
        raise ValueError("only a deal recorded with its hands and plays can be reviewed")
    hands = [[read_card(card) for card in hand] for hand in written.hands]
    so_far = recorded_tricks(hands, written.plays, row)[: max(trick, 0)]
    played = {play.card for each in so_far for play in each.plays}
    roster, deck, players = SeatNames(names, t), Deck(t, four_colour, rules.laws.jokers), len(hands)

    beside = row.cards <= _BESIDE_THE_NAME
    left = _MARGIN + 5 + _NAME_WIDTH * beside
    pitch = min(39, (WIDTH - _MARGIN - _TRICK_WIDTH * bool(so_far) - 5 - left) / min(row.cards, _IN_A_ROW))
    hand_height = ceil(row.cards / _IN_A_ROW) * (pitch * TALL)
    height = max(54, hand_height + 5 + _NAME_HEIGHT * (not beside))
    top, gap = marks.HEADER + 2, 5
    canvas = Canvas.plain(top + (height + gap) * players + _FOOTER, palette.NIGHT)
    marks.draw_heading(canvas, t, t("picture-deal", number=number), row.cards, row.kind)
    marks.draw_trump_words(canvas, t, marks.trump_words(t, written.trump))
    marks.draw_suit(canvas, deck, written.trump, WIDTH - 28, 29, 36)

    panels = [
        Box(_MARGIN, top + (height + gap) * seat, WIDTH - 2 * _MARGIN, height) for seat in range(players)
    ]
    for seat, panel in enumerate(panels):
        canvas.box(panel, palette.FELT, 8)
        taken = sum(each.winner == seat for each in so_far) if so_far else None
        _draw_owner(canvas, roster, row, seat, taken, panel, beside)
        first = panel.y - hand_height / 2 + (0 if beside else _NAME_HEIGHT / 2)
        for index, card in enumerate(sorted(hands[seat], key=lambda card: _order(card, deck))):
            line, place = divmod(index, _IN_A_ROW)
            box = card_box(left + pitch * (place + 0.5), first + pitch * TALL * (line + 0.5), pitch - 4)
            deck.draw(canvas, card, box, dim=card in played)
            if so_far and any(play.card == card for play in so_far[-1].plays):
                draw_halo(canvas, box.grown(-1))
    if so_far:
        _draw_trick(canvas, deck, so_far[-1], panels)
    stage = t("picture-trick-of", number=len(so_far), tricks=row.cards) if so_far else t("picture-as-dealt")
    canvas.text(stage, WIDTH / 2, panels[-1].bottom + 16, 13, palette.CHALK, bold=True, align="centre")
    return canvas.jpeg()


def recorded_tricks(hands: Sequence[Sequence[Card]], plays: Sequence[str], row: Row) -> list[Trick]:
    """The tricks as they fell, whatever the rules say today: a winner leads the next one."""
    players, holder = len(hands), {card: seat for seat, hand in enumerate(hands) for card in hand}
    rounds = [
        tuple(map(Play.read, plays[start : start + players])) for start in range(0, len(plays), players)
    ]
    leaders = [holder[cards[0].card] for cards in rounds]
    winners = leaders[1:]
    winners.append(next(seat for seat in range(players) if row.taken[seat] > winners.count(seat)))
    return [Trick(*trick) for trick in zip(leaders, rounds, winners, strict=True)]


def _order(card: Card, deck: Deck) -> tuple[int, int]:
    return (-1, 0) if card in deck.jokers + REAL_JOKERS else (SUITS.index(suit_of(card)), -rank_of(card))


def _draw_owner(
    canvas: Canvas, roster: SeatNames, row: Row, seat: int, taken: int | None, panel: Box, beside: bool
) -> None:
    t, left, bid = roster.t, panel.left + 8, row.bid(seat)
    words = marks.bid_words(t, bid) if taken is None else marks.tricks_words(t, bid, taken)
    y = panel.y - 14 if beside else panel.top + 13
    name = roster.draw(canvas, seat, left, y, 13.5, palette.CHALK, width=_NAME_WIDTH - 6 if beside else 126)
    x, y = (left, panel.y + 1) if beside else (name.right + 8, y)
    tricks = canvas.text(words, x, y, 12, palette.MIST, width=_NAME_WIDTH - 6)
    x, y = (left, panel.y + 16) if beside else (tricks.right + 8 * bool(words), y)
    points = canvas.text(signed(row.points[seat]), x, y, 12, palette.on_felt(row.points[seat]), bold=True)
    if row.is_blind(seat):
        marks.draw_blind(canvas, t, panel.left + 36, panel.top)
    if seat == row.dealer:
        x, end = points.right + 5, left + _NAME_WIDTH - 4 if beside else panel.right - _TRICK_WIDTH
        canvas.tag(t("picture-dealer"), x, y, palette.SILVER, size=9.5, align="left", room=end - x)


def _draw_trick(canvas: Canvas, deck: Deck, trick: Trick, panels: Sequence[Box]) -> None:
    """The trick in a column of its own, each card at the end of its owner's line."""
    left, top = panels[0].right - _TRICK_WIDTH, panels[0].top
    canvas.box(Box(left, top, _TRICK_WIDTH, panels[-1].bottom - top), palette.FELT_LIT, 8)
    for index, play in enumerate(trick.plays):
        seat = (trick.leader + index) % len(panels)
        box = card_box(left + _TRICK_WIDTH / 2, panels[seat].y, min(42, (panels[seat].height - 12) / TALL))
        marks.draw_play(canvas, deck, play, box, led=index == 0, won=seat == trick.winner)
