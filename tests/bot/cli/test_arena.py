import json
import subprocess
import sys
from statistics import fmean, stdev

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.arena import ratio_of

SHORT = "raspisnoy --preset quick --rule max_cards=3 --rule specials=[]"
PAIRS = "joker --preset quick --rule teams=true"


def run(arguments):
    return CliRunner().invoke(app, ["arena", *arguments.split()])


def report(arguments):
    result = run(f"{arguments} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def without_times(figures):
    return [
        {key: value for key, value in seat.items() if key != "decision_ms_p95"} for seat in figures["seats"]
    ]


def test_each_seat_of_a_trick_game_has_its_figures():
    figures = report(f"{SHORT} --seats easy,normal,easy --games 6")
    assert [seat["level"] for seat in figures["seats"]] == ["easy", "normal", "easy"]
    assert (figures["rules"]["max_cards"], figures["rules"]["ladder"]) == (3, "single_peak")
    assert sum(seat["win_rate"] for seat in figures["seats"]) == pytest.approx(1, abs=0.001)
    for seat in figures["seats"]:
        assert 0 < seat["exact_bid_rate"] < 1
        assert seat["decision_ms_p95"] > 0
        assert "foul_rate" not in seat


def test_chinese_poker_has_the_figures_of_its_own_tally():
    ours, theirs = report("chinese --seats easy,normal --games 2")["seats"]
    assert ours.keys() >= {"foul_rate", "fantasy_rate", "royalties_per_hand"}
    assert "exact_bid_rate" not in ours
    assert ours["points_per_game"] == -theirs["points_per_game"]


@pytest.mark.parametrize(
    ("seats", "games", "sets"),
    [("easy,normal,normal", 6, 2), ("easy,normal,easy,normal", 6, 3), ("easy,easy", 5, 5)],
)
def test_games_are_rounded_up_to_whole_sets_of_distinct_rotations(seats, games, sets):
    figures = report(f"{SHORT} --seats {seats} --games 5")
    assert (figures["games"], figures["sets"]) == (games, sets)


def test_every_entrant_plays_the_same_cards_from_every_seat():
    first, second = (
        without_times(report(f"{SHORT} --seats {seats} --games 4"))
        for seats in ("easy,normal", "normal,easy")
    )
    assert first == second[::-1]


@pytest.mark.slow
def test_the_seed_decides_the_games_whatever_the_number_of_jobs():
    one, same, other = (
        without_times(report(f"{SHORT} --seats easy,normal --games 4 {more}"))
        for more in ("", "--jobs 2", "--seed 1")
    )
    assert one == same != other


def test_an_interval_is_students_over_the_sets_and_one_set_has_none():
    points = [3, 9, 4, 12, 7]
    figures = ratio_of("points", [(value, 1) for value in points])
    assert figures == pytest.approx(
        {"points": fmean(points), "points_ci95": 2.776 * stdev(points) / 5**0.5}, rel=0.01
    )
    assert ratio_of("rate", [(1, 4)]) == {"rate": 0.25, "rate_ci95": None}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["raspisnoy --preset quick", "joker --preset quick"])
def test_normal_is_ahead_of_easy_beyond_the_interval(game):
    (lead,) = report(f"{game} --seats easy,normal,easy,normal --games 24")["differences"]
    assert (lead["level"], lead["over"]) == ("normal", "easy")
    assert lead["points_per_game"] > lead["points_per_game_ci95"] > 0


@pytest.mark.slow
def test_a_pair_that_ignores_each_other_plays_the_same_cards_differently():
    rivals = ("normal", "normal-alone")
    reports = [report(f"{PAIRS} --seats normal,{rival},normal,{rival} --games 12") for rival in rivals]
    assert reports[0]["sides"][0]["points_per_game"] == reports[0]["sides"][1]["points_per_game"]
    assert reports[1]["sides"][0]["points_per_game"] != reports[1]["sides"][1]["points_per_game"]


def test_a_side_has_its_partners_points_and_their_one_win():
    figures = report(f"{PAIRS} --seats normal,easy,easy,easy --games 8")
    seats, sides = figures["seats"], figures["sides"]
    assert [(side["seats"], side["levels"]) for side in sides] == [
        ([0, 2], ["normal", "easy"]),
        ([1, 3], ["easy", "easy"]),
    ]
    assert sum(side["win_rate"] for side in sides) == 1
    for side in sides:
        one, other = (seats[seat] for seat in side["seats"])
        assert side["points_per_game"] == one["points_per_game"] + other["points_per_game"]
        assert side["win_rate"] == one["win_rate"] == other["win_rate"]
    lead = sides[0]["points_per_game"] - sides[1]["points_per_game"]
    assert figures["side_difference"]["points_per_game"] == lead


@pytest.mark.slow
def test_a_player_alone_plays_as_in_a_game_without_pairs():
    alone, single = (
        report(f"{game} --seats {','.join([level] * 4)} --games 4")["seats"][0]
        for game, level in ((PAIRS, "normal-alone"), ("joker --preset quick", "normal"))
    )
    assert alone["exact_bid_rate"] == single["exact_bid_rate"]
    assert alone["exact_bid_rate_ci95"] == single["exact_bid_rate_ci95"]


def test_in_pairs_the_table_shows_the_sides():
    output = run(f"{PAIRS} --seats normal,easy,normal,easy --games 4").stdout
    assert "normal + normal over easy + easy" in output


def test_a_look_at_a_face_down_hand_takes_no_turn():
    looking, open_handed = (
        without_times(report(f"{SHORT} --seats easy,easy --games 2 --rule blind_bids={blind}"))
        for blind in ("true", "false")
    )
    assert looking == open_handed


def test_the_table_shows_each_level_and_the_lead():
    output = run(f"{SHORT} --seats easy,normal --games 4").stdout
    assert all(text in output for text in ("4 games in 2 sets", "Bids made", "±", "normal over easy"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bridge --seats easy,easy", "'bridge'"),
        ("joker --seats easy,expert", "'expert'"),
        ("joker --seats easy", "2 to 4"),
        ("joker --seats easy,easy --preset turbo", "'turbo'"),
        ("joker --seats easy,easy --rule hisht", "KEY=VALUE"),
        ("joker --seats easy,easy --rule hisht=dear", "dear"),
        ("joker --seats easy,easy --preset pairs", "seat 4 players"),
        ("joker --seats normal,normal-alone", "'normal-alone'"),
        ("joker --seats easy,easy --rule deck=54", "deck"),
        ("joker --seats easy,easy --games 0", "--games"),
        ("joker --seats easy,easy --jobs 0", "--jobs"),
        ("joker --seats easy,easy --games 10001", "--games must be from 1 to 10,000"),
        ("joker --seats easy,easy --jobs 65", "--jobs must be from 1 to 64"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_it(arguments, cause):
    result = run(arguments)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in line


def test_the_arena_does_not_wait_for_aiogram_to_load():
    check = "import sys, bot.cli.arena; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
