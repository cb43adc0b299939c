"""Taking one person off every sheet, one commit a sheet, while others go on writing."""

import asyncio
from collections.abc import Sequence
from functools import partial

from bot.core.accounts import NOWHERE, Person
from bot.core.core import Core
from bot.core.errors import GameGoneError
from bot.features.people.model import names_in_text
from bot.features.people.model.member import Member
from bot.features.people.store import erasure, roster
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import forgetting
from bot.features.sheets.model.forgetting import Sought
from bot.features.sheets.store import forgetting as rows
from locales.spelling import folded

_SHEETS_A_READ = 100  # everyone's reads share one connection


class SheetEraser:
    def __init__(self, core: Core, sheets: Sheets) -> None:
        self._database = core.database
        self._accounts = core.accounts
        self._sheets = sheets

    async def forget(self, user: int) -> None:
        account = await self._accounts.person(user)
        await self._give_up_private_chat(user)
        done: set[int] = set()
        # A rematch can copy their name to a new sheet meanwhile, so it goes on until it finds no more.
        while await self._erase_all_but(done, account):
            pass
        async with self._database.transaction() as transaction:
            await rows.drop_user(transaction, user)

    async def _give_up_private_chat(self, user: int) -> None:
        """Sheets that count in somebody else's stats are theirs too, and stay."""
        async with self._database.transaction() as transaction:
            moved = await rows.leave_to_friends(transaction, user)
        for sheet_id in moved:
            await self._sheets.evict(sheet_id)
        await self._sheets.discard_all(user)

    async def _erase_all_but(self, done: set[int], account: Person) -> bool:
        """Adds to `done`, and returns whether there was any."""
        touched = await rows.touched_by(self._database, account.id)
        members = await erasure.memberships(self._database, account.id)
        claimed = tuple(row.name for member in members.values() for row in member.names)
        count = len(done)
        for chat in {*members, *touched.values()}:
            sought = await self._as_known_in(chat, account, claimed)
            found = {sheet_id for sheet_id, club in touched.items() if club == chat}
            found |= await self._that_may_name(sought, chat) if chat else set()
            for sheet_id in sorted(found - done, reverse=True):
                await self._erase(sheet_id, sought, is_touched=sheet_id in touched)
            if chat and not found - done and chat in touched.values():
                await self._drop_from_roster(chat, sought.leftovers())
            done |= found
        return len(done) > count

    async def _drop_from_roster(self, chat: int, guests: Sequence[Member]) -> None:
        async with self._database.transaction() as transaction:
            await roster.delete(transaction, chat, (row.key for guest in guests for row in guest.names))

    async def _as_known_in(self, chat: int | None, account: Person, claimed: tuple[str, ...]) -> Sought:
        if chat is None:
            return Sought(account, claimed)
        erased = frozenset(await rows.with_column(self._database, chat, account.placeholder))
        return Sought(account, claimed, await roster.load_roster(self._database, chat), erased)

    async def _that_may_name(self, sought: Sought, chat: int) -> set[int]:
        pattern, ids = names_in_text.any_of(sought.names), await rows.of_club(self._database, chat)
        found: set[int] = set()
        for start in range(0, len(ids), _SHEETS_A_READ):
            some = ids[start : start + _SHEETS_A_READ]
            found.update(await rows.open_among(self._database, some))
            for sheet_id, text in await rows.words_on(self._database, some):
                if pattern.search(folded(text.decode(errors="replace"))):
                    found.add(sheet_id)
        return found

    async def _erase(self, sheet_id: int, sought: Sought, *, is_touched: bool) -> None:
        try:
            forget = partial(forgetting.forget, sought=sought, is_touched=is_touched)
            sheet = await self._sheets.change(sheet_id, forget)
        except GameGoneError:
            async with self._database.transaction() as transaction:
                await rows.drop_damaged(transaction, sheet_id)
            return
        if sheet.chat == NOWHERE:
            async with self._database.transaction() as transaction:
                await erasure.discard_if_nobodys(transaction, sheet_id)
            await self._sheets.evict(sheet_id)
        await asyncio.sleep(0)  # a cached sheet that needed no change has not let anyone else run
