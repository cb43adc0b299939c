"""People playing a short day's deals through the tables' commands."""

import json
from copy import copy
from dataclasses import replace
from random import Random

from bot.core.actor import Actor
from bot.games import HOSTED

HOUR, DAY = 3600, 86_400
TO_MIDNIGHT = 16 * HOUR  # a club's clock starts at 08:00 UTC on 15 January
TO_CLOSING = TO_MIDNIGHT + 15 * 60


def with_short_days(schedule="2,3"):
    games, plans = copy(HOSTED), HOSTED.dailies
    games.dailies = plans | {
        "raspisnoy": replace(plans["raspisnoy"], rules={"schedule": schedule}),
        "chinese": replace(plans["chinese"], rules=plans["chinese"].rules | {"orbits": 1}, rivals="normal"),
    }
    return games


def first_legal(game, view):
    return view.legal[0]


def last_legal(game, view):
    return view.legal[-1]


def soundly(game, view):
    return game.advise(view, "normal", Random(0), lambda: False).move


class DailyDriver:
    def __init__(self, club, *, has_workers=False):
        """With no workers, searches run in this process, which spares starting another."""
        self.club = club
        self.has_workers = has_workers

    @property
    def features(self):
        return self.club.app.features

    async def start(self, **settings):
        await self.club.start(**settings)
        self.fix_the_cards()
        self.spare_workers()

    async def restart(self, after=0, **settings):
        await self.club.restart(after, **settings)
        self.spare_workers()

    def fix_the_cards(self):
        self.club.sql("UPDATE daily_secret SET secret = x'00'")

    def spare_workers(self):
        async def here(user, work):
            return work()

        if not self.has_workers:
            self.features.tables.computers.in_full = here

    async def users(self, count, **how):
        users = await self.club.users(count, **how)
        await self.club.without_panel_pictures(users)
        return users

    async def begin(self, user, game="raspisnoy"):
        """The id of their table."""
        played = await self.features.daily_tries.play(await self.club.app.core.accounts.person(user.id), game)
        await self.club.settle()
        return played.table.id

    async def go_on(self, user, table_id, choose=soundly, deals=None):
        """To the end, or until so many deals are scored."""
        tables = self.features.tables
        while (table := await tables.get(table_id)).is_open and len(table.sheet.rows) != deals:
            move = choose(table.game, table.view_of(0))
            await tables.move(table_id, Actor(user.id), table.seats[0].turn.number, move)
            await self.club.settle()

    async def play(self, user, choose=soundly, game="raspisnoy", deals=None):
        await self.go_on(user, table_id := await self.begin(user, game), choose, deals)
        return table_id

    async def deals(self, table_id):
        """Every card and move of a finished game."""
        record = await self.features.archive.record(await self.features.archive.get(table_id))
        return json.loads(record.to_json())["deals"]

    async def cards(self, table_id):
        return (await self.features.tables.get(table_id)).deal_source.decks

    async def refusal(self, user, data, message=None):
        return (await self.club.send(user, message or user.sees()[-1], data.pack())).text
