"""Who is who on a sheet. In a group the club's roster decides, and in private each sheet stands alone."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.outbox import Announcement, Errand
from bot.features.people.commands import Rosters
from bot.features.people.model.member import NameRow
from bot.features.people.model.roster_changes import follow_rename, follow_undone_rename
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import seating
from bot.features.sheets.model.entries import Undid
from bot.features.sheets.model.events import EntryAdded, Event, PeopleChanged
from bot.features.sheets.model.sheet import LiveSheet, add_up
from engine.errors import RuleError


@dataclass(frozen=True, kw_only=True)
class FollowRename(Errand):
    """A large club's roster is too slow to read in the sheet's own commit, which holds the event loop."""

    kind: ClassVar[str] = "follow-rename"

    sheet: int
    entry: int


@dataclass(frozen=True, kw_only=True)
class GuestRenamed(Announcement):
    """A rename on one sheet has reached the guest's other games."""

    kind: ClassVar[str] = "guest-renamed"

    member: int
    old_name: int  # its id


class Claims:
    """The roster is written first: a column counts for whoever has its name there, tapped or not."""

    def __init__(self, core: Core, sheets: Sheets, rosters: Rosters) -> None:
        self._database = core.database
        self._outbox = core.outbox
        self._renaming = asyncio.Lock()  # a rename and its undo are followed in order
        self._sheets = sheets
        self._rosters = rosters

    async def owners(self, sheet: LiveSheet) -> list[int | None]:
        """The account that each seat counts for."""
        tapped = [person.user for person in sheet.header.people]
        if not _is_clubs(sheet):
            return tapped
        roster = await self._rosters.get(sheet.chat)
        columns = zip(tapped, sheet.names, strict=True)
        standing = [(user if user and roster.holds_tap(user, name) else None, name) for user, name in columns]
        return [member.user for member in roster.seated(standing)]

    async def join(self, sheet_id: int, user: int, account_name: str) -> None:
        async with self._sheets.holding(sheet_id) as held:
            if not _is_clubs(sheet := held.sheet):
                await held.commit(seating.join(sheet, user, account_name))
                return
            member = await self._rosters.if_joined(sheet.chat, user)
            joined = seating.join(sheet, user, member.sheet_name, is_theirs=member.has_name)
            await self._rosters.join(sheet.chat, user)
            await held.commit(joined)

    async def claim(self, sheet_id: int, user: int, first_seat: int) -> LiveSheet:
        """That's me. Another name that the user tapped on this sheet was a slip, and is given up."""
        async with self._sheets.holding(sheet_id) as held:
            sheet, seat = held.sheet, seating.seat_now(held.sheet, first_seat)
            owners = await self.owners(sheet)
            if owners[seat] not in (None, user):
                raise RuleError("keeper-name-taken")
            if _is_clubs(sheet) and owners[seat] is None:
                tapped = zip(sheet.names, sheet.header.people, strict=True)
                slip = next((name for name, person in tapped if person.user == user), None)
                await self._rosters.claim(sheet.chat, user, sheet.names[seat], instead_of=slip)
            return await held.commit(seating.tie(sheet, seat, user))

    async def untie(self, sheet_id: int, actor: Actor, first_seat: int) -> LiveSheet:
        """By whoever tapped the name on this sheet, the sheet's keeper or an admin."""
        async with self._sheets.holding(sheet_id) as held:
            sheet, seat = held.sheet, seating.seat_now(held.sheet, first_seat)
            if (user := sheet.header.people[seat].user) is None:
                return sheet
            is_admin = actor.is_admin and actor.chat == sheet.chat
            if not (user == actor.user or is_admin or sheet.is_kept_by(actor)):
                raise RuleError("keeper-name-taken")
            if _is_clubs(sheet):
                await self._rosters.untie(sheet.chat, user, sheet.names[seat])
            return await held.commit(seating.untie(sheet, seat))

    async def note_rename(self, transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]) -> None:
        if PeopleChanged() in events and _is_clubs(sheet):
            for added in (event for event in events if isinstance(event, EntryAdded)):
                await self._outbox.add(
                    transaction, FollowRename(chat=sheet.chat, sheet=sheet.id, entry=added.index)
                )

    async def follow_rename(self, errand: FollowRename) -> None:
        """A guest's new name on a sheet becomes their usual one in the club."""
        async with self._renaming:
            if (sheet := await self._sheets.get(errand.sheet)) is None:
                return
            before, after = (
                add_up(sheet.game, sheet.paper.form, sheet.header, sheet.entries[:count]).names
                for count in (errand.entry, errand.entry + 1)
            )
            is_undo = isinstance(sheet.entries[errand.entry].change, Undid)
            for seat, (old, new) in enumerate(zip(before, after, strict=True)):
                if old not in after and not await self._stays_tied(sheet, seat, old):
                    await self._rename(sheet, old, new, is_undo=is_undo)

    async def _stays_tied(self, sheet: LiveSheet, seat: int, old: str) -> bool:
        """A tap that was undone on the roster is rubbed out, or it would count again under the new name."""
        if (user := sheet.header.people[seat].user) is None:
            return False
        roster = await self._rosters.get(sheet.chat)
        if roster.holds_tap(user, old) or roster.account(user).has_name(old):
            return True
        first_seat = sheet.first_seats[seat]
        await self._sheets.change(sheet.id, lambda now: seating.untie(now, seating.seat_now(now, first_seat)))
        return False

    async def _rename(self, sheet: LiveSheet, old: str, new: str, *, is_undo: bool) -> None:
        if is_undo:
            change = partial(follow_undone_rename, restored=new, dropped=old)
        else:
            is_entrant = sheet.header.tournament is not None
            change = partial(follow_rename, game_id=sheet.id, old=old, new=new, is_entrant=is_entrant)
        async with self._database.transaction() as transaction:
            roster = await self._rosters.follow(transaction, sheet.chat, change)
            guest = roster.named(old) if roster and not is_undo else None
            if guest and guest.games - {sheet.id}:
                news = GuestRenamed(
                    chat=sheet.chat, topic=sheet.topic, member=guest.id, old_name=NameRow.of(old).id
                )
                await self._outbox.add(transaction, news)


def _is_clubs(sheet: LiveSheet) -> bool:
    return sheet.chat < 0
