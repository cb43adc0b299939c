"""The `normal` player: no search, and an instant answer."""

from collections.abc import Callable
from math import inf

from engine.game import Move
from engine.tricks.computer import blind, network, questions
from engine.tricks.computer.bids import bid_question, usual_bids
from engine.tricks.computer.masks import SUIT, laid_out
from engine.tricks.computer.odds import Odds
from engine.tricks.computer.play import choose
from engine.tricks.computer.position import Position
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.views import SeatView

_TRUMP_CALLS = {SUIT[suit]: call for call, suit in TRUMP_CALLS.items()}


def move(view: SeatView) -> Move:
    if view.is_face_down:
        prospects = blind.prospects(view)
        return max(prospects, key=prospects.__getitem__)
    cloth, position = view.public.cloth, Position.seen_in(view)
    if network.knows(position):
        return next(iter(likings(view, position)))
    match cloth.phase:
        case "naming":
            return _trump_call(view, position)
        case "bidding":
            return str(usual_bids(position, cloth, view.seat)[0])
    return position.written(int(choose(position)[0]))


def likings(view: SeatView, position: Position) -> dict[Move, float]:
    """The network's moves, best first, each with its score less the best one's."""
    cloth = view.public.cloth
    written: Callable[[int], Move]
    match cloth.phase:
        case "naming":
            question, written = questions.trump(position), _TRUMP_CALLS.__getitem__
        case "bidding":
            question, written = bid_question(position, cloth, view.seat), str
        case _:
            question, written = questions.card(position), position.written
    scores, choices = network.trained().scores(question)[:, 0].tolist(), question.choices[:, 0].tolist()
    ranked = sorted(zip(choices, scores, strict=True), key=lambda each: -each[1])
    return {written(choice): score - max(scores) for choice, score in ranked if score > -inf}


def _trump_call(view: SeatView, position: Position) -> Move:
    """The suit, or none, in which the cards on view are worth most."""
    hand = position.hands[view.seat].repeat(len(TRUMP_CALLS))
    odds = Odds(
        laid_out(hand, len(view.hand)),
        position.in_play & ~hand,
        questions.TRUMPS,
        position.left,
        position.players - 1,
    )
    return list(TRUMP_CALLS)[int(odds.kept.sum(axis=0).argmax())]
