"""Small games with known results, put into the archive the way tables and sheets put them."""

from dataclasses import replace
from datetime import datetime

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Player
from bot.features.archive.store import archive, games
from engine.game import default_rules
from engine.sheet import Sheet
from engine.tricks.rules import Row
from tests.hosted import GAMES

SHORT = "/raspisnoy quick max_cards=1 specials=dark"


def ending(*totals):
    """A trick game's sheet of one deal."""
    players = len(totals)
    return Sheet(players, (Row("gold", 1, 0, None, (0,) * players, totals),))


def _player(who):
    if isinstance(who, Player):
        return who
    return Player(who) if isinstance(who, str) else Player(who.name, who.id)


async def store(club, chat, players, sheet, game="raspisnoy", live=False, status="finished", ago=0):
    """Players are users, or guests by name."""
    club.clock.set(club.clock.time + 1)
    now = club.clock.now() - ago
    async with club.app.core.database.transaction() as transaction:
        game_id = await games.create(transaction, chat.id, 0, game, live=live, now=now)
        rules, seated = default_rules(GAMES[game]), tuple(map(_player, players))
        entry = Archived(
            id=game_id,
            chat=chat.id,
            topic=0,
            game=GAMES[game],
            live=live,
            status=status,
            rules=rules,
            players=seated,
            sheet=sheet,
            ended_at=now,
        )
        await archive.save(transaction, entry, now)
    return entry


async def correct(club, entry, **changes):
    async with club.app.core.database.transaction() as transaction:
        await archive.save(transaction, replace(entry, **changes), club.clock.now())


async def friends(club, count, language="en"):
    """Users, and their group. It refuses pictures, so every figure comes as text."""
    users = await club.users(count, language)
    group = club.sandbox.add_group("Friday", members=users)
    group.deny_photos()
    return group, *users


async def store_on(club, moment, *game, **how):
    ago = club.clock.now() + 1 - datetime.fromisoformat(moment).timestamp()
    return await store(club, *game, ago=ago, **how)


def deals(*points):
    """A trick game's sheet, from each deal's points."""
    return Sheet(len(points[0]), tuple(ending(*each).rows[0] for each in points))
