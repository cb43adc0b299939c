"""/forget's course: noted in one commit, carried out in the background, then wiped from the disk."""

import asyncio
import hashlib
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from bot.core.accounts import NOWHERE, Accounts
from bot.core.backup_folder import BackupFolder, read_erasures
from bot.core.clock import Clock
from bot.core.database import Database, Transaction
from bot.core.errors import SetupError
from bot.core.outbox import Errand, Outbox, Report

log = logging.getLogger(__name__)

_QUICK_TO_REWRITE = 32 * 2**20  # bytes; a larger file waits for a lull in play, since every move waits for it
_LULL_SECONDS = 300
_LONGEST_WAIT_FOR_A_LULL = 20 * 3600
# An update that waited in the inbox, or a message on its way, can leave a trace after the first wipe.
_WIPED_AGAIN_AFTER = 6 * 3600


@dataclass(frozen=True, kw_only=True)
class EraseUser(Errand):
    """Of the user whose private chat it is."""

    kind: ClassVar[str] = "erase-user"


@dataclass(frozen=True, kw_only=True)
class WipeFile(Errand):
    kind: ClassVar[str] = "wipe-file"

    chat: int = NOWHERE
    at_latest: float = 0


def digest(user: int) -> bytes:
    """All that stays of a forgotten account. It lets their erasure be repeated in an older copy."""
    return hashlib.sha256(f"kozyr erasure {user}".encode()).digest()[:16]


class Erasures:
    def __init__(
        self, backups: BackupFolder, database: Database, clock: Clock, accounts: Accounts, outbox: Outbox
    ) -> None:
        self._backups = backups
        self._database = database
        self._clock = clock
        self._accounts = accounts
        self._outbox = outbox
        self._erasing = asyncio.Lock()  # one at a time, since two people may share a sheet or a roster's row
        outbox.handle(EraseUser, self._erase)
        outbox.hand_on(WipeFile, self._wipe)

    async def begin(self, user: int, asked_at: float | None = None) -> None:
        """Once this returns, the user will be forgotten whatever happens. Asking twice changes nothing."""
        async with self._accounts.rewriting(user) as transaction:
            if await transaction.value("SELECT erasure FROM users WHERE id = :user", user=user):
                return
            number = await transaction.value("UPDATE erasure_count SET number = number + 1 RETURNING number")
            await transaction.run(
                "INSERT INTO users (id, name, reachable, four_colour, auto_play, erasure) "
                "VALUES (:user, '', 0, 0, 1, :number) ON CONFLICT (id) DO UPDATE SET erasure = :number",
                user=user,
                number=number,
            )
            await _save(transaction, {digest(user): asked_at or self._clock.now()})
            await _clear_queues(transaction, user)
            await self._outbox.add(transaction, EraseUser(chat=user))

    async def catch_up(self) -> None:
        """Repeat those that the backups' folder has and the database lacks: it is then an older copy."""
        known = await self._known()
        try:
            noted = await asyncio.to_thread(read_erasures, self._backups.erasures_file)
        except OSError as error:
            raise SetupError(f"Cannot read {error.filename}: {error.strerror}. Mend BACKUP_DIR.") from None
        if later := {each: asked_at for each, asked_at in noted.items() if asked_at > known.get(each, 0)}:
            for user in await self._database.column("SELECT id FROM users"):
                if asked_at := later.get(digest(user)):
                    await self.begin(user, asked_at)
                    await self._erase(EraseUser(chat=user))
            async with self._database.transaction() as transaction:
                await _save(transaction, later)
        await self._note_beside_backups()

    async def _known(self) -> dict[bytes, float]:
        return {row["digest"]: row["asked_at"] for row in await self._database.all("SELECT * FROM erasures")}

    async def _note_beside_backups(self) -> None:
        """A folder that cannot be written must not keep anyone from being forgotten."""
        try:
            await asyncio.to_thread(self._backups.note_erasures, await self._known())
        except OSError as error:
            log.error("Could not note an erasure in %s: %s", self._backups.path, error.strerror)

    async def _erase(self, errand: EraseUser) -> None:
        async with self._erasing:
            await self._note_beside_backups()
            await self._accounts.on_forget.run(user := errand.chat)
            async with self._accounts.rewriting(user) as transaction:
                await transaction.run("DELETE FROM users WHERE id = :user", user=user)
                # This errand goes too, so that it can never be repeated on an account begun afresh.
                await _clear_queues(transaction, user)
                await self._plan_wipes(transaction)

    async def _plan_wipes(self, transaction: Transaction) -> None:
        now = self._clock.now()
        wipe = WipeFile(at_latest=now + _LONGEST_WAIT_FOR_A_LULL)
        await self._outbox.add(transaction, wipe)
        await self._outbox.add(transaction, wipe, not_before=now + _WIPED_AGAIN_AFTER)

    async def _wipe(self, errand: WipeFile, report: Report) -> None:
        is_time = (
            await self._database.size() <= _QUICK_TO_REWRITE
            or self._database.idle_seconds >= _LULL_SECONDS
            or self._clock.now() >= errand.at_latest
        )
        report(is_time and await self._database.rewrite())


async def _save(transaction: Transaction, erasures: Mapping[bytes, float]) -> None:
    await transaction.put("erasures", *({"digest": each, "asked_at": at} for each, at in erasures.items()))


async def _clear_queues(transaction: Transaction, user: int) -> None:
    """Others' updates stay to be handled, without the user's message that they quote."""
    await transaction.run("DELETE FROM outbox WHERE chat = :user", user=user)
    await transaction.run(
        "DELETE FROM inbox WHERE NOT json_valid(body) "
        "OR :user IN (SELECT json_extract(value, '$.from.id') FROM json_each(body) WHERE type = 'object')",
        user=user,
    )
    for kind in ("message", "edited_message"):
        await transaction.run(
            "UPDATE inbox SET body = json_remove(body, :quoted) "
            "WHERE json_extract(body, :quoted || '.from.id') = :user",
            quoted=f"$.{kind}.reply_to_message",
            user=user,
        )
