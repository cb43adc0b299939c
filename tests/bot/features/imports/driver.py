"""Importing without the chat, which starts a process for every file."""

from datetime import date

from bot.core.actor import Actor
from bot.features.imports.model.plan import Choices
from bot.features.imports.model.source import Source

TODAY = date(2027, 1, 15)
RASPISNOY = Choices("raspisnoy")


def read(club, content, **how):
    return Source(content.encode() if isinstance(content, str) else content, TODAY, **how).read(
        club.games.engines
    )


def admin_of(group):
    return Actor(None, group.id, is_admin=True)


async def plan(club, group, content, choices=RASPISNOY):
    return await club.app.features.imports.plan(group.id, read(club, content), choices)


async def add(club, group, content, choices=RASPISNOY, **how):
    found = read(club, content)
    return await club.app.features.imports.add(group.id, admin_of(group), found, choices, **how)


def stored(club):
    """Each game's names and totals, in the order in which they count."""
    games = {}
    sql = "SELECT game_id, name, total FROM results JOIN players USING (game_id, seat) ORDER BY ended_at, 1"
    for game_id, name, total in club.sql(sql):
        games.setdefault(game_id, {})[name] = total
    return list(games.values())
