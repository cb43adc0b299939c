"""The questions that stats put to games in pairs."""

from collections import defaultdict
from collections.abc import Mapping
from sqlite3 import Row

from bot.core.database import Reader
from bot.features.archive.model.archived import Mode
from bot.features.stats.model import Partner, Summary
from bot.features.stats.store.results import owners_of_names


async def best_partner(reader: Reader, user: int, chat: int | None, game: str, mode: Mode) -> Partner | None:
    """The one with whom wins most outnumber losses, and of those the one played with most."""
    row = await reader.one(
        "SELECT name, count(*) games, sum(ours.place = 1) wins, max(ours.ended_at) FROM results ours "
        "JOIN results theirs ON (theirs.game_id, theirs.side) = (ours.game_id, ours.side) "
        "JOIN players ON (players.game_id, players.seat) = (theirs.game_id, theirs.seat) "
        "WHERE ours.user = :user AND ours.game = :game AND ours.mode = :mode "
        "AND theirs.seat != ours.seat AND (:chat IS NULL OR +ours.chat = :chat) "
        "GROUP BY theirs.user, theirs.guest ORDER BY 2 * wins - games DESC, games DESC LIMIT 1",
        user=user,
        chat=chat,
        game=game,
        mode=mode,
    )
    return Partner(row["name"], row["games"], row["wins"]) if row else None


async def standings(
    reader: Reader, chat: int, game: str, mode: Mode, since: float, roster: Mapping[str, int]
) -> list[Summary]:
    """A chat's pairs, in the order of its players' standings."""
    owners = {**await owners_of_names(reader, chat, game), **roster} if mode == "live" else {}
    sides = defaultdict[tuple[int, int], list[Row]](list)
    for row in await reader.all(
        "SELECT results.*, name FROM results JOIN players USING (game_id, seat) "
        "WHERE chat = :chat AND game = :game AND mode = :mode AND ended_at >= :since ORDER BY ended_at, name",
        chat=chat,
        game=game,
        mode=mode,
        since=since,
    ):
        sides[row["game_id"], row["side"]].append(row)
    played = defaultdict[frozenset[int | str], list[list[Row]]](list)
    for side in sides.values():
        played[frozenset(row["user"] or owners.get(row["guest"], row["guest"]) for row in side)].append(side)
    found = [_standing(people, games) for people, games in played.items() if len(people) > 1]
    return sorted(found, key=lambda each: (-each.wins, each.average_place, -each.points, each.name))


def _standing(people: frozenset[int | str], games: list[list[Row]]) -> Summary:
    places = [side[0]["place"] for side in games]
    user, partner = (each if isinstance(each, int) else 0 for each in people)
    return Summary(
        user=user,
        partner=partner,
        name=" + ".join(row["name"] for row in games[-1]),
        games=len(games),
        wins=places.count(1),
        average_place=sum(places) / len(places),
        points=sum(row["total"] for side in games for row in side),
    )
