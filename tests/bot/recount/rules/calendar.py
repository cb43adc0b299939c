"""Time, restarts and seasons."""

from datetime import datetime, time, timedelta

from hypothesis import strategies as st

from tests.bot.recount.ledger.club import Season
from tests.bot.recount.machine import Machine, step

HOURS = st.sampled_from([time(23, 59), time(0), time(5, 59), time(6), time(19)])


def has_nothing_to_expire(ledger):
    return not (ledger.cup or ledger.tables)


def has_a_day_to_spare(ledger):
    """An online tournament has a turn clock, and whatever is open expires in two weeks."""
    is_on_the_clock = ledger.cup and not ledger.cup.is_live
    is_recent = ledger.now - ledger.last_at_rest < timedelta(days=5).total_seconds()
    return has_nothing_to_expire(ledger) or (is_recent and not is_on_the_clock)


class CalendarRules(Machine):
    def seconds_until(self, day, hour):
        return datetime.combine(day, hour, self.ledger.zone).timestamp() - self.ledger.now

    @step(when=has_a_day_to_spare, hour=HOURS)
    async def wait_until(self, hour):
        now = self.ledger.local(self.ledger.now)
        await self.wait(self.seconds_until(now.date() + timedelta(days=hour <= now.time()), hour))

    @step(when=has_nothing_to_expire)
    async def wait_for_a_months_last_minute(self):
        tomorrow = self.ledger.local(self.ledger.now).date() + timedelta(days=1)
        last_day = (tomorrow.replace(day=1) + timedelta(days=31)).replace(day=1) - timedelta(days=1)
        await self.wait(self.seconds_until(last_day, time(23, 59)))

    @step(when=lambda ledger: ledger.games, hours=st.sampled_from([0, 3]))
    async def restart(self, hours):
        self.note("a restart in a game", self.ledger.tables)
        self.note("a restart with a sheet reopened", any(each.is_reopened for each in self.ledger.sheets))
        await self.driver.restart(after=hours * 3600)
        self.ledger.now = self.driver.club.clock.now()

    @step(
        when=lambda ledger: not ledger.season,
        days=st.sampled_from([1, 2, 40]),
        mode=st.sampled_from(["both", "both", "live", "online"]),
        game=st.sampled_from([None, None, "raspisnoy", "joker-pairs"]),
        points=st.sampled_from([(), (4, 2, 1, 0), (5,)]),
        least_games=st.sampled_from([1, 2]),
    )
    async def start_season(self, days, mode, game, points, least_games):
        """From today's midnight, or from the close of another today."""
        ledger, today = self.ledger, self.ledger.local(self.ledger.now).date()
        terms = {"mode": mode, "game": game, "points": points, "least_games": least_games}
        changes = terms | {"last_day": today + timedelta(days=days - 1)}
        name = f"Season {len(ledger.seasons) + 1}"
        season = await self.features.seasons.start(self.driver.chat, self.driver.admin, name, changes)
        start = max([ledger.midnight(today), *(each.end for each in ledger.seasons)])
        end = ledger.midnight(today + timedelta(days=days))
        ledger.seasons.append(Season(id=season.id, start=start, end=end, **terms))

    @step(when=lambda ledger: ledger.season)
    async def close_season(self):
        await self.features.seasons.close(self.driver.chat, self.driver.admin, self.ledger.season.id)
        self.ledger.season.end = self.ledger.now
