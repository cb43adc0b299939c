"""The day's deals, which have figures of their own and must move no others."""

from datetime import datetime
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from tests.bot.features.daily.driver import DailyDriver, first_legal
from tests.bot.recount.checks import agree
from tests.bot.recount.driver import HOST_ZONE
from tests.bot.recount.machine import Machine, step


def hosts_date(ledger):
    return datetime.fromtimestamp(ledger.now, ZoneInfo(HOST_ZONE)).date()


def yet_to_play(ledger):
    """Forgetting gives nobody a second try."""
    played = {account.user for account, day in ledger.dailies if day == hosts_date(ledger)}
    return [account for account in ledger.people.accounts if account.user not in played]


class DailyRules(Machine):
    async def check(self):
        await super().check()
        today = hosts_date(self.ledger)
        for account in self.ledger.people.accounts if self.ledger.dailies else ():
            ago = {(today - day).days for who, day in self.ledger.dailies if who is account}
            streak = len(list(takewhile(ago.__contains__, count(0 if 0 in ago else 1))))
            agree(f"/daily of {account}", (await self.features.daily.of(account.user)).streak, streak)

    @step(account=yet_to_play)
    async def play_the_days_deals(self, account):
        daily = DailyDriver(self.driver.club)
        daily.fix_the_cards()
        daily.spare_workers()
        await daily.play(self.driver.users[account.user], first_legal)
        self.ledger.dailies.append((account, hosts_date(self.ledger)))
