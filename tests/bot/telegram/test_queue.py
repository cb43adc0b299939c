"""The order and pace of sends, on a stopped clock."""

import asyncio
import itertools

import pytest

from bot.core.clock import Clock
from bot.core.settings import Settings
from bot.telegram.delivery.queue import Attempt, Queue, Urgency
from tests.bot.club import StoppedClock
from tests.bot.waiting import until


class Line:
    """A queue with Telegram's limits, and the calls that it has let through."""

    def __init__(self):
        self.clock = StoppedClock()
        self.start = self.clock.time
        self.queue = Queue(Settings(), self.clock)
        self.sent = []

    def add(self, chat, key, urgency):
        async def run(_):
            self.sent.append((self.clock.time - self.start, chat, key))
            return Attempt()

        self.queue.add(chat, key, urgency, run)

    async def wait(self, seconds):
        for _ in range(round(seconds * 4) + 1):
            await until(lambda: self.queue.is_still, every=0)
            self.clock.set(self.clock.time + 0.25)
        self.clock.set(self.clock.time - 0.25)

    def when(self, key):
        return next(time for time, _, sent in self.sent if sent == key)

    def most_in(self, seconds):
        times = [time for time, *_ in self.sent]
        return max(sum(start <= time < start + seconds for time in times) for start in times)


@pytest.fixture
async def line():
    line = Line()
    running = asyncio.create_task(line.queue.run())
    yield line
    running.cancel()


async def test_an_idle_bot_shows_everything_at_once_and_merges_what_is_stale_twice(line):
    for chat in (1, 2, 2, -3):
        line.add(chat, "screen", Urgency.WATCHING)
    await line.wait(0)
    assert line.sent == [(0, 1, "screen"), (0, 2, "screen"), (0, -3, "screen")]


@pytest.mark.parametrize(
    ("chats", "seconds", "most"), [([1] * 40, 10, 12), ([-1] * 40, 60, 20), (range(1, 101), 1, 30)]
)
async def test_each_limit_is_used_and_kept(line, chats, seconds, most):
    for key, chat in enumerate(chats):
        line.add(chat, key, Urgency.NOW)
    await line.wait(90)
    assert (len(line.sent), line.most_in(seconds)) == (len(chats), most)


async def test_a_turn_goes_out_at_once_past_a_backlog_of_onlookers(line):
    for chat in range(1, 301):
        line.add(chat, "watching", Urgency.WATCHING)
    await line.wait(2)
    line.add(1000, "turn", Urgency.NOW)
    await line.wait(0)
    assert line.when("turn") == 2


async def test_nothing_starves_while_turns_take_the_whole_budget(line):
    chats = itertools.count(1)
    for second in range(35):
        # The first second asks for twice the budget, so that turns are waiting at every moment after it.
        for _ in range(30 if second else 60):
            line.add(next(chats), "turn", Urgency.NOW)
        if second == 1:
            line.add(-1, "picture", Urgency.WATCHING)
        await line.wait(1)
    assert 20 < line.when("picture") - 1 <= 30


async def test_past_the_ceiling_turns_get_more_of_the_budget(line):
    for chat in range(1, 1801):
        line.add(chat, "turn", Urgency.NOW)
    await line.wait(20)
    line.add(-1, "picture", Urgency.WATCHING)
    await line.wait(30)
    line.add(2000, "later turn", Urgency.NOW)
    await line.wait(15)
    assert line.when("later turn") <= line.when("picture")
    assert [key for *_, key in line.sent[-2:]] == ["later turn", "picture"]


async def test_a_turn_goes_out_at_once_however_old_a_backlog_is(line):
    for chat in range(1, 3001):
        line.add(chat, "old", Urgency.BACKLOG if chat % 2 else Urgency.BACKLOG_TURN)
    await line.wait(67)
    line.add(5000, "turn", Urgency.NOW)
    line.add(5001, "watching", Urgency.WATCHING)
    await line.wait(1)
    assert (line.when("turn"), line.when("watching")) == (67, 68)
    await line.wait(60)
    assert len(line.sent) == 3002


