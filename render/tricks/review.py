"""A finished deal with every hand face up, at any point of its play."""

from collections.abc import Sequence
from math import ceil

from engine.cards import REAL_JOKERS, SUITS, Card, rank_of, suit_of
from engine.tricks.deal import Cloth
from engine.tricks.rules import TrickRules
from engine.tricks.trick import Trick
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
    cloth: Cloth,
    hands: Sequence[Sequence[Card]],
    points: Sequence[int] | None,
    number: int,
    stage: str,
    rules: TrickRules,
    names: tuple[Name, ...],
    t: Words,
    four_colour: bool = False,
) -> bytes:
    """`hands` are as dealt, and `stage` says in words how far the deal has come."""
    trick = cloth.trick_on_show
    played = {play.card for each in (*cloth.tricks, trick) for play in each.plays}
    roster, deck, players = SeatNames(names, t), Deck(t, four_colour, rules.laws.jokers), len(hands)

    beside = cloth.cards <= _BESIDE_THE_NAME
    left = _MARGIN + 5 + _NAME_WIDTH * beside
    pitch = min(39, (WIDTH - _MARGIN - _TRICK_WIDTH * bool(played) - 5 - left) / min(cloth.cards, _IN_A_ROW))
    hand_height = ceil(cloth.cards / _IN_A_ROW) * (pitch * TALL)
    height = max(54, hand_height + 5 + _NAME_HEIGHT * (not beside))
    top, gap = marks.HEADER + 2, 5
    canvas = Canvas.plain(top + (height + gap) * players + _FOOTER, palette.NIGHT)
    marks.draw_heading(canvas, t, t("picture-deal", number=number), cloth.cards, cloth.kind)
    trump = t("picture-trump-naming") if cloth.naming else marks.trump_words(t, cloth.trump)
    marks.draw_trump_words(canvas, t, trump)
    if not cloth.naming:
        marks.draw_suit(canvas, deck, cloth.trump, WIDTH - 28, 29, 36)

    panels = [
        Box(_MARGIN, top + (height + gap) * seat, WIDTH - 2 * _MARGIN, height) for seat in range(players)
    ]
    for seat, panel in enumerate(panels):
        canvas.box(panel, palette.FELT, 8)
        _draw_owner(canvas, roster, cloth, seat, points[seat] if points else None, panel, beside)
        first = panel.y - hand_height / 2 + (0 if beside else _NAME_HEIGHT / 2)
        for index, card in enumerate(in_order(hands[seat], deck.jokers)):
            line, place = divmod(index, _IN_A_ROW)
            box = card_box(left + pitch * (place + 0.5), first + pitch * TALL * (line + 0.5), pitch - 4)
            deck.draw(canvas, card, box, dim=card in played)
            if any(play.card == card for play in trick.plays):
                draw_halo(canvas, box.grown(-1))
    if played:
        _draw_trick(canvas, deck, trick, panels)
    canvas.text(stage, WIDTH / 2, panels[-1].bottom + 16, 13, palette.CHALK, bold=True, align="centre")
    return canvas.jpeg()


def in_order(hand: Sequence[Card], jokers: Sequence[Card]) -> list[Card]:
    """Whatever the trump, so that no card moves when it is named."""

    def place(card: Card) -> tuple[int, int]:
        return (-1, 0) if card in (*jokers, *REAL_JOKERS) else (SUITS.index(suit_of(card)), -rank_of(card))

    return sorted(hand, key=place)


def _draw_owner(
    canvas: Canvas, roster: SeatNames, cloth: Cloth, seat: int, points: int | None, panel: Box, beside: bool
) -> None:
    t, left = roster.t, panel.left + 8
    words = marks.standing_words(t, cloth, seat)
    y = panel.y - 14 if beside else panel.top + 13
    name = roster.draw(canvas, seat, left, y, 13.5, palette.CHALK, width=_NAME_WIDTH - 6 if beside else 126)
    x, y = (left, panel.y + 1) if beside else (name.right + 8, y)
    tricks = canvas.text(words, x, y, 12, palette.MIST, width=_NAME_WIDTH - 6)
    x, y = (left, panel.y + 16) if beside else (tricks.right + 8 * bool(words), y)
    if points is not None:
        x = canvas.text(signed(points), x, y, 12, palette.on_felt(points), bold=True).right + 5
    if seat in cloth.blind:
        marks.draw_blind(canvas, t, panel.left + 36, panel.top)
    if seat == cloth.dealer:
        end = left + _NAME_WIDTH - 4 if beside else panel.right - _TRICK_WIDTH
        canvas.tag(t("picture-dealer"), x, y, palette.SILVER, size=9.5, align="left", room=end - x)


def _draw_trick(canvas: Canvas, deck: Deck, trick: Trick, panels: Sequence[Box]) -> None:
    """The trick in a column of its own, each card at the end of its owner's line."""
    left, top = panels[0].right - _TRICK_WIDTH, panels[0].top
    canvas.box(Box(left, top, _TRICK_WIDTH, panels[-1].bottom - top), palette.FELT_LIT, 8)
    for index, play in enumerate(trick.plays):
        seat = (trick.leader + index) % len(panels)
        box = card_box(left + _TRICK_WIDTH / 2, panels[seat].y, min(42, (panels[seat].height - 12) / TALL))
        marks.draw_play(canvas, deck, play, box, led=index == 0, won=seat == trick.winner)
