from random import Random

from bot.core.uptime import Uptime
from tests.bot.club import StoppedClock


def test_a_deadline_has_come_when_the_clock_shows_its_time():
    clock, rng = StoppedClock(), Random(1)
    uptime = Uptime(clock, 0)
    for deadline in sorted(rng.uniform(0, 100) for _ in range(100)):
        clock.set(uptime.as_monotonic(deadline))
        assert deadline <= uptime.now() < deadline + 1e-6
