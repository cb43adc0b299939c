"""How far a game moves its players' ratings."""

from collections.abc import Mapping, Sequence

from openskill.models import BradleyTerryFull

from bot.store import ratings
from bot.store.database import Transaction
from bot.store.ratings import Rating

# Pair by pair, which treats shared places fairly. Cards are mostly luck, hence the wide beta.
_MODEL = BradleyTerryFull(mu=Rating().mu, sigma=Rating().sigma, beta=300, tau=5)


async def rate(transaction: Transaction, game_id: int, game: str, ranks: Mapping[int, int]) -> None:
    """Call once, in the transaction that ends the game. `ranks` are by user, and the lowest is the best."""
    if len(ranks) < 2:
        return
    before = [await ratings.latest(transaction, user, game) for user in ranks]
    after = updated(before, list(ranks.values()))
    await ratings.save(transaction, game_id, dict(zip(ranks, after, strict=True)))


def updated(before: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    teams = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in before], ranks=list(ranks))
    return [
        Rating(new.mu, new.sigma, old.games + 1, round(new.mu) - old.points)
        for old, (new,) in zip(before, teams, strict=True)
    ]
