"""A player's loss beside the computer levels'."""

from pathlib import Path

import pytest

from bot.features.coach.model.levels import Levels, levels_of
from engine.game import LEVELS
from tests.bot.features.coach.driver import DAY, pass_twice, two_aces
from tests.hosted import GAMES

MANUAL = Path(__file__).parents[4] / "docs/players/review.md"


@pytest.mark.parametrize("game", GAMES)
def test_every_level_is_measured_and_the_manual_has_the_figures(game):
    row = next(
        line for line in MANUAL.read_text(encoding="utf-8").splitlines() if line.startswith(f"| {game} |")
    )
    written = [cell.split()[0] for cell in row.split("|")[2:-1]]
    assert written == [f"{levels_of(game).losses[level]:.2f}" for level in LEVELS]


def test_levels_are_compared_in_the_points_of_the_rules_played():
    levels = Levels(10, {"easy": 2, "normal": 0.5, "strong": 0.004})
    assert [levels.matched_by(loss) for loss in (0, 0.3, 2, 3)] == ["strong", "normal", "easy", None]
    assert levels.at(100).matched_by(3) == "normal"


async def test_the_chart_has_each_reviewed_game_in_order_and_on_one_scale(club):
    game = await two_aces(club)
    await pass_twice(game)
    anna = game.users[0]
    await club.say(anna, "/review")
    club.sql("UPDATE reviews SET scale = scale * 2")
    await club.wait(DAY)
    club.stack(["AH", "6D", "6H"])
    await club.game(game.users, "/raspisnoy schedule=1 joker=none hook=never")
    await club.tap(anna, club.panel(anna), next(b for b in club.panel(anna).buttons if b.text == "1"))
    await club.tap(game.users[1], club.panel(game.users[1]), "Pass")
    await club.say(anna, "/review")
    text = anna.sees()[-1].text
    assert "no more a decision than the “strong”" in text
    assert "game by game: 4.50 → 0.00" in text
    assert anna.sees()[-1].button("Your puzzles · 2")
