"""A player's report of a problem."""

import sqlite3
from collections import deque
from contextlib import suppress

from bot.core.core import Core
from bot.features.hosting.model import KEPT_DAYS, ReportCame
from bot.features.hosting.store import broadcasts, reports
from engine.errors import RuleError

MOST_REPORTED = 500  # characters
MOST_A_DAY = 5  # from one user
MOST_PASSED_ON = 10  # in an hour, from everyone; the rest wait in the console


class Reports:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._database = core.database
        # When the last were passed on. The rows cannot tell, since /forget takes them away.
        self._passed_on: deque[float] = deque(maxlen=MOST_PASSED_ON)

    async def game_meant(self, user: int, chat: int, named: int = 0) -> int | None:
        return await reports.game_meant(self._database, user, chat, named)

    async def require_room(self, user: int) -> None:
        """So that nobody types a report only to have it refused."""
        if not self._core.settings.owner_ids:
            raise RuleError("report-no-owner")
        if len(await reports.of_user(self._database, user, self._core.clock.now() - 86_400)) >= MOST_A_DAY:
            raise RuleError("report-too-many", most=MOST_A_DAY)

    async def send(self, user: int, game_id: int | None, text: str) -> None:
        """The same report again within the hour adds nothing."""
        if len(text) > MOST_REPORTED:
            raise RuleError("too-long", most=MOST_REPORTED)
        now = self._core.clock.now()
        async with self._database.transaction() as transaction:
            recent = await reports.of_user(transaction, user, now - 3600)
            if any((each.game_id, each.text) == (game_id, text) for each in recent):
                return
            await self.require_room(user)
            report = await reports.add(transaction, user, game_id, text, now)
            if sum(at > now - 3600 for at in self._passed_on) < MOST_PASSED_ON:
                self._passed_on.append(now)
                for owner in self._core.settings.owner_ids:
                    await self._core.outbox.add(transaction, ReportCame(chat=owner, report=report))

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await reports.forget(transaction, user)


async def clear_old_texts(core: Core) -> None:
    before = core.clock.now() - KEPT_DAYS * 86_400
    with suppress(sqlite3.OperationalError):  # until the next time
        async with core.database.transaction() as transaction:
            await reports.clear(transaction, before)
            await broadcasts.clear(transaction, before)
