"""Made-up callback data: always answered, never an error, and of no use to an outsider."""

import asyncio
from typing import Literal, get_args, get_origin

import pytest
from aiogram.filters.callback_data import CallbackData
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bot.club import Club
from tests.bot.features.sheets.driver import SheetDriver
from tests.bot.telegram.faults.helpers import table_for_two

# Importing the club has loaded every feature, and so every kind of button.
KINDS = [kind for kind in CallbackData.__subclasses__() if kind.__module__.startswith("bot.")]

ODD_NUMBERS = ["-1", "01", "+1", "1.0", "1e3", "²", "٣", "99999", str(2**62 - 1), str(2**63), "nan", ""]
WORDS = "put undo row sort clear confirm trump clock ? high low as 7S 6S AH QD X1 S none on off ru en done"
WORDS += " raspisnoy joker chinese online live deck specials max_cards stake pair_stakes page preset"

numbers = st.integers(0, 6).map(str) | st.sampled_from(ODD_NUMBERS)
codes = st.lists(st.sampled_from(WORDS.split()) | numbers | st.text(max_size=3), max_size=3).map(":".join)


def field(annotation):
    """Mostly values that pass validation, since the handlers are behind it."""
    if get_origin(annotation) is Literal:
        return st.sampled_from(get_args(annotation))
    if annotation is bool:
        return st.sampled_from("01")
    return st.integers(0, 5).map(str) | numbers if annotation is int else codes


def of_kind(kind):
    return st.tuples(st.just(kind.__prefix__), *(field(f.annotation) for f in kind.model_fields.values()))


def fits(data):
    return 1 <= len(data.encode()) <= 64


made_up = (st.sampled_from(KINDS).flatmap(of_kind).map("|".join) | st.text(max_size=20)).filter(fits)


@pytest.fixture
def evening(tmp_path, errors_logged):
    """Hypothesis calls a plain function, so the test runs the loop itself."""
    club = Club(tmp_path)
    with asyncio.Runner() as runner:
        runner.run(club.start())
        yield runner, club, runner.run(_lay_tables(club))
        runner.run(club.stop())
        runner.run(club.sandbox.stop())


async def _lay_tables(club):
    """Someone to act at a game of each kind, in a lobby and on a live sheet, each with their message."""
    acting = []
    for command in ("/joker quick", "/ofc"):
        users, _ = await table_for_two(club, command)
        acting.append((club.on_turn(users), lambda user: club.panel(user) or user.sees()[-1]))
    host, keeper = await club.users(2)
    await club.tap(host, await club.say(host, "/raspisnoy"), "Rules")
    kitchen = SheetDriver(club, keeper)
    await kitchen.command("/score raspisnoy quick Anna, Boris")
    return [*acting, *((user, lambda user: user.sees()[-1]) for user in (host, keeper))]


def test_no_data_from_a_player_gets_an_error(evening, errors_logged):
    runner, club, acting = evening

    @settings(max_examples=150)
    @given(st.sampled_from(acting), st.integers(0, 99), st.booleans(), made_up, codes)
    def tap(actor, index, alter, data, code):
        user, message = actor[0], actor[1](actor[0])
        if alter and (real := [button.data for button in message.buttons if button.data]):
            # A real button with another ending gets past the checks of table and turn.
            kept = real[index % len(real)]
            data = kept[: max(kept.rfind("|"), kept.rfind(":") * (index % 2)) + 1] + code
        if fits(data):
            answer = runner.run(club.send(user, message, data))
            assert "went wrong" not in answer.text
            assert "error-" not in answer.text
            assert not errors_logged

    tap()


def test_no_data_from_an_outsider_changes_a_game_or_shows_one(evening):
    runner, club, _ = evening
    (outsider,) = runner.run(club.users(1, names=["Mallory"]))
    welcome = outsider.sees()[-1]

    def games():
        theirs = "WHERE id <= 4"
        return [club.sql(f"SELECT * FROM {table} {theirs}") for table in ("tables", "games", "sheets")]

    before = games()

    @settings(max_examples=150)
    @given(made_up)
    def tap(data):
        answer = runner.run(club.send(outsider, welcome, data))
        assert "went wrong" not in answer.text
        assert answer.url is None
        assert games() == before
        assert not any("Boris:" in message.text or message.document for message in outsider.sees())

    tap()
