import pytest

from bot.features.archive.store.rating import updated_in_teams
from bot.features.archive.store.ratings import Rating
from tests.bot.club import moves, round_robin
from tests.bot.features.stats.archive import SHORT


def updated(before, ranks):
    return updated_in_teams([[each] for each in before], ranks)


def changes(club):
    return dict(club.sql("SELECT name, change FROM ratings JOIN users ON id = user"))


async def started(club, users, **how):
    """Two deals of one card. The first user, who bids first, holds the ace of trumps in both."""
    low = ["8D", "9D", "TD"][: len(users) - 1]
    club.stack(round_robin("AH", *low, stock="9H"), round_robin(*low, "AH", stock="9H"))
    return await club.game(users, SHORT, **how)


async def bid_well(club, users):
    """The first user bids their trick and the others what is left, so the first one wins."""
    while user := club.on_turn(users):
        panel = club.panel(user)
        answer = await club.tap(user, panel, moves(panel)[-1 if user is users[0] else 0])
        if not answer.text.startswith("✓"):
            break


def test_newcomers_gain_and_lose_by_the_pair():
    # Each pair is an even bet: half of (150² + 5²) / √(2 · (150² + 5² + 300²)) is 23.7.
    assert [new.change for new in updated([Rating()] * 4, [2, 1, 4, 3])] == [24, 71, -71, -24]
    assert [new.change for new in updated([Rating()] * 3, [1, 1, 3])] == [24, 24, -47]


def test_an_upset_moves_ratings_further():
    weak, strong = Rating(1300), Rating(1700)
    assert updated([weak, strong], [1, 2])[0].change > 24 > updated([weak, strong], [2, 1])[1].change > 0


@pytest.mark.parametrize(("games", "provisional"), [(4, True), (5, False)])
def test_a_rating_is_provisional_until_the_fifth_game(games, provisional):
    assert Rating(games=games).is_provisional is provisional


async def test_a_game_is_rated_once_and_the_podium_shows_it(club):
    anna, _ = users = await club.users(2)
    group = await started(club, users, group=club.sandbox.add_group("Friday", users, supergroup=False))
    await bid_well(club, users)
    podium = club.find(anna, "Rematch", group)
    assert "Anna: 1524? (+24)\nBoris: 1476? (−24)" in podium.text
    assert "provisional" in podium.text
    await club.restart()
    group.upgrade()  # saves the closed table again
    await club.settle()
    assert club.sql("SELECT games, change, chat FROM ratings") == [(1, 24, group.id), (1, -24, group.id)]
    assert (await club.say(anna, "/top", group)).photo

    await started(club, users, group=group)
    await bid_well(club, users)
    assert "Anna: 1546? (+22)" in club.find(anna, "Rematch", group).text


async def test_a_game_whose_rating_cannot_be_written_does_not_end(club, errors_logged):
    users = await club.users(2)
    group = await started(club, users)
    club.sql("CREATE TRIGGER broken BEFORE INSERT ON ratings BEGIN SELECT RAISE(FAIL, 'broken'); END")
    await bid_well(club, users)
    assert club.sql("SELECT status, (SELECT count(*) FROM results) FROM games") == [("playing", 0)]
    assert errors_logged
    errors_logged.clear()
    club.sql("DROP TRIGGER broken")
    await club.wait(10)
    await bid_well(club, users)
    assert club.find(users[0], "Rematch", group)
    assert changes(club) == {"Anna": 24, "Boris": -24}


async def test_games_with_a_computer_player_and_those_called_off_early_are_not_rated(club):
    users = await club.users(2)
    group = await club.game(users, SHORT, computers=1)
    await club.play(users)
    await club.game(users, SHORT, group=group)
    await club.move(club.on_turn(users))
    await club.tap(users[0], await club.say(users[0], "/stop", group), "Yes")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("finished",), ("stopped",)]
    assert changes(club) == {}


