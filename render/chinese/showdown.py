"""The showdown: every row by name, and each pair's points taken apart so that they can be checked."""

from engine.chinese.board import BOTTOM, MIDDLE, ROWS, TOP
from engine.chinese.hands import Hand
from engine.chinese.rules import Foul, Rules
from engine.chinese.showdown import SPECIAL_POINTS, Duel, Showdown, Verdict
from locales import Words, signed
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.cards import TALL, Deck, card_box
from render.chinese.layout import GAP, HALF, HEADER, MARGIN, PADDING, draw_heading, in_pairs
from render.names import Name, SeatNames

_NAME = 27
_PITCH = (HALF - 2 * PADDING) / 5
_ROW = _PITCH * TALL + 16
_FATE = 21
_DUEL_HEADS = 28
_COLUMNS = {"top": 166, "middle": 197, "bottom": 229, "bonus": 268, "royalties": 309, "total": 349}
_AT_FAULT: dict[Foul | None, tuple[int, ...]] = {
    None: (),
    "top_over_middle": (TOP, MIDDLE),
    "middle_over_bottom": (MIDDLE, BOTTOM),
    "top_over_bottom": (TOP, BOTTOM),
    "middle_not_low": (MIDDLE,),
}


def draw_showdown(
    showdown: Showdown, rules: Rules, names: tuple[Name, ...], t: Words, four_colour: bool = False
) -> bytes:
    roster, deck, verdicts = SeatNames(names, t), Deck(t, four_colour), showdown.verdicts
    fates = any(verdict.foul or verdict.special or verdict.next_fantasy for verdict in verdicts)
    boxes = in_pairs(len(verdicts), HEADER, _NAME + len(ROWS) * _ROW + 3 + _FATE * fates)
    pitch = 22 if len(verdicts) > 3 else 26
    height = _DUEL_HEADS + pitch * len(showdown.duels) + 4
    account = Box(MARGIN, boxes[-1].bottom + GAP, WIDTH - 2 * MARGIN, height)
    canvas = Canvas.plain(account.bottom + MARGIN, palette.NIGHT)
    draw_heading(canvas, t, t("picture-showdown", number=showdown.number), rules)
    for seat, box in enumerate(boxes):
        _draw_player(canvas, showdown, roster, seat, box)
        for row in range(len(ROWS)):
            line = Box(box.left + PADDING, box.top + _NAME + _ROW * row, box.width - 2 * PADDING, _ROW)
            _draw_row(canvas, showdown, rules, deck, seat, row, line)
        _draw_fate(canvas, t, verdicts[seat], Box(box.left + 3, box.bottom - _FATE, box.width - 6, _FATE - 3))

    canvas.box(account, palette.PAPER, 9)
    for column, x in _COLUMNS.items():
        key = "more-rows" if column == "bonus" and rules.scoring == "2-4" else column
        for storey, word in enumerate(reversed(t(f"picture-duel-{key}").split())):
            y = account.top + _DUEL_HEADS - 8 - 11 * storey
            canvas.text(word, x, y, 10, palette.PENCIL, align="centre", width=40)
    for index, duel in enumerate(showdown.duels):
        line = Box(account.left, account.top + _DUEL_HEADS + pitch * index, account.width, pitch)
        _draw_duel(canvas, showdown, roster, duel, line)
    return canvas.jpeg()


def hand_words(t: Words, hand: Hand, low: bool = False) -> str:
    """`Pair of queens`, `Two pair, K and 9`; a low is told by its two highest cards."""
    if low:
        return f"{t('hand-low')} {t.rank(hand.ranks[0])}-{t.rank(hand.ranks[1])}"
    first, last = hand.named_for[0], hand.named_for[-1]
    several = t("picture-several", rank=f"r{first}")
    name = t(f"hand-{hand.category}")
    return t(
        "picture-hand-name",
        category=hand.category,
        name=name,
        several=several,
        rank=t.rank(first),
        second=t.rank(last),
    )


