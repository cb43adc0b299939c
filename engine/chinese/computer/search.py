"""The strong player's streets: the network's best placements, each tried on the next street's draws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from random import Random

import numpy as np

from engine.arrays import Array
from engine.chinese.board import BOARD_SIZE, Board
from engine.chinese.computer import by_eye
from engine.chinese.computer.arrays import SIZES, Choices, coded, counted, numbered, split
from engine.chinese.computer.network import FANTASY, FOUL, POINTS, Network, trained
from engine.chinese.computer.payoff import payoffs
from engine.chinese.computer.stacks import Stacks
from engine.chinese.computer.worth import fantasy_worth
from engine.chinese.rules import Rules, Street
from engine.chinese.views import SeatView
from engine.game import Advice

_SHORTLIST = 5
_MARGIN = 0.75  # points behind the network's favourite, beyond which a placement is not worth trying
_STACKS_MARGIN = 6  # the same before the last street, where stacks may make the network far wrong
_DRAWS = 256
_LAST_DRAWS = 3072  # these need no network, so they are cheap
_ROUNDS = 4  # in which the draws are tried, with a look at `hurry` before each
_RIVAL_ENDINGS = 96
_RIVAL_FANTASIES = 12


@dataclass(frozen=True)
class Foresight:
    """Weighs placements: by the network while a board is unfinished, by the score once it is full."""

    rules: Rules
    network: Network
    rivals: Sequence[Array]
    stacks: Stacks | None = None

    def weigh(self, boards: Array, hands: Array, unseen: Array) -> tuple[Choices, Array]:
        """Outlooks by board and placement, for boards at the same street. One not allowed is worth −∞."""
        before = _cards_on(boards[0])
        count = _street(self.rules, boards).placed
        choices = Choices.of(boards, hands, count)
        outlooks = np.full((*choices.allowed.shape, 3), -np.inf, np.float32)
        if before + count == BOARD_SIZE:
            full = choices.boards(*np.nonzero(choices.allowed))
            outlooks[choices.allowed] = payoffs(self.rules, full, self.rivals, self.stacks)
        else:
            foreseen = self.network.outlooks(self.rules, choices, before + count, unseen)
            if self.stacks:  # the network knows of none
                worth = fantasy_worth(self.rules, min(self.rules.fantasy_sizes, default=0))
                foreseen[:, POINTS] += self.stacks.foul_relief * foreseen[:, FOUL]
                foreseen[:, POINTS] -= self.stacks.unpaid(worth) * foreseen[:, FANTASY]
            outlooks[choices.allowed] = foreseen
        return choices, outlooks


def best_of(outlooks: Array) -> Array:
    """For each board, the outlook of its best placement."""
    best: Array = outlooks[np.arange(len(outlooks)), outlooks[..., POINTS].argmax(axis=1)]
    return best


def advise(view: SeatView, rng: Random, hurry: Callable[[], bool]) -> Advice:
    rules, dice = view.public.rules, np.random.default_rng(rng.getrandbits(64))
    to_come, ends_soon = _to_come(view), _ends_soon(view)
    sight, unseen = _foresight(view, rng, dice), numbered(view.unseen)
    choices, (outlooks,) = sight.weigh(
        coded(view.board)[None], numbered(view.hand)[None], counted(unseen)[None]
    )
    ranked = np.argsort(-outlooks[:, POINTS], kind="stable")
    boards = choices.boards(np.zeros_like(ranked), ranked)
    # Placements that differ only in suits that no longer matter give the same board.
    distinct = np.sort(np.unique(boards, axis=0, return_index=True)[1])[:_SHORTLIST]
    margin = _STACKS_MARGIN if ends_soon and sight.stacks else _MARGIN * (1 + ends_soon)
    close = distinct[outlooks[ranked[distinct], POINTS] >= outlooks[ranked[0], POINTS] - margin]
    outlooks = outlooks[ranked[close]]
    if to_come and (ends_soon or len(close) > 1):
        draws = _draws(unseen, rules.streets[-1].dealt, _LAST_DRAWS if ends_soon else _DRAWS, dice)
        rounds = np.array_split(draws, min(_ROUNDS, len(draws)))
        if tried := [_after(sight, boards[close], some, unseen) for some in rounds if not hurry()]:
            outlooks = np.concatenate(tried, axis=1).mean(axis=1)
    best = outlooks[:, POINTS].argmax()
    move = str(choices.added(ranked[close[best]], view.hand))
    fouls, fantasy = (round(100 * float(outlooks[best, chance])) for chance in (FOUL, FANTASY))
    if rules.has_fantasy:
        fantasy = min(fantasy, 100 - fouls)  # the network guesses the two apart
        return Advice(move, "board-odds", {"fouls": fouls, "fantasy": fantasy})
    return Advice(move, "board-fouls", {"fouls": fouls})


def outlooks_of(view: SeatView, placements: Sequence[Board], rng: Random) -> Array:
    """Against one opponent, by placement and by the next street's draw."""
    rules, dice = view.public.rules, np.random.default_rng(rng.getrandbits(64))
    sight, unseen = _foresight(view, rng, dice), numbered(view.unseen)
    boards = np.array([coded(view.board + added) for added in placements])
    if not _to_come(view):
        return payoffs(rules, boards, sight.rivals, sight.stacks)[:, None]
    draws = _draws(unseen, rules.streets[-1].dealt, _LAST_DRAWS if _ends_soon(view) else _DRAWS, dice)
    return _after(sight, boards, draws, unseen)


