"""A group that holds a tournament."""

from dataclasses import dataclass

from bot.sandbox.chats import Chat
from bot.sandbox.users import User
from tests.bot.club import NAMES, Club, moves

ONE_DEAL = "raspisnoy schedule=1 joker=none"  # a bid each, and the cards play themselves


@dataclass
class TournamentDriver:
    club: Club
    users: list[User]
    group: Chat

    @property
    def posts(self):
        return [message for message in self.users[0].sees(self.group) if message.from_bot]

    @property
    def overview(self):
        return next(message for message in reversed(self.posts) if message.text.startswith("🏆"))

    def notice(self, user):
        return next(message for message in reversed(user.sees()) if message.text.startswith("🏆"))

    async def tap(self, user, label):
        return await self.club.tap(user, self.overview, label)

    async def organise(self, *labels):
        await self.tap(self.users[0], "Organiser")
        menu = self.posts[-1]
        for label in labels:
            await self.club.tap(self.users[0], menu, label)

    async def play_round(self, users=None, step=0):
        """Everyone with a move makes one at once, until the round under way is over."""
        number = self.club.sql("SELECT max(round) FROM games")[0][0]
        while self.club.sql("SELECT 1 FROM games WHERE round = ? AND status = 'playing'", number):
            panels = {user: self.club.panel(user) for user in users or self.users}
            tapping = [
                user.tap(panel, moves(panel)[0]) for user, panel in panels.items() if panel and moves(panel)
            ]
            await self.club.settle()
            await self.club.wait(step or (0 if tapping else 5))

    async def stored(self):
        return await self.club.app.features.tournaments.get(
            self.club.sql("SELECT max(id) FROM tournaments")[0][0]
        )


async def open_tournament(club, words, members, entering=None, step=0):
    """The first member organises."""
    users = await club.users(
        members, names=[f"{NAMES[n % 10]}{'' if n < 10 else 'ka'}" for n in range(members)]
    )
    driver = TournamentDriver(club, users, club.sandbox.add_group("Club", members=users))
    await club.wait(step)
    await club.say(users[0], f"/tournament {words}", driver.group)
    for user in users[:entering]:
        await driver.tap(user, "Join")
    await club.wait(step)
    return driver