def _draw_player(canvas: Canvas, showdown: Showdown, roster: SeatNames, seat: int, box: Box) -> None:
    t, points, foul = roster.t, showdown.points[seat], showdown.verdicts[seat].foul
    canvas.box(box, palette.PLATE if foul else palette.FELT, 9)
    if foul:
        canvas.box(box, palette.WINE, 9, stroke=1.5)
    roster.draw(canvas, seat, box.left + 8, box.top + 15, 14, palette.CHALK, width=box.width - 16)
    if cards := showdown.fantasy[seat]:
        words = t("picture-fantasy", cards=cards)
        canvas.tag(words, box.right - 6, box.top - 1, palette.VIOLET, palette.CHALK, size=9.5, align="right")
    # The top row leaves room for the deal's points.
    x, y, colour = box.right - PADDING - _PITCH, box.top + _NAME + _PITCH * TALL / 2, palette.on_felt(points)
    canvas.text(signed(points), x, y, 26, colour, bold=True, align="centre", width=2 * _PITCH - 6)
    if foul:
        canvas.tag(t("picture-foul"), box.left + 6, box.top - 1, palette.CORAL, size=9.5, align="left")


def _draw_row(
    canvas: Canvas, showdown: Showdown, rules: Rules, deck: Deck, seat: int, row: int, box: Box
) -> None:
    verdict = showdown.verdicts[seat]
    hand = verdict.hands[row]
    for place, card in enumerate(verdict.in_order.rows[row]):
        x, y = box.left + _PITCH * (place + 0.5), box.top + _PITCH * TALL / 2
        deck.draw(canvas, card, card_box(x, y, _PITCH * 0.91))
    y, left, right = box.bottom - 8.5, box.left + 2, box.right - 2
    if royalty := verdict.royalties[row]:
        right = canvas.tag(signed(royalty), right, y, palette.GOLD, align="right").left - 3
    best = all(duel.rows[row] == seat for duel in showdown.duels if seat in duel.seats)
    if best:
        canvas.sign("crown", left + 5.5, y - 0.5, 11, palette.GOLD)
        left += 15
    at_fault = row in _AT_FAULT[verdict.foul]
    low = rules.is_low(row, verdict.board.strengths[row])
    colour = palette.CORAL if at_fault else palette.GOLD if best else palette.MIST
    canvas.text(hand_words(deck.t, hand, low), left, y, 12, colour, bold=best or at_fault, width=right - left)


def _draw_fate(canvas: Canvas, t: Words, verdict: Verdict, box: Box) -> None:
    if verdict.foul:
        words, fill = t(f"foul-{verdict.foul}"), palette.WINE
    elif verdict.next_fantasy:
        words, fill = t("picture-to-fantasy", cards=verdict.next_fantasy), palette.VIOLET
    elif verdict.special:
        words, fill = f"{t(f'special-{verdict.special}')} +{SPECIAL_POINTS[verdict.special]}", palette.VIOLET
    else:
        return
    canvas.box(box, fill, 6)
    canvas.text(
        words, box.x, box.y, 11, palette.CHALK, bold=not verdict.foul, align="centre", width=box.width - 4
    )


def _draw_duel(canvas: Canvas, showdown: Showdown, roster: SeatNames, duel: Duel, box: Box) -> None:
    """One pair, from the side of whoever won."""
    side = 1 if duel.points >= 0 else -1
    winner, loser = duel.seats[::side]
    t, verdicts = roster.t, showdown.verdicts
    canvas.box(Box(box.left + 6, box.top, box.width - 12, 0.8), palette.RULING)
    name = roster.draw(canvas, winner, box.left + 8, box.y, 12, palette.INK, width=58)
    canvas.sign(
        "next" if duel.points else "disc", name.right + 7, box.y, 7 if duel.points else 4, palette.PENCIL
    )
    roster.draw(canvas, loser, name.right + 14, box.y, 12, palette.PENCIL, width=58)
    total = signed(abs(duel.points))
    canvas.text(total, _COLUMNS["total"], box.y, 15, palette.INK, bold=True, align="centre", width=40)

    specials = [t(f"special-{special}") for seat in (winner, loser) if (special := verdicts[seat].special)]
    if specials or (verdicts[winner].foul and verdicts[loser].foul):
        words = (" > " if duel.points else " = ").join(specials) or t("picture-both-foul")
        canvas.text(words, _COLUMNS["bottom"] + 6, box.y, 12, palette.VIOLET, align="centre", width=170)
        return
    rows = [side * points for points in duel.row_points]
    for x, points in zip(_COLUMNS.values(), [*rows, side * duel.bonus, side * duel.royalties], strict=False):
        text = signed(points) if points else "=" if x <= _COLUMNS["bottom"] else "·"
        canvas.text(text, x, box.y, 13, palette.on_paper(points), bold=True, align="centre")
