"""The deadline loop: dates follow the system's clock, durations do not, and no agenda holds up another."""

import asyncio


class Alarms:
    """An agenda whose rows are in a dict."""

    noun = "alarm"

    def __init__(self, club, time, *seconds):
        self.deadlines = {number: time.now() + each for number, each in enumerate(seconds)}
        self.rung = []
        self.watch = club.app.core.deadlines.watch(self, time)
        self.watch.wake.set()

    async def soonest(self, count):
        return dict(sorted(self.deadlines.items(), key=lambda row: row[1])[:count])

    async def attend(self, number):
        del self.deadlines[number]
        self.rung.append(number)


async def test_a_step_of_the_systems_clock_brings_a_date_nearer_and_no_duration(club):
    core = club.app.core
    date, duration = Alarms(club, core.clock, 3600), Alarms(club, core.uptime, 60)
    await club.settle()
    club.clock.stepped = 7200
    await club.wait(5)
    assert (date.rung, duration.rung) == ([0], [])
    club.clock.stepped = -7200
    await club.wait(55)
    assert duration.rung == [0]


async def test_more_rows_than_are_read_at_once_are_all_attended_once(club):
    alarms = Alarms(club, club.app.core.clock, *[10] * 200)
    await club.wait(10)
    assert sorted(alarms.rung) == list(range(200))


async def test_a_row_that_is_done_while_the_rows_are_being_read_is_not_attended_again(club):
    being_read, done = asyncio.Event(), asyncio.Event()

    class SlowToRead(Alarms):
        async def soonest(self, count):
            rows = await super().soonest(count)
            if self.rung:
                being_read.set()
                await done.wait()
            return rows

        async def attend(self, number):
            self.rung.append(number)
            self.watch.expect()  # as when another row is added meanwhile
            await being_read.wait()
            self.deadlines.clear()
            done.set()

    alarms = SlowToRead(club, club.app.core.clock, 0)
    await club.settle()
    assert alarms.rung == [0]


async def test_a_row_or_an_agenda_that_fails_stops_nothing_else(club, errors_logged):
    class Unreadable(Alarms):
        async def soonest(self, count):
            raise ValueError

    class OneJams(Alarms):
        async def attend(self, number):
            if number == 0:
                raise ValueError
            await super().attend(number)

    clock = club.app.core.clock
    Unreadable(club, clock, 0)
    alarms = OneJams(club, clock, 0, 1, 2)
    await club.settle()
    await club.wait(4, step=1)
    assert alarms.rung == [1, 2]
    assert len(errors_logged) == 2, "neither is tried again at once"
    errors_logged.clear()


async def test_a_row_that_is_left_due_rests_and_is_tried_again(club, errors_logged):
    class Stuck(Alarms):
        async def attend(self, number):
            self.rung.append(number)
            if len(self.rung) == 1000:  # a loop that spins must still end
                self.deadlines.clear()

    alarms = Stuck(club, club.app.core.clock, -1)
    await club.settle()
    assert len(alarms.rung) == 10
    await club.wait(5)
    assert len(alarms.rung) == 20
    assert "does not move" in errors_logged[0].getMessage()
    errors_logged.clear()


async def test_a_table_whose_stored_deadline_is_no_number_keeps_its_clock(club, errors_logged):
    users = await club.users(2)
    await club.game(users)
    late = club.on_turn(users)
    club.sql("UPDATE tables SET deadline = 'soon'")
    await club.restart()
    await club.wait(65, step=5)
    assert "Time ran out" in club.panel(late).text
    errors_logged.clear()
