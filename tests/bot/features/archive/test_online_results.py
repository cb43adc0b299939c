"""What an online game counts for when somebody leaves it, and what a group's leaver may still do."""

import pytest

from tests.bot.club import round_robin

GAME = "/raspisnoy schedule=1,1,1,1,1 joker=none hook=never"


@pytest.fixture
async def party(club):
    """Anna has the ace of trumps in every deal, and Vera looks on."""
    anna, boris, vera = users = await club.users(3)
    group = club.sandbox.add_group("Friday", users)
    club.stack(*(round_robin(*hands, stock="6H") for hands in [("AH", "6D"), ("6D", "AH")] * 3))
    await club.game([anna, boris], GAME, group=group)
    return anna, boris, vera, group


async def bid(club, users, deals=5):
    """Everyone bids one, until so many deals are scored."""
    while len(club.sql("SELECT 1 FROM deals")) < deals:
        user = club.on_turn(users)
        await club.tap(user, club.panel(user), "1")


def places(club):
    return dict(club.sql("SELECT name, place FROM results JOIN users ON id = user"))


def changes(club):
    return dict(club.sql("SELECT name, change FROM ratings JOIN users ON id = user"))


async def test_a_leader_who_leaves_in_the_last_deal_comes_last_everywhere(club, party):
    anna, boris, _, group = party
    await bid(club, [anna, boris], deals=4)
    await club.say(anna, "/leave", group)
    await bid(club, [boris])
    for message in (club.find(boris, "Rematch", group), boris.sees()[-1]):
        assert "🥇 Boris: −50\n2. Anna: 50\n🚪 Anna left the game, and comes last" in message.text
    assert (places(club), changes(club)) == ({"Anna": 2, "Boris": 1}, {"Anna": -24, "Boris": 24})


async def test_forced_cards_are_not_held_against_someone_who_was_away(club, party):
    anna, boris, _, group = party
    await bid(club, [anna, boris], deals=2)
    await club.say(anna, "/leave", group)
    await bid(club, [boris], deals=3)
    await club.say(anna, "/resume", group)
    await bid(club, [anna, boris])
    assert places(club) == {"Anna": 1, "Boris": 2}


@pytest.mark.parametrize(
    ("deals", "counted"), [(1, {"Anna": 2, "Vera": 1, "Boris": 2}), (3, {"Anna": 2, "Boris": 1})]
)
async def test_a_game_is_a_newcomers_only_if_they_made_most_of_the_moves(club, party, deals, counted):
    anna, boris, vera, group = party
    await bid(club, [anna, boris], deals)
    await club.say(anna, "/leave", group)
    await club.tap(vera, club.find(vera, "Take over", group), "Take over")
    await bid(club, [vera, boris])
    assert places(club) == counted
    assert changes(club).keys() == counted.keys()


async def test_a_game_that_all_have_left_is_rated_as_it_stands(club, party):
    anna, boris, vera, group = party
    await bid(club, [anna, boris], deals=3)
    for user in (anna, boris):
        await club.say(user, "/leave", group)
    await club.tap(vera, await club.say(vera, "/stop", group), "Yes")
    assert (places(club), changes(club)) == ({}, {"Anna": 24, "Boris": -24})
    assert "🥇" not in club.find(vera, "Rematch", group).text


async def test_someone_out_of_the_group_is_kept_from_its_table_until_they_are_in_it_again(club, party):
    anna, _, _, group = party
    anna.leave(group)
    await club.settle()
    await club.restart()
    back = club.find(anna, "I'm back")
    assert "no longer in that group" in (await club.tap(anna, back, "I'm back")).text
    table = await club.table(group)
    assert (table.status, table.seats[0].away) == ("playing", "left")
    anna.join(group)
    await club.tap(anna, back, "I'm back")
    assert (await club.table(group)).seats[0].present
    assert not club.sql("SELECT * FROM departures")


async def test_a_rematch_takes_its_own_tables_clock(club):
    anna, boris, vera = users = await club.users(3)
    group = club.sandbox.add_group("Friday", users)
    await club.game([anna, boris], "/raspisnoy schedule=1 clock=300", group=group)
    await club.say(vera, "/raspisnoy clock=15", group)
    await club.tap(vera, club.find(vera, "🤖", group), "🤖")
    await club.tap(vera, club.find(vera, "▶️", group), "▶️")
    await club.play([anna, boris])
    await club.tap(anna, club.find(anna, "Rematch", group), "Rematch")
    assert club.sql("SELECT snapshot ->> 'clock' FROM tables JOIN games USING (id) WHERE follows") == [(300,)]
