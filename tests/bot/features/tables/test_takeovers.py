"""A seat that changes hands: who is told, and who owes what."""

from decimal import Decimal

import pytest

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import FormerPlayer, Player
from bot.features.archive.model.result import result_of
from engine.chinese.sheet import Row as ChineseRow
from engine.game import default_rules
from engine.sheet import Sheet
from engine.tricks.rules import Row
from tests.bot.club import round_robin
from tests.hosted import GAMES


def owed(game, rules, rows, *players):
    entry = Archived(
        id=1,
        chat=-1,
        topic=0,
        game=GAMES[game],
        live=False,
        status="finished",
        rules=default_rules(GAMES[game]).changed(rules),
        players=players,
        sheet=Sheet(len(players), tuple(rows)),
    )
    return {(debt.debtor.name, debt.creditor.name): debt.amount for debt in result_of(entry).debts}


def tricks(*deals):
    return [Row("gold", 1, 0, None, (0,) * len(points), points) for points in deals]


def chinese(*won_by_seat_0):
    return [ChineseRow(0, (0, 0), (points, -points), (0, 0)) for points in won_by_seat_0]


def after(leaver, last_deal, taker):
    return Player(taker, 9, former=(FormerPlayer(leaver, 8, last_deal),))


def test_each_owes_the_winner_for_their_own_deals_and_the_others_owe_as_before():
    rows = tricks((30, -20, 0), (0, 10, 5))
    found = owed(
        "raspisnoy", {"stake": 2}, rows, Player("Anna", 1), after("Boris", 1, "Gleb"), Player("Vera", 3)
    )
    assert found == {("Boris", "Anna"): 100, ("Anna", "Gleb"): 20, ("Vera", "Anna"): 50}


def test_a_winning_seats_gains_are_split_too():
    found = owed(
        "joker", {"stake": 0.1}, tricks((200, 50), (100, 90)), after("Anna", 1, "Gleb"), Player("Boris", 2)
    )
    assert found == {("Boris", "Anna"): 15, ("Boris", "Gleb"): 1}


def test_a_pairs_stake_stays_with_the_pair():
    rules = {"stake": 0.5, "pair_stakes": [[0, 1, 100]]}
    found = owed("chinese", rules, chinese(6, 3), Player("Anna", 1), after("Boris", 1, "Gleb"))
    assert found == {("Boris", "Anna"): 600, ("Gleb", "Anna"): Decimal("1.5")}


def test_whoever_comes_back_to_a_seat_has_one_account_and_their_own_stake():
    boris = Player("Boris", 2, former=(FormerPlayer("Boris", 2, 1), FormerPlayer("Gleb", 4, 2)))
    found = owed(
        "chinese", {"stake": 1, "pair_stakes": [[0, 1, 10]]}, chinese(6, 3, -1), Player("Anna", 1), boris
    )
    assert found == {("Boris", "Anna"): 50, ("Gleb", "Anna"): 3}


@pytest.fixture
async def left(club):
    """Boris has lost the first of three deals, and left before the second reached him."""
    anna, boris, vera = users = await club.users(3)
    group = club.sandbox.add_group("Friday", users)
    club.stack(*(round_robin(*hands, stock="6H") for hands in [("AH", "6D"), ("6D", "AH"), ("6D", "AH")]))
    command = "/raspisnoy quick max_cards=1 specials=dark special_deals=each hook=never stake=1"
    await club.game([anna, boris], command, group=group)
    for user in (anna, boris):
        await club.tap(user, club.panel(user), "1")
    await club.say(anna, "/pause", group)
    await club.say(boris, "/leave", group)
    return anna, boris, vera, group


async def take_over(club, taker, group):
    await club.tap(taker, club.find(taker, "Take over", group), "Take over")


async def test_the_table_hears_of_a_takeover_and_each_owes_for_their_deals(club, left):
    anna, boris, vera, group = left
    await take_over(club, vera, group)
    told = anna.sees(group)[-1]
    assert told.text == "🔁 Vera takes over from Boris. Any debt for deal 1 stays with Boris."
    await club.restart()
    await club.say(anna, "/resume", group)
    while user := club.on_turn([anna, vera]):
        await club.tap(user, club.panel(user), "Pass")
    result = club.find(anna, "Rematch", group).text
    assert "Who owes whom\nBoris → Anna: 20\n" in result
    assert "Vera →" not in result
    assert "🚪 Boris left; Vera took over after deal 1" in result
    assert [message for message in anna.sees(group) if "takes over" in message.text] == [told]
    await club.wait(120)
    await club.tap(boris, await club.say(boris, "/history"), "1")
    assert "Boris → Anna: 20" in boris.sees()[-1].text


async def test_a_deal_that_the_seat_has_moved_in_stays_the_leavers(club, left):
    anna, _, vera, group = left
    await club.say(anna, "/resume", group)
    await take_over(club, vera, group)
    assert "Any debt for deals up to 2 stays with Boris" in anna.sees(group)[-1].text


async def test_the_sheet_and_the_podium_show_a_leaver_until_they_are_back(club, left):
    anna, boris, _, group = left
    sheet = next(message for message in anna.sees(group) if "is scored" in message.text)
    marked = sheet.photo
    assert "🚪 Boris left the game" in sheet.text
    await club.say(boris, "/resume", group)
    assert "🚪" not in sheet.text
    assert sheet.photo != marked
    await club.say(boris, "/leave", group)
    await club.play([anna])
    assert "🚪 Boris left the game" in club.find(anna, "Rematch", group).text


async def test_seats_change_hands_only_so_often(club, left):
    _, boris, vera, group = left
    for taker in (vera, boris) * 5:
        await take_over(club, taker, group)
        await club.say(taker, "/leave", group)
    assert (
        "changed hands 10 times"
        in (await club.tap(vera, club.find(vera, "Take over", group), "Take over")).text
    )
