"""A club's group, whose first member is its admin, and games with known results."""

from dataclasses import dataclass, replace

from bot.sandbox.chats import Group
from bot.sandbox.users import User
from tests.bot.club import Club
from tests.bot.features.sheets.driver import SheetDriver
from tests.bot.features.stats.archive import correct, ending, store

DAY = 86_400  # the tests' clock starts on 15 January 2027, at 08:00 UTC


@dataclass
class ClubChat:
    club: Club
    group: Group
    users: list[User]

    @property
    def last(self):
        return self.users[0].sees(self.group)[-1]

    async def say(self, text, user=None, **how):
        return await self.club.say(user or self.users[0], text, self.group, **how)

    async def text(self, text, user=None):
        return (await self.say(text, user)).text

    async def tap(self, *labels, user=None):
        """On the newest message that has each. Returns the last answer's text."""
        user = user or self.users[0]
        for label in labels:
            answer = await self.club.tap(user, self.club.find(user, label, self.group), label)
        return answer.text

    async def reply(self, text, user=None):
        """To the question on view, which is returned."""
        question = self.club.find(self.users[0], "Back", self.group)
        await self.say(text, user, reply_to=question)
        return question

    async def played(self, totals, *, live=True, stake=0, pairs=False, **how):
        """A finished game, from each player's total."""
        sheet = replace(ending(*totals.values()), sides=((0, 2), (1, 3)) if pairs else ())
        game = "joker" if pairs else "raspisnoy"
        entry = await store(self.club, self.group, totals, sheet, game, live=live, **how)
        rules = entry.game.presets["pairs"] if pairs else entry.rules
        entry = replace(entry, rules=replace(rules, stake=stake))
        await correct(self.club, entry)
        return entry

    async def sheet(self, names, *, private_to=None):
        """A real sheet, finished after one deal that the first player won."""
        sheet = SheetDriver(self.club, private_to or self.users[0], None if private_to else self.group)
        await sheet.command(f"/score raspisnoy quick stake=1 {names}")
        await sheet.type("1 1", "1 0")
        await sheet.tap("More", "Finish", "Yes")
        return sheet


async def open_club_chat(club, **group):
    """It refuses pictures, so every figure comes as text."""
    users = await club.users(3)
    club_chat = ClubChat(club, club.sandbox.add_group("Friday", users, admins=users[:1], **group), users)
    club_chat.group.deny_photos()
    return club_chat
