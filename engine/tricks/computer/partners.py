"""In pairs: what it costs a side when one of its players takes a trick that would have gone to another."""

from engine.tricks.computer.position import Position

# The constants come from self-play.
_STEERING = 7.0  # with tricks both to win and to lose, a player can make up for this one later
_COMMITTED = 1.0
_STANDS = 0.9  # the best card so far, against each player still to come
_TAKES_LATER = 0.12  # each of those players
_UNWANTED = 0.4  # a trick that would spoil a bid, against one that a bid needs


def cost_of_taking(position: Position, *, steering: bool) -> tuple[float, float]:
    """The cost of beating the best card so far, and of shutting out those yet to play. A gain is negative.

    Both are set against what the player has at stake, so one whose bid is lost plays for the partner's.
    """
    seat, left, taken, aims = position.turn, position.left, position.taken, position.aims

    def worth_to_us(taker: int) -> float:
        worth = aims[taker].trick_worth[taken[taker]][left]
        return worth * (_UNWANTED if worth < 0 else 1) * (1 if taker in position.sides[seat] else -1)

    later = [(seat + step) % len(taken) for step in range(1, position.waiting)]
    beating = worth_to_us(position.winner) * _STANDS ** len(later) if position.suit else 0
    weight = (_STEERING if steering else _COMMITTED) / aims[seat].at_stake[taken[seat]][left]
    return weight * beating, weight * _TAKES_LATER * sum(map(worth_to_us, later))
