"""A line typed under a puzzle is that puzzle's, and never another table's."""

from tests.bot.features.coach.driver import fouled_closed_hand, pass_twice, two_aces


async def first_puzzle(club, user):
    await club.say(user, "/review")
    await club.tap(user, user.sees()[-1], "Retry the mistakes")
    return user.sees()[-1]


async def test_a_board_is_typed_beside_a_game_under_way_and_by_a_reply_after_a_restart(club):
    game, best = await fouled_closed_hand(club)
    anna, (_, middle, bottom) = game.users[0], best.split(" / ")
    question = await first_puzzle(club, anna)
    absent = next(card for card in (rank + suit for rank in "2345" for suit in "CDHS") if card not in best)
    assert "not in the hand" in (await club.say(anna, f"top {absent}")).text
    assert "did not get that" in (await club.say(anna, "hello")).text

    group = await club.game(game.users, "/chinese closed orbits=1")

    async def at_the_table():
        return (await club.table(group)).seats[0].draft

    assert "Find a better move" in (await club.say(anna, f"bottom {bottom}")).text
    await club.restart()
    await club.say(anna, f"middle {middle}", reply_to=question)
    assert len(club.sql("SELECT draft FROM puzzles ORDER BY id")[0][0].split()) == 11
    assert await at_the_table() == ""
    await club.tap(anna, await club.say(anna, best), "Confirm")
    assert "Right!" in anna.sees()[-1].text
    assert "Right!" in (await club.say(anna, best, reply_to=question)).text
    assert await at_the_table() == ""


async def test_cards_that_fit_a_game_too_go_to_neither_without_a_reply(club):
    game, best = await fouled_closed_hand(club)
    anna = game.users[0]
    await first_puzzle(club, anna)
    club.stack()  # the same shuffle again
    group = await club.game(game.users, "/chinese closed orbits=1")
    assert "fit both" in (await club.say(anna, best)).text
    await club.say(anna, best, reply_to=club.panel(anna))
    assert (await club.table(group)).seats[0].draft
    assert club.sql("SELECT DISTINCT draft FROM puzzles") == [("",)]


async def test_a_reply_to_a_puzzle_that_is_not_typed_is_sent_to_its_buttons(club):
    game = await two_aces(club)
    await pass_twice(game)
    question = await first_puzzle(club, game.users[0])
    assert "with its buttons" in (await club.say(game.users[0], "1", reply_to=question)).text


async def test_an_answer_wraps_only_between_rows_and_can_be_pasted_as_a_move(club):
    game, _ = await fouled_closed_hand(club)
    anna = game.users[0]
    await club.tap(anna, await first_puzzle(club, anna), "Answer")
    better = anna.sees()[-1].text.splitlines()[1].removeprefix("Better: ")
    assert [len(piece.split()) for piece in better.split(" ") if piece != "/"] == [3, 5, 5]
    club.stack()  # the same shuffle again
    group = await club.game(game.users, "/chinese closed orbits=1")
    await club.say(anna, better, reply_to=club.panel(anna))
    assert (await club.table(group)).seats[0].draft
