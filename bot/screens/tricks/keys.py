"""A hand as a keyboard. A key's code is its move, or `?` and a draft: the joker whose question is open."""

from itertools import groupby

from bot.screens.audience import Audience
from bot.screens.game import Draft, Key
from bot.screens.tricks import texts
from bot.support.errors import StaleButtonError
from bot.support.rows import in_rows
from engine.cards import SUITS, Card, rank_of, suit_of
from engine.errors import RuleError
from engine.game import Move
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

_ASK = "?"
_WIDEST_ROW = 6  # labels stay whole on a narrow phone
_PLAYABLE = "•"  # old clients ignore a button's style


def keyboard(view: SeatView, draft: str, audience: Audience) -> list[list[Key]]:
    cloth, legal = view.public.cloth, view.legal
    if draft and legal:
        return [*_joker_question(legal, draft, audience), [Key(audience.t("back"), _ASK)]]
    hand = _hand(view, {move[:2] for move in legal} if cloth.phase == "playing" else set(), audience)
    if legal and cloth.phase == "naming":
        calls = [Key(audience.suit(suit), move, True) for move, suit in TRUMP_CALLS.items() if suit]
        return [*hand, calls, [Key(audience.t("trump-none"), "trump:none", True)]]
    if legal and cloth.phase == "bidding":
        labels = {str(bid): str(bid) if bid else audience.t("bid-pass") for bid in range(cloth.cards + 1)}
        bids = [Key(label if bid in legal else "✕", bid, bid in legal) for bid, label in labels.items()]
        return [*hand, *in_rows(bids, _WIDEST_ROW)]
    return hand


def press(view: SeatView, code: str) -> Move | Draft:
    phase = view.public.cloth.phase
    if phase == "bidding" and not code.isdigit():
        raise RuleError("bid-first")
    if phase != "playing" or not code.startswith(_ASK):
        return code
    draft = code.removeprefix(_ASK)
    if draft and not any(move.startswith(f"{draft}:") and move[2:3] == ":" for move in view.legal):
        raise StaleButtonError
    return Draft(draft)


def _hand(view: SeatView, playable: set[Card], audience: Audience) -> list[list[Key]]:
    """Jokers, trumps, then the other suits, high cards first; a row a suit once one row will not do."""
    jokers, trump = view.public.rules.laws.jokers, view.public.cloth.trump

    def group(card: Card) -> int:
        return -2 if card in jokers else -1 if suit_of(card) == trump else SUITS.index(suit_of(card))

    def key(card: Card) -> Key:
        label = _PLAYABLE * (card in playable) + texts.card(view.public, card, audience)
        return Key(label, _ASK * (card in jokers) + card, card in playable)

    cards = sorted(view.hand, key=lambda card: (group(card), 0 if card in jokers else -rank_of(card), card))
    if len(cards) < _WIDEST_ROW - 1:
        return [[key(card) for card in cards]]
    return [row for _, suit in groupby(cards, group) for row in in_rows(map(key, suit), _WIDEST_ROW)]


def _joker_question(legal: list[Move], draft: str, audience: Audience) -> list[list[Key]]:
    t, joker = audience.t, draft[:2]
    plays = [Play.read(move) for move in legal if move[:2] == joker]
    declared = [Key(audience.card(p.named), str(p), True) for p in plays if p.call == "as" and p.named]
    if draft.endswith(":as"):
        return [row for _, suit in groupby(declared, lambda key: key.code[-1]) for row in in_rows(suit, 7)]
    calls = [
        Key(texts.play(p, audience).removeprefix("🃏 "), str(p), True)
        for p in plays
        if p.call in ("high", "low")
    ]
    rows = in_rows(calls, 2)
    if Play(joker) in plays:
        rows.append([Key(t("joker-face", card=audience.card(joker)), joker, True)])
    if declared:
        rows.append([Key(t("joker-as"), f"{_ASK}{joker}:as", True)])
    return rows
