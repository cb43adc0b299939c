"""People at a real table, with the bot keeping their score."""

from dataclasses import dataclass

from bot.sandbox.chats import Chat
from bot.sandbox.users import User
from tests.bot.club import Club

BOARDS = [
    "Qs Qh 2d / 9d 9h 5s 5c 3h / As Ks 8s 7s 4s",  # earns fantasy
    "Ah Kd 3c / Jc Jd 6h 4d 2c / Tc Td Th 8d 7c",
]


@dataclass
class SheetDriver:
    club: Club
    keeper: User
    chat: Chat | None = None
    topic: int | None = None

    @property
    def messages(self):
        return [m for m in self.keeper.sees(self.chat) if m.topic == self.topic]

    @property
    def screen(self):
        """The sheet's own message."""
        mine = (m for m in reversed(self.messages) if any((b.data or "").startswith("k|") for b in m.buttons))
        return next(mine)

    async def command(self, text, user=None):
        return await self.club.say(user or self.keeper, text, self.chat, topic=self.topic)

    async def type(self, *lines, user=None):
        """In a group, as replies. Returns the last message typed."""
        for line in lines:
            message = (user or self.keeper).say(line, reply_to=self.screen if self.chat else None)
            await self.club.settle()
        return message

    async def edit(self, message, text):
        message.sender.edit(message, text)
        await self.club.settle()

    async def tap(self, *labels, user=None):
        """Returns the last answer."""
        for label in labels:
            answer = await self.club.tap(user or self.keeper, self.screen, str(label))
        return answer

    async def export(self):
        """The record, and the totals that `kozyr replay` gives it."""
        record, replay = await self.club.export(self.keeper, self.chat)
        assert "differs" not in replay.report
        return record, list(replay.sheet.totals)

    async def totals(self):
        return (await self.export())[1]


async def alone(club, words="raspisnoy quick Anna, Boris, Vera", language="en"):
    (anna,) = await club.users(1, language)
    table = SheetDriver(club, anna)
    await table.command(f"/score {words}")
    return table


async def together(club, words="raspisnoy quick Anna, Boris, Vera", **group):
    """In a group of three, the first of whom keeps the score."""
    users = await club.users(3)
    table = SheetDriver(club, users[0], club.sandbox.add_group("Friday", members=users, **group))
    await table.command(f"/score {words}")
    return table, users
