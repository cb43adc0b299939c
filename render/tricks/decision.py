"""A decision under review: the table as a seat saw it, over that seat's hand and the two moves."""

from engine.cards import SUITS, Card, Suit, rank_of, suit_of
from engine.game import LOOK, Move
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.trick import Play
from engine.tricks.views import SeatView
from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import Deck, card_box, draw_back, draw_halo
from render.names import Name, SeatNames
from render.tricks import marks
from render.tricks.strip import strip

_CARD = 33
_IN_A_ROW = 9
_PITCH, _ROW = 38, 66
_FOREHEADS_IN_A_ROW, _FOREHEAD_PITCH = 5, 68  # each has a name under it
_MOVES = 28
_COLOURS = {"played": palette.CORAL, "better": palette.MINT}


def draw_decision(
    view: SeatView, played: Move, better: Move, names: tuple[Name, ...], t: Words, four_colour: bool = False
) -> bytes:
    deck, cloth = Deck(t, four_colour, view.public.rules.laws.jokers), view.public.cloth
    moves = {"played": played, "better": better}
    plays = {which: Play.read(move) for which, move in moves.items() if cloth.phase == "playing"}
    marked = {play.card: which for which, play in plays.items()}
    marks_say_all = len(marked) == len(moves) and not any(card in deck.jokers for card in marked)
    cards = _cards(view, deck)
    rows = -(-len(cards) // (_FOREHEADS_IN_A_ROW if view.foreheads else _IN_A_ROW))
    height = rows * _ROW + 19
    spare = height + 5 + (0 if marks_say_all else _MOVES)
    canvas, top = strip(view.public, names, t, four_colour, spare, is_decision=True)
    canvas.box(Box(5, top, WIDTH - 10, height), palette.FELT, 7)
    title = t("picture-foreheads" if view.foreheads else "picture-your-cards")
    canvas.text(title, WIDTH / 2, top + 11, 12, palette.MIST, align="centre")
    legal = {Play.read(move).card for move in view.legal} if plays else set(cards)
    boxes = _boxes(len(cards), rows, top, _FOREHEAD_PITCH if view.foreheads else _PITCH)
    for card, box in zip(cards, boxes, strict=True):
        if card is None:
            draw_back(canvas, box)
            continue
        deck.draw(canvas, card, box, dim=card not in legal)
        if view.foreheads:
            seat, width = view.foreheads.index(card), _FOREHEAD_PITCH - 4
            SeatNames(names, t).draw(
                canvas, seat, box.x, box.bottom + 9, 12, palette.CHALK, width=width, align="centre"
            )
        elif card in marked and len(marked) > 1:  # or only a joker's call differs
            draw_halo(canvas, box, _COLOURS[marked[card]])
            canvas.tag(t(f"picture-{marked[card]}"), box.x, box.bottom + 7, _COLOURS[marked[card]], size=9.5)
    if not marks_say_all:
        _draw_moves(canvas, view, moves, t, top + height + _MOVES / 2 + 2)
    return canvas.jpeg()


def _cards(view: SeatView, deck: Deck) -> list[Card | None]:
    """None is face down."""

    def place(card: Card) -> tuple[int, int]:
        return (-1, 0) if card in deck.jokers else (SUITS.index(suit_of(card)), rank_of(card))

    seen: list[Card | None] = [*filter(None, view.foreheads), *sorted(view.hand, key=place)]
    return seen or [None] * min(view.public.cloth.cards, _IN_A_ROW)


def _boxes(count: int, rows: int, top: float, pitch: float) -> list[Box]:
    across, boxes = -(-count // rows), []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        boxes.append(card_box(WIDTH / 2 + (column - (in_row - 1) / 2) * pitch, top + 47 + row * _ROW, _CARD))
    return boxes


def _draw_moves(canvas: Canvas, view: SeatView, moves: dict[str, Move], t: Words, y: float) -> None:
    said = {which: _move_words(view, move, t) for which, move in moves.items()}
    texts = {which: f"{t(f'picture-{which}')}: {words}" for which, (words, _) in said.items()}
    longest = max(canvas.length(text, 13, bold=True) + 26 for text in texts.values())
    size = min(13, 13 * (WIDTH / 2 - 8) / longest)
    for which, (_, suit) in said.items():
        x = WIDTH * (0.25 if which == "played" else 0.75)
        canvas.tag(texts[which], x, y, _COLOURS[which], size=size, sign=suit)


def _move_words(view: SeatView, move: Move, t: Words) -> tuple[str, Suit | None]:
    """And the suit that follows them."""
    if move == LOOK:
        return t("page-look"), None
    if move in TRUMP_CALLS:
        suit = TRUMP_CALLS[move]
        return t(f"suit-{suit}" if suit else "page-no-trump"), suit
    if move.isdigit():
        return marks.bid_words(t, int(move)) + f" {t('blind')}" * view.is_face_down, None
    play = Play.read(move)
    if play.call is None:
        return t.rank(play.card), suit_of(play.card)
    if play.call == "as" and play.named:
        return t("picture-call-as", rank=t.rank(play.named)), suit_of(play.named)
    return t(f"picture-call-{play.call}"), play.named
