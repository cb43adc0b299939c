"""/review and `kozyr review`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.bot.club import round_robin

ACE = round_robin("AH", "6D", stock="6H")


async def passed_twice_with_the_ace(club):
    """Anna does, in both deals."""
    anna, boris = await club.users(2)
    club.stack(ACE, round_robin("6D", "AH", stock="6H"))
    group = await club.game([anna, boris], "/raspisnoy schedule=1,1 joker=none hook=never")
    for user in (anna, boris, boris, anna):
        await club.tap(user, club.panel(user), "Pass")
    return anna, boris, group


async def test_a_player_sees_their_costliest_decisions_in_private_and_shares_one(club):
    anna, boris, group = await passed_twice_with_the_ace(club)
    before = len(boris.sees(group))
    anna.open_link((await club.tap(anna, club.find(anna, "Review", group), "Review")).url)
    await club.settle()
    page = anna.sees()[-1]
    assert page.photo
    assert "deal 1 (−9.0) · deal 2 (−9.0)" in page.text
    assert "2 in 2 decisions. Lost a decision: 9.00.\nThe cards gave you +" in page.text
    assert "more a decision than the “easy”" in page.text
    assert "Bid 1" not in page.text
    for label in ("Retry", "▶"):
        await club.tap(anna, page, label)
    assert "Deal 2" in page.text
    await club.tap(anna, page, "Answer")
    assert "Better: Bid 1\nPlayed: Pass" in page.text
    assert len(boris.sees(group)) == before
    await club.tap(anna, page, "Show the group")
    assert "already" in (await club.tap(anna, page, "Show the group")).text
    (shown,) = boris.sees(group)[before:]
    assert shown.photo
    assert "Anna shows deal 2" in shown.text
    await club.say(boris, "/review")
    assert "no clear mistakes" in boris.sees()[-1].text
    await club.restart()
    await club.tap(anna, page, "▶")
    assert "Deal 1" in anna.sees()[-1].text


async def test_a_game_that_does_not_say_who_moved_is_not_held_against_a_leaver_or_a_newcomer(club):
    anna, boris, _ = await passed_twice_with_the_ace(club)
    club.sql("UPDATE deals SET movers = NULL")
    club.sql("UPDATE players SET gone = 1 WHERE user = ?", anna.id)
    assert "which moves were yours" in (await club.say(anna, "/review")).text
    await club.say(boris, "/review")
    assert "no clear mistakes" in boris.sees()[-1].text
    club.sql("DELETE FROM ratings WHERE user = ?", boris.id)
    assert "which moves were yours" in (await club.say(boris, "/review")).text


async def test_nobody_gets_a_review_of_a_game_in_play_or_of_another_persons(club):
    anna, boris, vera = await club.users(3)
    assert "no game to review" in (await club.say(anna, "/review")).text
    await club.game([anna, boris])
    await club.play([anna, boris], until=lambda: club.sql("SELECT 1 FROM deals"))
    assert "end of the game" in (await club.say(anna, "/start review-1")).text
    assert "played here yourself" in (await club.say(vera, "/start review-1")).text


@pytest.mark.parametrize("command", ["/joker quick", "/chinese turbo"])
async def test_every_game_played_at_random_has_mistakes_to_show(club, command):
    users = await club.users(2, "ru")
    await club.game(users, command)
    await club.play(users)
    await club.say(users[0], "/review")
    page = users[0].sees()[-1]
    for label, text in (("Переиграть", "цена ошибки"), ("Ответ", "Выигрыш в очках")):
        await club.tap(users[0], page, label)
        assert text in page.text
        assert page.photo


def run(tmp_path, deals, *options):
    record = {"format": 1, "game": "raspisnoy", "players": ["A", "B"], "deals": deals}
    record["rules"] = {"joker": "none", "hook": "never"}
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    return CliRunner().invoke(app, ["review", str(file), *options])


# As the first release wrote it, with neither `turned` nor `by`.
DEAL = {"kind": "plain", "cards": 1, "dealer": 1, "trump": "H", "hands": [["AH"], ["6D"]]}
DEAL |= {"bids": [0, 0], "plays": ["AH", "6D"]}


def test_the_command_lists_mistakes_but_not_the_clocks_or_the_computers(tmp_path):
    deals = [DEAL | {"by": [[mover, "computer"], ["person", "computer"]]} for mover in ("clock", "computer")]
    report = json.loads(run(tmp_path, [*deals, DEAL], "--json").stdout)
    assert report["mistakes"] == [{"deal": 3, "seat": 0, "played": "0", "better": "1", "loss": 9.0}]
    assert [each["decisions"] for each in report["seats"]] == [1, 3]
    assert "No mistakes" in run(tmp_path, [DEAL], "--seat", "1").stdout
    assert "9.0" in run(tmp_path, [DEAL]).stdout


@pytest.mark.parametrize(
    ("deals", "options", "cause"),
    [
        ([DEAL], ["--seat", "2"], "--seat"),
        ([DEAL] * 201, [], "200"),
        ([DEAL | {"bids": [5, 0]}], [], "deal 1"),
    ],
)
def test_the_command_names_the_cause_of_a_refusal(tmp_path, deals, options, cause):
    ran = run(tmp_path, deals, "--json", *options)
    assert ran.exit_code == 1
    assert cause in json.loads(ran.stdout)["error"]
