"""The real bot with one group, and what only it can tell the ledger: the draw, the cards and the moves."""

from collections import defaultdict
from typing import NamedTuple

from bot.core.actor import Actor
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.tables.model.events import Moved
from engine.game import default_rules
from tests.bot.club import Club
from tests.bot.features.daily.driver import with_short_days
from tests.bot.recount.ledger.games import Score
from tests.bot.recount.ledger.people import Account

HOST_ZONE, CLUB_ZONE = "Asia/Tbilisi", "America/Los_Angeles"
MEMBERS = ["Anna", "Boris", "Vera", "Gleb", "Boris"]  # the first is the admin


class Move(NamedTuple):
    seat: int
    deal: int
    had_choice: bool
    by_hand: bool


class Driver:
    def __init__(self, folder):
        self.club = Club(folder, games=with_short_days("1"))
        self.moves = defaultdict(list)  # by table
        self.tables = {}  # as each last stood

    async def start(self):
        await self.club.start(time_zone=HOST_ZONE)
        self._watch()
        users = await self.club.users(len(MEMBERS), names=MEMBERS)
        self.users = {user.id: user for user in users}
        self.group = self.club.sandbox.add_group("Friday", users, admins=users[:1])
        self.chat, self.admin = self.group.id, Actor(users[0].id, self.group.id, is_admin=True)
        self.group.deny_photos()  # so its figures come as text
        await self.club.say(users[0], "/roster", self.group)
        await self.features.seasons.set_zone(self.chat, self.admin, CLUB_ZONE)
        return [Account(user.id, user.name) for user in users]

    async def restart(self, after):
        await self.club.restart(after)
        self._watch()

    async def stop(self):
        await self.club.stop()
        await self.club.sandbox.stop()

    @property
    def features(self):
        return self.club.app.features

    def given(self, name):
        """A service that only the chat's handlers are given."""
        return self.club.app.chat.given[name]

    def actor(self, account):
        return Actor(account.user, self.chat, is_admin=account.user == self.admin.user)

    async def person(self, account):
        return await self.club.app.core.accounts.person(account.user)

    async def say(self, text, account=None):
        """In the group, as the admin unless another is given. Returns the answer's text."""
        user = self.users[account.user if account else self.admin.user]
        return (await self.club.say(user, text, self.group)).text

    async def member(self, person):
        """How the bot knows an account or a guest."""
        roster = await self.features.rosters.get(self.chat)
        return roster.account(person.user) if isinstance(person, Account) else roster.named(person)

    def house_rules(self, rules, stakes):
        game = self.club.games.engines[rules.game]
        words = f"{rules.words} stake={stakes.point}"
        words += " settle=pairwise" * (stakes.pairwise and not rules.in_pairs and rules.game != "chinese")
        return game, applied(game, default_rules(game), read_options(game, words))

    # Online tables.

    def _watch(self):
        self.features.tables.on_commit.add(self._note_move)

    def _note_move(self, table, events):
        """Any move after a commit's first is a foregone one."""
        before, self.tables[table.id] = self.tables.get(table.id), table
        if moved := next((event for event in events if isinstance(event, Moved)), None):
            had_choice = table.game.forced(before.view_of(moved.seat)) is None
            self.moves[table.id].append(
                Move(moved.seat, len(before.sheet.rows), had_choice, moved.by == "person")
            )

    def deals_played(self, game):
        return len(self.tables[game.id].sheet.rows)

    def score(self, game):
        """An online game's points, as the engine has them."""
        sheet = self.tables[game.id].sheet
        deals = [list(row.points) for row in sheet.rows]
        for extra in sheet.extras:
            deals[extra.row][extra.seat] += extra.points
        return Score(deals, [0] * sheet.players, {each for each in game.holders if each.gone})

    async def move(self, game):
        """Whoever is to move does what the easy computer player would."""
        tables, table = self.features.tables, self.tables[game.id]
        for index, seat in enumerate(table.seats):
            if seat.present and seat.turn and seat.turn.automatic_after is None:
                advice = tables.computers.at_once(table.game, table.view_of(index), "easy")
                await tables.move(table.id, Actor(seat.user), seat.turn.number, advice.move)
                return
        await self.club.settle()
