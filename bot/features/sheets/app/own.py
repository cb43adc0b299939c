"""The part of a sheet's view that is one viewer's own: what they may do, and what only they may know."""

from collections.abc import Sequence
from itertools import islice

from bot.core.accounts import Accounts, is_private
from bot.core.nameless import is_nameless
from bot.features.people.commands import Rosters
from bot.features.sheets.app.admission import Admission, SheetKey
from bot.features.sheets.app.frames import OwnSheet, Setup
from bot.features.sheets.app.requests import MOST_ENTRIES_AT_ONCE
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model import rights
from bot.features.sheets.model.rights import Writer, may
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.links import SheetLinks, guest_key

MOST_OFFERED = 60  # of the roster's names; any other can be typed


class OwnViews:
    def __init__(
        self, accounts: Accounts, sheets: Sheets, rosters: Rosters, admission: Admission, links: SheetLinks
    ) -> None:
        self._accounts = accounts
        self._sheets = sheets
        self._rosters = rosters
        self._admission = admission
        self._links = links

    def writer(self, key: SheetKey, sheet: LiveSheet, user: int, owners: Sequence[int | None]) -> Writer:
        column = sheet.first_seats[owners.index(user)] if user in owners else None
        return Writer(self._admission.actor(key, sheet, user), column=column, is_guest=bool(key.secret))

    async def of(self, key: SheetKey, sheet: LiveSheet, user: int, owners: Sequence[int | None]) -> OwnSheet:
        writer, secret = self.writer(key, sheet, user, owners), sheet.header.guest_secret
        may_write = may(rights.require_writer, sheet, writer)
        may_allow = may(rights.require_keeper, sheet, writer)
        stamps = (entry.stamp for entry in reversed(sheet.entries) if entry.author == user)
        rematch = None if sheet.is_open or writer.is_guest else await self._sheets.rematch_of(sheet)
        is_setting_up = may_write and sheet.is_open and not sheet.header.started
        return OwnSheet(
            user=user,
            seat=owners.index(user) if user in owners else None,
            is_guest=writer.is_guest,
            may_write=may_write,
            may_bid=rights.bidders_seat(sheet, writer) is not None,
            may_organise=may_write and may(rights.require_organiser, sheet, writer),
            may_finish=may(rights.require_may_finish, sheet, writer),
            may_allow=may_allow,
            may_claim=may(rights.require_may_claim, sheet, writer),
            guest_link=self._links.anywhere(guest_key(sheet.id, secret)) if may_allow and secret else None,
            received=[stamp.id for stamp in islice(filter(None, stamps), MOST_ENTRIES_AT_ONCE)],
            rematch=str(rematch.id) if rematch else None,
            setup=await self._setup(sheet, user) if is_setting_up else None,
        )

    async def _setup(self, sheet: LiveSheet, user: int) -> Setup:
        roster, seats = await self._rosters.get(sheet.chat), sheet.game.seats(sheet.paper.rules)
        members = sorted(roster.members, key=lambda member: max(member.games, default=0), reverse=True)
        names = [member.sheet_name for member in members if not member.is_double]
        if is_private(sheet.chat):  # which has no roster
            names = await self._sheets.recent_names(sheet.chat)
        last, own = await self._sheets.last_at(sheet.chat, sheet.topic), roster.of_user(user)
        last_time = (await self._sheets.nicknames(sheet.chat)).columns(last.names if last else ())
        return Setup(
            least=seats[0],
            most=seats[-1],
            in_pairs=bool(sheet.paper.rules.sides),
            roster=[name for name in dict.fromkeys(names) if not is_nameless(name)][:MOST_OFFERED],
            last_time=[column.name for column in last_time if not is_nameless(column.name)],
            own_name=own.sheet_name if own else (await self._accounts.person(user)).name,
        )
