"""How far a game moves its players' ratings. `ratings` holds their rows."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice

from openskill.models import BradleyTerryFull

from bot.core.database import Transaction
from bot.features.archive.store import ratings
from bot.features.archive.store.ratings import Rating

# Pair by pair, which treats shared places fairly. Cards are mostly luck, hence the wide beta.
_MODEL = BradleyTerryFull(mu=Rating().mu, sigma=Rating().sigma, beta=300, tau=5)


async def rate(
    transaction: Transaction,
    game_id: int,
    game: str,
    ranks: Mapping[int, int],
    sides: Sequence[Sequence[int]] = (),
) -> None:
    """Call once, in the transaction that ends the game. `ranks` are by user, and the lowest is the best.

    Partners who share a rank are rated as one team. One who left the other to finish stands alone.
    """
    together = [
        side for side in sides if side and len({ranks.get(user) for user in side}) == 1 and side[0] in ranks
    ]
    teams = together + [[user] for user in ranks if not any(user in side for side in together)]
    if len(teams) < 2:
        return
    before = {user: await ratings.latest(transaction, user, game) for user in ranks}
    after = updated_in_teams(
        [[before[user] for user in team] for team in teams], [ranks[team[0]] for team in teams]
    )
    await ratings.save(transaction, game_id, game, dict(zip(chain(*teams), after, strict=True)))


def updated_in_teams(teams: Sequence[Sequence[Rating]], ranks: Sequence[int]) -> list[Rating]:
    """The model adds a team's ratings up, so someone who stands alone counts twice."""
    size = max(map(len, teams))
    filled = [[_MODEL.rating(old.mu, old.sigma) for old in islice(cycle(team), size)] for team in teams]
    return [
        Rating(new.mu, new.sigma, old.games + 1, round(new.mu) - old.points)
        for team, rated in zip(teams, _MODEL.rate(filled, ranks=list(ranks)), strict=True)
        for old, new in zip(team, rated, strict=False)
    ]
