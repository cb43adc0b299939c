"""A review's mistakes as puzzles in the chat."""

import pytest

from bot.features.coach import store
from bot.features.coach.chat.buttons import PuzzleKey
from engine.review import Review
from tests.bot.features.coach.driver import DAY, fouled_closed_hand, pass_twice, two_aces
from tests.bot.web.client import workers_held


@pytest.fixture
async def anna(club):
    """With the first of her two puzzles open."""
    game = await two_aces(club)
    await pass_twice(game)
    anna = game.users[0]
    await club.say(anna, "/review")
    await tap(club, anna, "Retry the mistakes · 2")
    return anna


async def tap(club, user, label):
    """On the newest message; returns the text of the newest afterwards."""
    message = user.sees()[-1]
    await club.tap(user, message, next((b for b in message.buttons if b.text == label), label))
    return user.sees()[-1].text


async def test_the_answer_and_its_reason_come_only_after_a_try(club, anna):
    question = anna.sees()[-1]
    shown = " ".join([question.text, *(button.text for button in question.buttons)])
    assert "A♥" in shown
    assert not any(secret in shown for secret in ("Bid 1", "Better", "Played", "6♦"))
    answer = await tap(club, anna, "1")
    assert "Right!\nYour answer: Bid 1\nPlayed: Pass" in answer
    assert "Bid 1: you make your bid in 100% of deals. Pass: in 0%, and in 100% you take too many." in answer
    assert "will not return" in answer
    assert "Deal 2" in await tap(club, anna, "Next puzzle · 1")
    assert "same mistake" in await tap(club, anna, "Pass")


async def test_a_missed_one_returns_unannounced_until_it_is_solved_three_times(club, anna):
    await tap(club, anna, "1")
    await tap(club, anna, "Next puzzle")
    assert "returns in 2 days" in await tap(club, anna, "Answer")
    for days, promise in ((2, "in 7 days"), (7, "in 21 days"), (21, "will not return")):
        await club.wait((days - 1) * DAY)
        assert "returns in 1 day." in (await club.say(anna, "/puzzles")).text
        before = len(anna.sees())
        await club.wait(DAY)
        assert len(anna.sees()) == before
        assert "Bid 1" not in (await club.say(anna, "/puzzles")).text
        assert promise in await tap(club, anna, "1")
    assert "no puzzles" in (await club.say(anna, "/puzzles")).text


async def test_start_leads_to_those_that_are_due_however_many_games_are_open(club, anna):
    for command in ("/start", "/score joker A, B, C, D", "/joker"):
        await club.say(anna, command)
        seen = len(anna.sees())
        await club.say(anna, "/start")
        offer = club.find(anna, "Your puzzles · 2")
        assert offer in anna.sees()[seen - 1 :]
        await club.tap(anna, offer, "Your puzzles")
        assert "Find a better move" in anna.sees()[-1].text
    (vera,) = await club.users(1, names=["Vera"])
    assert club.find(vera, "puzzles") is None


async def test_the_first_of_two_taps_stands_and_an_old_key_answers_no_later_try(club, anna):
    question = anna.sees()[-1]
    wrong, right = (next(b for b in question.buttons if b.text == label) for label in ("Pass", "1"))
    async with workers_held(club):
        taps = [anna.tap(question, button) for button in (wrong, right)]
    await club.settle()
    assert all(each.answer for each in taps)
    assert "same mistake" in anna.sees()[-1].text
    await club.restart(after=2 * DAY)
    question = await club.say(anna, "/puzzles")
    await club.tap(anna, question, right)
    assert "Find a better move" in anna.sees()[-1].text
    assert club.sql("SELECT tries FROM puzzles ORDER BY id") == [(1,), (0,)]


async def test_a_move_against_the_rules_or_another_persons_key_counts_for_nothing(club, anna):
    question, (vera,) = anna.sees()[-1], await club.users(1, names=["Vera"])
    turn = PuzzleKey.unpack(question.button("Pass").data).turn
    assert (await club.send(anna, question, PuzzleKey(turn=turn, code="7").pack())).text
    assert (await club.send(anna, question, PuzzleKey(turn=turn, code="look:1").pack())).text
    assert "no longer here" in (await club.tap(vera, vera.sees()[-1], question.button("Pass"))).text
    assert club.sql("SELECT sum(tries) FROM puzzles") == [(0,)]


async def test_puzzles_go_with_their_game(club, anna):
    async with club.app.core.database.transaction() as transaction:
        await transaction.run("DELETE FROM games")
    assert "no longer here" in (await club.tap(anna, anna.sees()[-1], "Pass")).text
    assert "no puzzles" in (await club.say(anna, "/puzzles")).text


async def test_forgetting_takes_the_reviews_and_one_that_ends_later_is_not_kept(club, anna):
    assert club.sql("SELECT count(*) FROM puzzles") == [(2,)]
    await club.tap(anna, await club.say(anna, "/forget"), "Yes")
    async with club.app.core.database.transaction() as transaction:
        await store.save_review(transaction, 1, anna.id, 10, Review([], decisions=2, luck=0))
    assert club.sql("SELECT 1 FROM reviews UNION ALL SELECT 1 FROM puzzles") == []


async def test_a_board_is_set_by_taps_across_a_restart_and_without_the_computer(club):
    game, best = await fouled_closed_hand(club)
    anna = game.users[0]
    await club.say(anna, "/review")
    await tap(club, anna, "Retry the mistakes")
    assert not any("✨" in button.text for button in anna.sees()[-1].buttons)
    for row in reversed(best.split(" / ")):
        for card in row.split():
            panel = anna.sees()[-1]
            await club.tap(anna, panel, next(b for b in panel.buttons if b.data.endswith(f"|put:{card}")))
        if len(row.split()) == 3:
            await club.restart()
    answer = await tap(club, anna, "Confirm")
    assert "Right!" in answer
    assert "The other way it fouls: the middle beats the bottom." in answer
