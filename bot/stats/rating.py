"""Who is rated for a game, in what order, and by how much."""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from bot.store import ratings
from bot.store.database import Transaction
from bot.store.ratings import Rating
from bot.tables.table import AnyTable

# Pair by pair, which treats shared places fairly. Cards are mostly luck, hence the wide beta.
_MODEL = BradleyTerryFull(mu=Rating().mu, sigma=Rating().sigma, beta=300, tau=5)


async def rate(transaction: Transaction, table: AnyTable) -> None:
    """Call once, in the transaction that finishes the game."""
    if not table.is_rated or len(ranks := _ranks(table)) < 2:
        return
    before = [await ratings.latest(transaction, user, table.game_name) for user in ranks]
    after = updated(before, list(ranks.values()))
    await ratings.save(transaction, table.id, dict(zip(ranks, after, strict=True)))


def updated(before: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    teams = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in before], ranks=list(ranks))
    return [
        Rating(new.mu, new.sigma, old.games + 1, round(new.mu) - old.points)
        for old, (new,) in zip(before, teams, strict=True)
    ]


def _ranks(table: AnyTable) -> dict[int, int]:
    """By user. Whoever left the game to others comes last; whoever finished it for them risks nothing."""
    last = len(table.seats) + 1
    ranks = {user: last for seat in table.seats for user in seat.former}
    for seat, place in zip(table.seats, table.sheet.places, strict=True):
        never_came = seat.invited and not seat.own_moves and not seat.former
        if seat.user is None or never_came:
            continue
        own_before, covered_before = seat.inherited
        if seat.covered_moves - covered_before > seat.own_moves - own_before:
            ranks[seat.user] = last
        elif not any(seat.inherited):
            ranks[seat.user] = place
    return ranks
