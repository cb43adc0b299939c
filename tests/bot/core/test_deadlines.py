"""The deadline loop: dates follow the system's clock, durations do not, and no agenda holds up another."""


class Alarms:
    """An agenda whose rows are in a dict."""

    noun = "alarm"

    def __init__(self, club, time, *seconds):
        self.deadlines = {number: time.now() + each for number, each in enumerate(seconds)}
        self.rung = []
        club.app.core.deadlines.watch(self, time).wake.set()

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
