"""The whole bot, talking to the sandbox over HTTP on a clock that moves only when a test says so."""

import json
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from random import Random

from benchmarks.stopped_clock import StoppedClock, settle
from bot.cli.wiring import running
from bot.core.settings import Settings
from bot.features.archive.model.record import read_record
from bot.features.tables.chat.messages.on_show import OnShow
from bot.games import HOSTED
from bot.sandbox import Sandbox

NAMES = ["Anna", "Boris", "Vera", "Gleb", "Dina", "Egor", "Zoya", "Ivan", "Kira", "Lev"]
NO_LIMITS = dict.fromkeys(("rate_global", "rate_private", "rate_group", "rate_user"), 1e6)


class StackedDeck(Random):
    """The last seat deals first, and the first shuffles put the given cards on top."""

    def stack(self, deals):
        self.deals = list(deals)
        return self

    def randrange(self, players):
        return players - 1

    def shuffle(self, deck):
        super().shuffle(deck)
        if self.deals:
            top = self.deals.pop(0)
            deck[:] = top + [card for card in deck if card not in top]


def round_robin(*hands, stock=""):
    """The order of the deck that deals these hands from the dealer's left."""
    return [card for cards in zip(*map(str.split, hands), strict=True) for card in cards] + stock.split()


def moves(message):
    """The buttons that are moves open to the player now."""
    return [button for button in message.buttons if button.style]


class Club:
    """A bot, a sandbox, and what players do. Every action returns once the bot has done all it will."""

    def __init__(self, folder, limits=None, seed=1, games=HOSTED):
        self.clock = StoppedClock()
        self.sandbox = Sandbox(limits=limits, now=self.clock.now)
        self.path = folder / "kozyr.db"
        self.rng = Random(seed)
        self.games = games
        self.more_features = ()
        self.app = None
        self.settings = {"pace": 0, "workers": 1} | ({} if limits else NO_LIMITS)
        self._stack = AsyncExitStack()

    async def start(self, **settings):
        if not self.sandbox.url:
            await self.sandbox.start()
        self.settings |= settings
        where = {"bot_token": self.sandbox.token, "bot_api_url": self.sandbox.url, "database_path": self.path}
        rng = Random(self.rng.random())
        bot = running(Settings(**where | self.settings), self.clock, rng, self.games, self.more_features)
        self.app = await self._stack.enter_async_context(bot)
        await self.settle()

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, after=0, **settings):
        await self.stop()
        self.clock.time += after
        await self.start(**settings)

    async def settle(self):
        await settle(self.sandbox, self.app)

    async def wait(self, seconds, step=None):
        """Let time pass: at once, or in steps when one deadline leads to another."""
        end = self.clock.time + seconds
        while self.clock.time < end:
            self.clock.set(min(end, self.clock.time + (step or seconds)))
            await self.settle()

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    def take_database(self, file):
        """While stopped. It is as a bot left it, where the bare file would be taken for a restored backup."""
        shutil.copy(file, self.path)
        self.sql("PRAGMA journal_mode = WAL")

    def stack(self, *decks):
        self.app.features.tables.rng = StackedDeck(1).stack(decks)

    # What people do.

    async def users(self, count, language="en", names=NAMES):
        """People who have opened the bot."""
        users = [self.sandbox.add_user(name, language) for name in names[:count]]
        for user in users:
            user.say("/start")
        await self.settle()
        return users

    async def without_panel_pictures(self, users):
        """For a long game in a test of something else. Drawing and uploading them is half of a move."""
        for user in users:
            await self.app.core.accounts.update(user.id, text_only=True)

    async def say(self, user, text, chat=None, **how):
        """Write, and return the last message in that chat."""
        message = user.say(text, chat, **how)
        await self.settle()
        return user.sees(message.chat)[-1]

    async def tap(self, user, message, button):
        """Press a button, given as itself or by a part of its label, and return the answer."""
        return await self.send(user, message, message.button(button) if isinstance(button, str) else button)

    async def send(self, user, message, data):
        """Send any data as a tap."""
        tap = user.tap(message, data)
        await self.settle()
        assert tap.answer is not None, "every tap is answered"
        return tap.answer

    def find(self, user, label, chat=None):
        """The newest message with such a button, or None."""
        found = (m for m in reversed(user.sees(chat)) if any(label in button.text for button in m.buttons))
        return next(found, None)

    def panel(self, user):
        return self.find(user, "☰")

    def on_turn(self, users):
        """The first of these users who has a move to make, or None."""
        return next((user for user in users if (panel := self.panel(user)) and moves(panel)), None)

    async def lobby(self, users, command="/raspisnoy quick", group=None, topic=None):
        """A group, and its lobby with these users seated."""
        group = group or self.sandbox.add_group("Friday", members=users)
        lobby = await self.say(users[0], f"{command}", group, topic=topic)
        for user in users[1:]:
            await self.tap(user, lobby, "✋")
        return group, lobby

    async def game(self, users, command="/raspisnoy quick", computers=0, **where):
        """A group with a game just started."""
        group, lobby = await self.lobby(users, command, **where)
        for _ in range(computers):
            await self.tap(users[0], lobby, "🤖")
        await self.tap(users[0], lobby, "▶️")
        return group

    async def move(self, user):
        """Tap random open buttons until a move has been made."""
        while True:
            panel = self.panel(user)
            choices = [button for button in moves(panel) if "✨" not in button.text]
            answer = await self.tap(user, panel, self.rng.choice(choices))
            if answer.text:
                assert answer.text.startswith("✓"), answer
                return answer

    async def play(self, users, until=lambda: False):
        """Make random moves until the condition holds or nobody has one."""
        while not until() and (user := self.on_turn(users)):
            await self.move(user)

    async def export(self, user, chat=None):
        """The chat's latest game: the record as JSON, and as `kozyr replay` scores it."""
        await self.say(user, "/export", chat)
        content = user.sees(chat)[-2].document.data
        return json.loads(content), read_record(content, self.games.engines).replay()

    async def table(self, chat, topic=0):
        """The stored table, for what a test cannot see from outside."""
        tables = await self.app.features.tables.all_at(chat.id, topic)
        return tables[-1] if tables else None

    async def table_screen(self, chat):
        """What the group's picture is drawn from."""
        return await self.app.chat.given["table_screens"].shared(
            await self.table(chat), "table", chat.id, OnShow()
        )