async def test_a_backlog_moves_on_while_turns_take_the_whole_budget(line):
    for chat in range(1000, 1100):
        line.add(chat, "old", Urgency.BACKLOG_TURN)
    for first in range(1, 321, 40):
        for chat in range(first, first + 40):
            line.add(chat, "turn", Urgency.NOW)
        await line.wait(1)
    assert 10 <= sum(key == "old" for *_, key in line.sent) <= 24


async def test_at_a_peak_a_turn_goes_before_a_screen_that_has_only_just_fallen_due(line):
    for chat in range(1, 121):
        line.add(chat, "peak", Urgency.NOW)
    line.add(-1, "screen", Urgency.WATCHING)
    line.clock.set(line.start + Urgency.WATCHING.value + 1)
    line.add(200, "turn", Urgency.NOW)
    await line.wait(6)
    assert [key for *_, key in line.sent[-2:]] == ["turn", "screen"]


async def test_a_bot_is_busy_only_while_turns_have_to_queue(line):
    line.add(1, "turn", Urgency.NOW)
    await line.wait(1)
    assert not line.queue.is_busy
    for chat in range(1, 61):
        line.add(chat, "turn", Urgency.NOW)
    await line.wait(2)
    assert line.queue.is_busy


async def test_an_answer_goes_ahead_of_its_groups_overdue_backlog(line):
    for key in range(52):
        line.add(-1, key, Urgency.BACKLOG)
    await line.wait(50)
    line.add(-1, "answer", Urgency.NOW)
    await line.wait(0)
    assert line.when("answer") == 50


async def test_a_groups_last_calls_are_kept_for_a_reserved_message(line):
    line.queue.reserve(-1, "hand", is_on=True)
    for key in range(30):
        line.add(-1, key, Urgency.NOW)
    await line.wait(30)
    line.add(-1, "hand", Urgency.NOW)
    await line.wait(0)
    assert (len(line.sent), line.when("hand")) == (19, 30)


async def test_onlookers_get_a_tenth_of_the_budget_however_often_their_pictures_change(line):
    for _ in range(20):
        for group in range(1, 101):
            line.add(-group, group, Urgency.ONLOOKING)
        await line.wait(1)
    assert len(line.sent) == pytest.approx(9 + 3 * 20, abs=1)
    await line.wait(15)
    assert {key for *_, key in line.sent} == set(range(1, 101))


async def test_a_picture_that_waited_for_onlookers_goes_as_soon_as_a_player_wants_it(line):
    for group in range(1, 101):
        line.add(-group, group, Urgency.ONLOOKING)
    line.add(-99, "answer", Urgency.NOW)
    line.add(-100, 100, Urgency.WATCHING)
    line.add(-100, 100, Urgency.ONLOOKING)
    await line.wait(0)
    assert (line.when("answer"), line.when(100), len(line.sent)) == (0, 0, 11)


class RestlessClock(Clock):
    """Like a real one, it has moved on whenever it is looked at."""

    def __init__(self):
        self._looks = itertools.count()

    def monotonic(self):
        return next(self._looks) / 1000

    async def wait(self, event, until):
        await asyncio.sleep(0)


@pytest.mark.parametrize("rest", [0.0205, 0.0215])
async def test_a_job_that_falls_due_between_two_looks_at_the_clock_is_sent(rest):
    queue, attempts = Queue(Settings(), RestlessClock()), [Attempt(), Attempt(again_in=rest)]

    async def run(_):
        return attempts.pop()

    queue.add(1, "turn", Urgency.NOW, run)
    running = asyncio.create_task(queue.run())
    await until(lambda: running.done() or not attempts, every=0)
    assert running.cancel(), running.exception()
