"""Each person's speed, and the speed of a table that people share."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.alone import InChat, play
from benchmarks.simulation import simulated
from bot.features.tables.model import speed, turns
from bot.features.tables.model.table import Seat, Table
from bot.features.tables.model.venues import GroupVenue, LessonVenue
from engine.raspisnoy import RASPISNOY
from tests.bot.club import round_robin

COMPUTER = Seat(name="Robo", level="normal")


def table_of(*seats):
    rules = RASPISNOY.presets["quick"].changed({"schedule": "2"})
    table = Table(
        id=1,
        venue=GroupVenue(-1),
        game=RASPISNOY,
        rules=rules,
        clock=0,
        host=1,
        invite="",
        touched=0,
        seats=seats,
    )
    return replace(table, status="playing", state=RASPISNOY.start(rules, len(seats), len(seats) - 1))


def person(user, chosen="auto", **more):
    return Seat(name=f"P{user}", user=user, speed=chosen, **more)


@pytest.mark.parametrize(
    ("seats", "tempo"),
    [
        ([person(1), COMPUTER], speed.BRISK),
        ([person(1, "normal"), COMPUTER], speed.NORMAL),
        ([person(1), person(2)], speed.NORMAL),
        ([person(1, "brisk"), person(2)], speed.NORMAL),
        ([person(1, "brisk"), person(2, "brisk")], speed.BRISK),
        ([person(1, "brisk"), person(2, "slow")], speed.SLOW),
        ([person(1), person(2, "slow", away="timed_out")], speed.NORMAL),
        ([person(1), person(2, "slow", away="left")], speed.BRISK),
    ],
)
def test_a_table_goes_at_the_speed_of_the_slowest_who_is_there(seats, tempo):
    assert speed.tempo(table_of(*seats)) is tempo


def test_a_lesson_is_not_hurried():
    assert speed.tempo(replace(table_of(person(1), COMPUTER), venue=LessonVenue(1))) is speed.NORMAL


@pytest.mark.parametrize(
    ("other", "is_hidden"),
    [(person(2, "brisk"), True), (person(2, away="left"), True), (COMPUTER, False)],
)
def test_no_speed_tells_another_person_of_a_singleton(other, is_hidden):
    table = table_of(other, person(1, "brisk"))
    state = RASPISNOY.deal(table.state, round_robin("AS AH", "KS KD", stock="9C"))
    for seat, move in ((0, "0"), (1, "0"), (0, "AS")):
        state = RASPISNOY.apply(state, seat, move)
    table = turns.offer(replace(table, state=state), 1, turns.Moment(0, Random(1), pace=1)).value
    assert (table.seats[1].turn.automatic_after >= 1.5) is is_hidden
    assert speed.is_fleeting(table) is not is_hidden


async def test_a_choice_reaches_the_game_under_way_and_outlasts_a_restart(club):
    (anna,) = await club.users(1)
    await club.tap(anna, await club.say(anna, "/joker"), "Start")
    await club.tap(anna, settings := await club.say(anna, "/settings"), "Slow")
    assert settings.button("✓ Slow")
    await club.restart()
    assert speed.tempo(await club.table(anna.private)) is speed.SLOW
    assert (await club.say(anna, "/settings")).button("✓ Slow")


async def test_alone_in_the_chat_every_trick_is_seen_within_telegrams_limits():
    async with simulated(seed=1) as simulation:
        anna = simulation.sandbox.add_user("Anna")
        anna.say("/raspisnoy schedule=5,5")
        await simulation.wait(5)
        anna.tap(lobby := anna.sees()[-1], lobby.button("Start"))
        await simulation.settle()
        waited, shown = await play(simulation, 1, InChat(anna, Random(1)), think=1)
    assert len(shown) == 9  # the tenth ends the game
    assert min(shown.values()) >= 1
    assert waited < 20  # simulated seconds; the normal speed takes over twice as many
