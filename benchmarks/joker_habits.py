"""Whether two habits of Joker's `normal` lose: passing with an ace among rags, and shunning face value.

python -m benchmarks.joker_habits --seed 2

Four `normal` play classic deals with no premia at stake. Wherever the habit shows, the deal is also played
out with the other move. A gain is what that move adds to the seat's lead over the rivals' mean.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import typer

from engine.arrays import Array
from engine.cards import SUITS
from engine.joker import JOKER
from engine.tricks.computer.bids import bid_round, is_open, usual_bids
from engine.tricks.computer.masks import BIT, bits, count, each, faces, suits_of
from engine.tricks.computer.play import choose, options, play_out
from engine.tricks.computer.position import Position
from engine.tricks.deal import Cloth
from engine.tricks.trick import Trick

_RULES, _PLAYERS = JOKER.presets["classic"], 4
_ACES, _RAGS = (sum(BIT[rank + suit] for rank in ranks for suit in SUITS) for ranks in ("A", "6789T"))


def _dealt(cloth: Cloth, deals: int, chance: np.random.Generator) -> Position:
    deck = np.array(each(bits(_RULES, _RULES.laws.deck)))
    decks = chance.permuted(deck[:, None].repeat(deals, axis=1), axis=0)
    position = Position.at_start(_RULES, cloth).repeated(deals)
    position.hands = decks[: _PLAYERS * cloth.cards].reshape(_PLAYERS, cloth.cards, deals).sum(axis=1)
    position.trumps = suits_of(decks[-1])
    position.in_play ^= decks[-1] * (_PLAYERS * cloth.cards < len(deck))
    return position


def _lead(position: Position, cloth: Cloth, seats: Array) -> Array:
    bid_round(position, cloth)
    play_out(position)
    lead: Array = (position.regard(seats) * position.points()).sum(axis=0)
    return lead


def _aces(position: Position, cloth: Cloth) -> Iterator[tuple[str, Array]]:
    """The gains of bidding one, where a hand of one ace and no other card above a ten is passed."""
    for seat, hand in enumerate(position.hands):
        is_lone = (count(hand & _ACES) == 1) & (hand & ~_ACES & ~_RAGS == 0)
        bids = usual_bids(position, cloth, seat)
        (worlds,) = np.nonzero(is_lone & (bids == 0) & is_open(position, cloth, seat)[1])
        if len(worlds):
            leads = []
            for bid in (0, 1):
                branch = position.pick(worlds)
                branch.bids[seat] = bid
                leads.append(_lead(branch, cloth, np.full(len(worlds), seat)))
            gains, trumps = leads[1] - leads[0], position.trumps[worlds]
            size = "2 to 4" if cloth.cards < 5 else "5 to 9"
            for kind, is_it in {
                "the ace of trumps": hand[worlds] & _ACES & trumps > 0,
                f"a side ace, {size} cards": (hand[worlds] & _ACES & trumps == 0) & (trumps > 0),
                "an ace with no trump, leading": (trumps == 0) & (seat == 0),
                "an ace with no trump, not leading": (trumps == 0) & (seat > 0),
            }.items():
                yield f"1 on {kind}", gains[is_it]
        position.bids[seat] = bids


def _faces(position: Position, cloth: Cloth) -> Iterator[tuple[str, Array]]:
    """The gains of face value, where it differs from both of the joker's calls and is not chosen."""
    while position.left:
        open_, usual = options(position), choose(position)
        for _, face in faces(_RULES):
            (worlds,) = np.nonzero(((open_.choices == face) & open_.is_legal).any(axis=0) & (usual != face))
            if len(worlds):
                leads = []
                for choices in (usual[worlds], np.full(len(worlds), face)):
                    branch = position.pick(worlds)
                    branch.play(choices)
                    leads.append(_lead(branch, cloth, position.turn[worlds]))
                gains, is_call = leads[1] - leads[0], usual[worlds] < 0
                yield "face value for a call", gains[is_call]
                yield "face value for another card", gains[~is_call]
        position.play(usual)


def main(deals: int = 10_000, seed: int = 1) -> None:
    """So many deals of each size are bid, and a fifth of them played."""
    chance, found = np.random.default_rng(seed), defaultdict[str, list[float]](list)
    for cards in range(2, 10):
        cloth = Cloth("plain", cards, _PLAYERS - 1, (None,) * _PLAYERS, Trick(0))
        position = _dealt(cloth, deals, chance)
        for kind, gains in [*_aces(position, cloth), *_faces(position.pick(np.arange(deals // 5)), cloth)]:
            found[kind] += gains.tolist()
    for kind, all_gains in sorted(found.items()):
        if times := len(all_gains):
            mean, margin = np.mean(all_gains), 1.96 * np.std(all_gains) / times**0.5
            print(f"{kind:40}{times:6} times{mean:8.1f} ± {margin:.1f}")


if __name__ == "__main__":
    typer.run(main)
