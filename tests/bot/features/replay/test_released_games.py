"""Deals that the releases stored."""

import shutil

import pytest

from bot.features.archive.view.wording import Wording
from bot.features.replay.model import ARCHIVE, Place
from bot.features.replay.view.replay import Replay
from bot.games import HOSTED
from locales import words
from tests.bot.core.released_database import RELEASED


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.sqlite")), ids=lambda path: path.stem)
async def test_every_online_deal_can_be_stepped_through_to_its_points(club, path):
    await club.stop()
    shutil.copy(path, club.path)
    await club.start()
    games = club.sql(
        "SELECT id, min(user) FROM games JOIN players ON game_id = id "
        "WHERE NOT live AND id IN (SELECT game_id FROM deals) GROUP BY id"
    )
    assert games
    for game_id, user in games:
        played = await club.app.features.replays.open(Place(ARCHIVE, game_id), user)
        replay = Replay.of(played, HOSTED.replays, Wording(words("ru"), played.names))
        assert len(replay.numbers) == len(played.sheet.rows)
        for number, row in enumerate(played.sheet.rows, start=1):
            retraced = replay.retraced(number)
            assert tuple(seat.points for seat in retraced.steps[-1].seats) == row.points
            assert retraced.last > 2
        assert replay.game.picture(retraced.deal, 2, retraced.steps[2].stage, replay.wording).draw()
