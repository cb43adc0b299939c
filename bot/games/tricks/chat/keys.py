"""A hand as a keyboard. A key's code is its move, or `?` and a draft: the joker whose question is open."""

from bot.core.errors import StaleButtonError
from bot.features.archive.chat.audience import Audience
from bot.features.tables.chat.game import Draft, Key
from bot.telegram.rows import in_rows
from engine.cards import REAL_JOKERS, SUITS, Card, suit_of
from engine.errors import RuleError
from engine.game import LOOK, Move
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.trick import Play
from engine.tricks.views import SeatView

_ASK = "?"
_PLAYED = "-"
_PLAYABLE = "•"  # old clients ignore a button's style
_ARROWS = {"high": "▲", "low": "▼"}
# Labels stay whole on a narrow phone.
_CARDS_IN_A_ROW = 5
_DIGITS_IN_A_ROW = 7


def keyboard(view: SeatView, draft: str, audience: Audience) -> list[list[Key]]:
    phase, legal = view.public.cloth.phase, view.legal
    if draft and legal:
        return [*_joker_question(legal, draft, audience), [Key(audience.t("back"), _ASK)]]
    cards = hand(view, audience, playable={move[:2] for move in legal} if phase == "playing" else set())
    if legal and phase == "naming":
        calls = [Key(audience.suit(suit), move, True) for move, suit in TRUMP_CALLS.items() if suit]
        return [*cards, calls, [Key(audience.t("trump-none"), "trump:none", True)]]
    if legal and phase == "bidding":
        return [*cards, *_bids(view, audience)]
    return cards


def press(view: SeatView, code: str) -> Move | Draft:
    phase = view.public.cloth.phase
    if code == _PLAYED:
        raise RuleError("already-played")
    if phase == "bidding" and not code.isdigit():
        raise RuleError("bid-first")
    if phase != "playing" or not code.startswith(_ASK):
        return code
    draft = code.removeprefix(_ASK)
    if draft and draft not in _questions(view.legal):
        raise StaleButtonError
    return Draft(draft)


def hand(view: SeatView, audience: Audience, playable: set[Card]) -> list[list[Key]]:
    """A played card leaves a gap, so that no key moves."""
    if view.is_face_down:
        return [[Key(audience.t("look"), f"{LOOK}:{view.public.number}", is_move=bool(view.legal))]]
    laws = view.public.rules.laws

    def key(card: Card) -> Key:
        if card not in view.hand:
            return Key("·", _PLAYED)
        face, code = audience.card(card), card
        if card in laws.jokers:
            # Its printed suit matters only where it may be played at face value.
            face = "🃏" + (
                audience.suit(suit_of(card)) if laws.face_value and card not in REAL_JOKERS else ""
            )
            code = _ASK + card
        return Key(_PLAYABLE * (card in playable) + face, code, card in playable)

    cards = view.public.in_order((*view.hand, *view.played)) if view.hand else []
    return in_rows(map(key, cards), _CARDS_IN_A_ROW)


def _bids(view: SeatView, audience: Audience) -> list[list[Key]]:
    bids, legal = [str(bid) for bid in range(view.public.cloth.cards + 1)], view.legal
    is_roomy = len(bids) <= 2 * _CARDS_IN_A_ROW

    def key(bid: Move) -> Key:
        if bid not in legal:
            return Key("✕", bid)
        return Key(audience.t("bid-pass") if bid == "0" and is_roomy else bid, bid, True)

    return in_rows(map(key, bids), _CARDS_IN_A_ROW if is_roomy else _DIGITS_IN_A_ROW)


def _questions(legal: list[Move]) -> set[str]:
    """A joker (`7S`); which suit it is to stand for (`7S:as`); and which card of that suit (`7S:as:H`)."""
    asked = set()
    for play in (Play.read(move) for move in legal if ":" in move):
        asked.add(play.card)
        if play.call == "as" and play.named:
            asked |= {f"{play.card}:as", f"{play.card}:as:{suit_of(play.named)}"}
    return asked


def _joker_question(legal: list[Move], draft: str, audience: Audience) -> list[list[Key]]:
    t, (joker, *steps) = audience.t, draft.split(":")
    plays = [Play.read(move) for move in legal if move[:2] == joker]
    declared = {play.named: play for play in plays if play.call == "as" and play.named}
    if steps == ["as"]:
        suits = [suit for suit in SUITS if suit in map(suit_of, declared)]
        return [[Key(audience.suit(suit), f"{_ASK}{draft}:{suit}", True) for suit in suits]]
    if steps:
        cards = (card for card in declared if suit_of(card) == steps[-1])
        return in_rows(
            (Key(audience.card(card), str(declared[card]), True) for card in cards), _CARDS_IN_A_ROW
        )

    def call(play: Play, arrow: str) -> Key:
        return Key(
            arrow + (audience.suit(play.named) if play.named else f" {t(f'joker-{play.call}')}"),
            str(play),
            True,
        )

    rows = [[call(play, arrow) for play in plays if play.call == which] for which, arrow in _ARROWS.items()]
    others = [Key(t("joker-face", card=audience.card(joker)), joker, True)] if Play(joker) in plays else []
    others += [Key(t("joker-as"), f"{_ASK}{joker}:as", True)] if declared else []
    return [*rows, others]