async def test_leaving_is_rated_last_even_if_the_computer_wins(club):
    anna, boris = users = await club.users(2)
    group = await started(club, users)
    await club.say(anna, "/leave", group)
    await club.play([boris])
    assert club.sql("SELECT place FROM results WHERE user = ?", anna.id) == [(2,)]
    assert changes(club) == {"Anna": -24, "Boris": 24}


async def test_whoever_gives_a_seat_up_is_last_and_whoever_takes_it_over_risks_nothing(club):
    anna, boris, vera = await club.users(3)
    group = await started(
        club, [anna, boris], group=club.sandbox.add_group("Friday", members=[anna, boris, vera])
    )
    await club.say(anna, "/leave", group)
    await club.tap(vera, club.find(vera, "Anna", group), "Anna")
    await club.play([vera, boris])
    assert changes(club) == {"Anna": -24, "Boris": 24}
    assert "Anna: 1476? (−24)" in club.find(anna, "Rematch", group).text


async def test_lending_a_seat_and_taking_it_back_does_not_escape_the_rating(club):
    anna, boris, vera = await club.users(3)
    group = await started(
        club, [anna, boris], group=club.sandbox.add_group("Friday", members=[anna, boris, vera])
    )
    await club.move(anna)
    for leaver, taker in ((anna, vera), (vera, anna)):
        await club.say(leaver, "/leave", group)
        await club.tap(taker, club.find(taker, leaver.name, group), leaver.name)
    await club.play([anna, boris])
    assert changes(club).keys() == {"Anna", "Boris", "Vera"}
    assert changes(club)["Vera"] == -47


async def bid_until(club, users, text):
    """The host bids high and the others low."""
    while text not in club.panel(users[0]).text:
        user = club.on_turn(users)
        await club.tap(user, club.panel(user), moves(club.panel(user))[-1 if user is users[0] else 0])


async def test_a_losing_host_who_stops_in_the_last_deal_is_rated_last(club):
    anna, boris = await club.users(2)
    club.stack(round_robin("8D", "AH", stock="9H"))
    group = await club.game([anna, boris], SHORT)
    await bid_until(club, [anna, boris], "Deal 2 of 2")
    question = await club.say(anna, "/stop", group)
    assert "without a majority is rated last" in question.text
    await club.tap(anna, question, "Yes")
    assert changes(club) == {"Anna": -24, "Boris": 24}
    assert "Anna: 1476? (−24)" in club.find(anna, "Rematch", group).text


async def test_a_leading_host_cannot_stop_to_keep_the_lead(club):
    anna, _ = users = await club.users(2)
    group = await started(club, users)
    await bid_until(club, users, "Deal 2 of 2")
    await club.tap(anna, await club.say(anna, "/stop", group), "Yes")
    assert changes(club) == {"Anna": -24, "Boris": 24}


@pytest.mark.parametrize(
    ("scored", "voters", "expected"),
    [
        (1, [0], {"Anna": -47, "Boris": 47, "Vera": 0}),
        (1, [1, 0], {}),
        (2, [1, 0], {"Anna": -47, "Boris": 47, "Vera": 0}),
    ],
    ids=["alone and behind", "early, by a majority", "past half-way, by a majority"],
)
async def test_a_stop_escapes_the_rating_only_early_and_by_agreement(club, scored, voters, expected):
    users = await club.users(3)
    club.stack(round_robin("8D", "9C", "AH", stock="9H"), round_robin("8C", "AH", "8D", stock="9H"))
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=dark hook=never special_deals=each")
    await bid_until(club, users, f"Deal {scored + 1} of 4")
    question = await club.say(users[0], "/stop", group)
    for voter in voters:
        await club.tap(users[voter], question, "Yes")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("stopped",)]
    assert changes(club) == expected


async def test_a_game_left_paused_past_half_way_is_rated_when_it_expires(club):
    anna, _ = users = await club.users(2)
    group = await started(club, users)
    await bid_until(club, users, "Deal 2 of 2")
    await club.say(users[1], "/pause", group)
    await club.wait(14 * 86_400)
    assert "14 days" in club.find(anna, "Rematch", group).text
    assert changes(club) == {"Anna": 24, "Boris": -24}