def _to_come(view: SeatView) -> int:
    """Places that this street leaves empty."""
    return BOARD_SIZE - len(view.board.cards) - view.to_place


def _ends_soon(view: SeatView) -> bool:
    return _to_come(view) <= view.public.rules.streets[-1].placed


def _foresight(view: SeatView, rng: Random, dice: np.random.Generator) -> Foresight:
    rules, rivals = view.public.rules, _rivals(view, rng, dice) if _ends_soon(view) else ()
    return Foresight(rules, trained(rules.variant), rivals, Stacks.of(view))


def _after(sight: Foresight, boards: Array, draws: Array, unseen: Array) -> Array:
    """Outlooks by board and draw. Every board meets the same draws, so luck cancels out between them."""
    hands = np.tile(draws, (len(boards), 1))
    _, outlooks = sight.weigh(boards.repeat(len(draws), axis=0), hands, counted(unseen) - counted(hands))
    return best_of(outlooks).reshape(len(boards), len(draws), -1)


def _draws(unseen: Array, size: int, most: int, dice: np.random.Generator) -> Array:
    """Every hand that the next street may bring, or a sample when there are too many."""
    if comb(len(unseen), size) <= most:
        return dice.permutation(np.array(list(combinations(unseen, size))))
    # Whole decks are dealt out, so that each card comes up equally often.
    per_deck = len(unseen) // size
    return _shuffled(unseen, most // per_deck, dice)[:, : per_deck * size].reshape(-1, size)


def _rivals(view: SeatView, rng: Random, dice: np.random.Generator) -> list[Array]:
    """For each opponent, a sample of the boards that they may end with."""
    rules, rivals = view.public.rules, []
    for seat, board in enumerate(view.public.boards):
        if board is None:
            hands = (rng.sample(view.unseen, view.public.fantasy[seat]) for _ in range(_RIVAL_FANTASIES))
            rivals.append(np.array([coded(by_eye.arrange(rules, hand, careful=True)) for hand in hands]))
        elif seat != view.seat:
            decks = _shuffled(numbered(view.unseen), _RIVAL_ENDINGS, dice)
            rivals.append(_played_out(rules, np.tile(coded(board), (len(decks), 1)), decks))
    return rivals


def _played_out(rules: Rules, boards: Array, decks: Array) -> Array:
    # A rival's last street is weighed against an empty board: it plays for royalties and no foul.
    sight = Foresight(rules, trained(rules.variant), [coded(Board())[None]])
    while _cards_on(boards[0]) < BOARD_SIZE:
        hands, decks = np.hsplit(decks, [_street(rules, boards).dealt])
        choices, outlooks = sight.weigh(boards, hands, counted(decks))
        boards = choices.boards(np.arange(len(boards)), outlooks[..., POINTS].argmax(axis=1))
    return boards


def _shuffled(cards: Array, times: int, dice: np.random.Generator) -> Array:
    return dice.permuted(np.tile(cards, (times, 1)), axis=1)


def _street(rules: Rules, boards: Array) -> Street:
    return rules.streets[-1 if _cards_on(boards[0]) else 0]  # all but the first are alike


def _cards_on(board: Array) -> int:
    return int(SIZES[split(board)[0]].sum())
