"""Who is who: That's me, nicknames, merges, renames, their undoing, and /forget."""

import pytest
from hypothesis import strategies as st

from engine.errors import RuleError
from tests.bot.recount.ledger.games import FINISH
from tests.bot.recount.ledger.people import Account
from tests.bot.recount.machine import Machine, step
from tests.bot.recount.rules.sheets import reachable
from tests.bot.recount.rules.tables import may_go, present

MOST_NAMES = 4  # of one person; well below the limit, so that no merge is refused for it


def accounts(ledger):
    return ledger.people.accounts


def may_join(ledger, one, other):
    """Left out: joining two entrants of an open tournament."""
    has_room = all(len(ledger.people.names_of(each)) <= MOST_NAMES for each in (one, other))
    return one != other and has_room and not (ledger.entrants_of(one) and ledger.entrants_of(other))


def claims(ledger):
    return [
        (one, guest) for one in accounts(ledger) for guest in ledger.guests if may_join(ledger, one, guest)
    ]


def merges(ledger):
    single = [guest for guest in ledger.guests if not ledger.has_double(guest)]
    return [(kept, guest) for kept in ledger.guests for guest in single if may_join(ledger, kept, guest)]


def taps(ledger):
    """On a column that is nobody's yet, by someone who has none there."""
    found = []
    for sheet in reachable(ledger):
        people = ledger.who_sat(sheet)
        for account in accounts(ledger):
            if account in people.values() or any(account in each.tapped_by for each in people):
                continue
            for holder, person in people.items():
                if sheet.is_private:
                    is_free = isinstance(holder.who, str) and not (holder.tap or isinstance(person, Account))
                else:
                    is_free = isinstance(person, str) and (account, person) in claims(ledger)
                    is_free = is_free and ledger.may_claim(account, person)
                found += [(sheet, holder, account)] * is_free
    return found


def private_taps(ledger):
    return [
        (sheet, each)
        for sheet in reachable(ledger)
        for each in sheet.holders
        if each.tap and not sheet.in_club
    ]


def ties(ledger):
    """Left out: those of someone who is in an open tournament."""
    return [name for name in ledger.people.belongs if not ledger.entrants_of(ledger.people.whose(name))]


def nameable(ledger):
    return [each for each in ledger.members if len(ledger.people.names_of(each)) < MOST_NAMES]


def free_names(ledger):
    return [name for name in ("Borya", "Sasha", "Gleb K", "Bob", "Lev") if name not in ledger.names]


def forgettable(ledger):
    """Not the admin, nor the last person at a table."""
    last = [each.who for game in ledger.tables for each in present(game) if not may_go(game, each)]
    return [account for account in accounts(ledger)[1:] if account not in last]


class PeopleRules(Machine):
    def editor(self, person):
        return self.driver.actor(person) if isinstance(person, Account) else self.driver.admin

    async def join_unless_met(self, command, kept, guest):
        if self.ledger.have_met(kept, guest):
            self.note("two who have met stay two")
            with pytest.raises(RuleError, match="club-have-met"):
                await command
            return
        await command
        self.note(
            "a champion's name changes hands", any(guest in cup.champion.members for cup in self.won_cups)
        )
        self.people.give(guest, kept)

    @property
    def won_cups(self):
        return [cup for cup in self.ledger.cups if cup.champion]

    @step(claim=claims)
    async def claim_on_roster(self, claim):
        account, guest = claim
        tie = self.features.rosters.tie(self.driver.chat, account.user, (await self.driver.member(guest)).id)
        await self.join_unless_met(tie, account, guest)

    @step(tap=taps)
    async def claim_on_sheet(self, tap):
        sheet, holder, account = tap
        await self.driver.given("claims").claim(sheet.id, account.user, holder.seat)
        holder.tapped_by.append(account)
        if sheet.is_private:
            self.note("That's me on a private sheet")
            holder.tap = account
        else:
            self.people.give(self.people.whose(holder.who), account)

    @step(tap=private_taps)
    async def unclaim_on_private_sheet(self, tap):
        sheet, holder = tap
        await self.driver.given("claims").untie(sheet.id, self.driver.actor(holder.tap), holder.seat)
        holder.tap = None

    @step(merge=merges)
    async def merge(self, merge):
        kept, guest = [(await self.driver.member(each)).id for each in merge]
        await self.join_unless_met(
            self.features.rosters.merge(self.driver.chat, self.driver.admin, kept, guest), *merge
        )

    @step(name=ties)
    async def separate(self, name):
        owner = self.people.belongs[name]
        what = (
            "nickname"
            if name in self.people.nicknames
            else "claim"
            if isinstance(owner, Account)
            else "merge"
        )
        self.note(f"a {what} taken back")
        await self.driver.say(f"/roster - {name}")
        own = (game for game in self.ledger.club_games if game.mode == "live" and not game.is_private)
        was_tapped = any(each.who == name and each.tapped_by for game in own for each in game.holders)
        self.people.separate(name, was_tapped)

    @step(person=nameable, name=free_names, is_usual=st.booleans())
    async def add_name(self, person, name, is_usual):
        rosters, about = self.features.rosters, (self.driver.chat, self.editor(person))
        member = await self.driver.member(person)
        if is_usual:
            self.note("a new usual name")
            await rosters.rename(*about, member.id, name)
            self.people.rename(person, name)
        else:
            await rosters.give_names(*about, member.id, [name])
            self.people.add_nickname(name, person)

    @step(person=lambda ledger: ledger.guests, name=lambda ledger: sorted(ledger.people.belongs))
    async def ask_for_taken_name(self, person, name):
        """It is refused, or the bot asks about a merge. Nobody answers."""
        await self.driver.say(f"/roster {person} = {name}")

    @step(account=forgettable)
    async def forget(self, account):
        ledger, club, user = self.ledger, self.driver.club, self.driver.users[account.user]
        self.note_erasure(account)
        await club.tap(user, await club.say(user, "/forget"), "Yes")
        for holder in (each for game in ledger.tables for each in game.holders if each.who is account):
            holder.gone = True
        for entrant in ledger.entrants_of(account):
            entrant.is_withdrawn |= account in entrant.joined
        ledger.forget(account)
        if not (await self.driver.member(account.name) or ledger.games_of(self.people.whose(account.name))):
            self.people.drop(self.people.names_of(self.people.whose(account.name)))  # it may have been theirs
        for sheet in (each for each in ledger.sheets if each.keeper is account):
            sheet.keeper = None
            if sheet.is_private and sheet.is_open and not sheet.is_reopened:
                sheet.write(FINISH, ledger.now)
        await self.check()
        await club.say(user, "/start")

    def note_erasure(self, account):
        ledger = self.ledger
        games = [game for game in ledger.games_of(account) if game.result]
        self.note("a partner forgotten", any(game.rules.in_pairs for game in games))
        self.note("a namesake forgotten", account.name in ledger.guests)
        self.note("a second person forgotten", games and self.people.forgotten)
        self.note(
            "a filed sheet's keeper forgotten",
            any(each.keeper is account and each.is_private and each.in_club for each in ledger.sheets),
        )
        self.note(
            "a player forgotten in a game", any(game in ledger.tables for game in ledger.games_of(account))
        )
        self.note("an entrant forgotten", ledger.entrants_of(account))
