"""Who is who on a sheet. In a group the club's roster decides, and in private each sheet stands alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.outbox import Announcement
from bot.features.people.commands import Rosters
from bot.features.people.model.member import NameRow
from bot.features.people.model.roster import Roster
from bot.features.people.model.roster_changes import follow_rename, follow_undone_rename
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import seating
from bot.features.sheets.model.entries import Undid
from bot.features.sheets.model.events import EntryAdded, Event, PeopleChanged
from bot.features.sheets.model.sheet import LiveSheet, add_up
from engine.errors import RuleError
from locales.spelling import folded


@dataclass(frozen=True, kw_only=True)
class GuestRenamed(Announcement):
    """A rename on one sheet has reached the guest's other games."""

    kind: ClassVar[str] = "guest-renamed"

    member: int
    old_name: int  # its id


class Claims:
    """The roster is written first: a column counts for whoever has its name there, tapped or not."""

    def __init__(self, core: Core, sheets: Sheets, rosters: Rosters) -> None:
        self._outbox = core.outbox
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

    async def follow_rename(
        self, transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]
    ) -> None:
        """In the sheet's own commit, a guest's new name reaches the club."""
        added = next((event.index for event in events if isinstance(event, EntryAdded)), None)
        if added is None or PeopleChanged() not in events or not _is_clubs(sheet):
            return
        before = add_up(sheet.game, sheet.paper.form, sheet.header, sheet.entries[:added]).names
        changed = [(old, new) for old, new in zip(before, sheet.names, strict=True) if old not in sheet.names]
        is_undo = isinstance(sheet.entries[added].change, Undid)
        for old, new in changed:
            if sheet.header.people[before.index(old)].user:
                continue
            if is_undo:
                change = partial(follow_undone_rename, restored=new, dropped=old)
            else:
                is_entrant = sheet.header.tournament is not None
                change = partial(follow_rename, game_id=sheet.id, old=old, new=new, is_entrant=is_entrant)
            if (roster := await self._rosters.follow(transaction, sheet.chat, change)) and not is_undo:
                await self._announce(transaction, sheet, roster, old)

    async def _announce(self, transaction: Transaction, sheet: LiveSheet, roster: Roster, old: str) -> None:
        guest, old_name = roster.named(old), NameRow.of(old)
        if guest and guest.games - {sheet.id} and folded(guest.name) != old_name.key:
            news = GuestRenamed(chat=sheet.chat, topic=sheet.topic, member=guest.id, old_name=old_name.id)
            await self._outbox.add(transaction, news)


def _is_clubs(sheet: LiveSheet) -> bool:
    return sheet.chat < 0
