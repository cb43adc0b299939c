"""Users and group chats, with their preferences."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, TypeAlias, get_args

from cachetools import LRUCache

from bot.core import nameless
from bot.core.concurrency import Locks
from bot.core.database import Database, Transaction
from bot.core.events import Steps
from locales import Words, language_for, words

_KEYED_BY_CHAT = (
    "house_rules",
    "saved_rules",
    "waiting",
    "games",
    "results",
    "ratings",
    "clubs",
    "roster_names",
    "seasons",
    "outbox",
)
_SWITCHES = ("reachable", "four_colour", "latin_ranks", "auto_play", "text_only", "notify_turns")

Speed: TypeAlias = Literal["auto", "slow", "normal", "brisk"]  # auto is brisk alone, and normal in company
SPEEDS: tuple[Speed, ...] = get_args(Speed)


@dataclass(frozen=True)
class Person:
    id: int
    name: str = ""
    username: str | None = None
    client_language: str | None = None
    chosen_language: str | None = None
    reachable: bool = False
    four_colour: bool = False
    latin_ranks: bool = False  # A K Q J, whatever their language's letters are
    auto_play: bool = True
    text_only: bool = False
    notify_turns: bool = False
    speed: Speed = "auto"
    erasure: int | None = None  # its number, while they are being forgotten

    @property
    def placeholder(self) -> str:
        """What their erasure puts in place of their name."""
        return nameless.placeholder(self.erasure) if self.erasure else nameless.NAMELESS

    @property
    def language(self) -> str | None:
        return language_for(self.chosen_language) or language_for(self.client_language)


@dataclass(frozen=True)
class Group:
    id: int
    title: str = ""
    username: str | None = None
    language: str | None = None  # None until somebody settles it; empty for the host's default
    latin_ranks: bool = False  # in what the whole group sees


def is_private(chat: int) -> bool:
    """A private chat has its user's id; groups' ids are negative."""
    return chat > 0


class Accounts:
    """Every tap asks who made it, so the answers are cached. An unknown id gives the defaults."""

    def __init__(self, database: Database, default_language: str) -> None:
        self._database = database
        self._default_language = default_language
        self._cache: LRUCache[int, Any] = LRUCache(3000)
        self._lock = Locks()
        # Features add theirs with `add_first`, so that each still finds what those below it know of the user.
        # The steps run in the background, and from the first again after a failure or a restart.
        self.on_forget: Steps[[int]] = Steps()
        self.bars: list[Callable[[int], bool]] = []  # each may say that a chat is closed

    def is_closed(self, chat: int) -> bool:
        """Nothing of a closed chat's is reached from outside it, by a link or in the app."""
        return any(is_barred(chat) for is_barred in self.bars)

    async def person(self, user: int) -> Person:
        person: Person = self._cache.get(user) or await self._load(user)
        return person

    def recently_seen(self, user: int) -> Person | None:
        person: Person | None = self._cache.get(user)
        return person

    async def group(self, chat: int) -> Group:
        group: Group = self._cache.get(chat) or await self._load(chat)
        return group

    async def words(self, chat: int, otherwise: int | None = None) -> Words:
        """In a group's or a user's language. If that has none yet, in that of the chat `otherwise`."""
        account = await self.person(chat) if is_private(chat) else await self.group(chat)
        language = account.language
        if language is None and otherwise is not None:
            language = (await self.words(otherwise)).language
        return words(language_for(language) or self._default_language).with_ranks(account.latin_ranks)

    async def update(self, chat: int, **changes: Any) -> None:
        """Change a user or a group, writing only if something differs."""
        await self._change(chat, lambda known: replace(known, **changes))

    async def update_if_known(self, user: int, **changes: Any) -> None:
        await self._change(user, lambda known: known if known == Person(user) else replace(known, **changes))

    async def note_group(self, chat: int, *, title: str, username: str | None, language: str | None) -> None:
        """A group speaks the language of whoever first writes in it."""

        def noted(group: Group) -> Group:
            spoken = language if group.language is None else group.language
            return replace(group, title=title, username=username, language=spoken)

        await self._change(chat, noted)

    async def move_group(self, old: int, new: int) -> None:
        """Carry all that is filed under a group over to the supergroup it has become."""
        async with self._lock(old), self._lock(new):
            async with self._database.transaction() as transaction:
                await transaction.run(
                    "UPDATE OR REPLACE chats SET id = :new WHERE id = :old", new=new, old=old
                )
                await transaction.run("DELETE FROM messages WHERE chat = :old", old=old)
                await transaction.run(
                    "UPDATE games SET filed_with = :new WHERE filed_with = :old", new=new, old=old
                )
                for table in _KEYED_BY_CHAT:
                    sql = f"UPDATE OR REPLACE {table} SET chat = :new WHERE chat = :old"
                    await transaction.run(sql, new=new, old=old)
            self.evict(old)
            self.evict(new)

    @asynccontextmanager
    async def rewriting(self, user: int) -> AsyncIterator[Transaction]:
        """For changing a user's row together with others."""
        async with self._lock(user):
            try:
                async with self._database.transaction() as transaction:
                    yield transaction
            finally:
                self.evict(user)

    def evict(self, chat: int) -> None:
        """Call after changing a user's or a group's row by other means."""
        self._cache.pop(chat, None)

    async def _change(self, chat: int, change: Callable[[Any], Any]) -> None:
        before = self._cache.get(chat) or await self._load(chat)
        if change(before) == before:
            return
        async with self._lock(chat):
            before = self._cache.get(chat) or await self._read(chat)
            if (after := change(before)) == before:  # they may have been forgotten meanwhile
                return
            async with self._database.transaction() as transaction:
                await transaction.put(_table(chat), asdict(after))
            self._cache[chat] = after

    async def _load(self, chat: int) -> Any:
        async with self._lock(chat):
            self._cache[chat] = account = await self._read(chat)
            return account

    async def _read(self, chat: int) -> Person | Group:
        row = await self._database.lookup.one(f"SELECT * FROM {_table(chat)} WHERE id = :id", id=chat)
        columns: dict[str, Any] = dict(row) if row else {"id": chat}
        columns |= {name: bool(columns[name]) for name in _SWITCHES if name in columns}
        return Person(**columns) if is_private(chat) else Group(**columns)


def _table(chat: int) -> str:
    return "users" if is_private(chat) else "chats"


NOWHERE = 0  # the chat of a table shared by a link, and of a sheet that outlived its private chat
