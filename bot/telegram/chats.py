"""What befalls a chat. Each feature adds what that means for its own games and messages."""

from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot.core.accounts import Accounts, is_private
from bot.core.concurrency import Locks
from bot.core.events import Steps


class Chats:
    def __init__(self, accounts: Accounts) -> None:
        self.on_start: Steps[[]] = Steps()  # to redraw whatever the last run left out of date
        self.on_redraw: Steps[[int]] = Steps()
        self.on_moved: Steps[[int, int]] = Steps()  # the old id and the new
        self.on_lost: Steps[[int]] = Steps()
        self.on_member_left: Steps[[int, int]] = Steps()  # the chat and the user
        # Each returns the open games of one kind in a chat's topic, or with None in the whole chat.
        self.game_finders: list[Callable[[int, int | None], Awaitable[object]]] = []
        self._accounts = accounts
        self._lock = Locks()
        self._left_behind: LRUCache[int, bool] = LRUCache(1000)

    async def has_open_game(self, chat: int, topic: int | None) -> bool:
        return any([await find(chat, topic) for find in self.game_finders])

    async def redraw(self, chat: int) -> None:
        """The bot was added again, a topic reopened, or the chat's settings changed."""
        await self.on_redraw.run(chat)

    async def set_language(self, chat: int, language: str) -> None:
        await self._accounts.update(chat, **{"chosen_language" if is_private(chat) else "language": language})
        await self.redraw(chat)

    def has_moved(self, chat: int) -> bool:
        """Whether this is the old id of a group just upgraded. Updates from it may still come."""
        return chat in self._left_behind

    async def moved(self, old: int, new: int) -> None:
        """A group became a supergroup. Telegram says so several times, in any order."""
        async with self._lock(old):
            await self._accounts.move_group(old, new)
            self._left_behind[old] = True
            await self.on_moved.run(old, new)
            await self.redraw(new)

    async def lost(self, chat: int) -> None:
        """The bot cannot write there any more."""
        await self.on_lost.run(chat)
        if is_private(chat):
            await self._accounts.update(chat, reachable=False)
