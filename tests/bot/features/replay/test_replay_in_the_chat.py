"""Stepping by buttons, and who may."""

from bot.features.tables.chat.buttons import Menu
from bot.sandbox import FloodWait
from tests.bot.club import round_robin
from tests.bot.features.coach.driver import pass_twice, two_aces
from tests.bot.features.sheets.driver import BOARDS, SheetDriver
from tests.bot.web.phones import Game

DECKS = round_robin("AH 9D", "6D KS", stock="6H"), round_robin("QC JD", "8S TH", stock="6H")
CLOSED = "A replay is for the game’s players"


async def one_deal_played(club):
    game = await Game.start(club, "/raspisnoy schedule=2,2 joker=none hook=never", 2, *DECKS)
    await game.move("1", "0", "AH", "KS")
    await game.play(until=lambda public: public.number == 2)
    return game


async def finished(club):
    game = await one_deal_played(club)
    await game.play()
    await club.settle()
    return game


async def opened(club, user, key):
    return await club.say(user, f"/start replay-{key}")


async def test_each_member_of_a_group_steps_through_a_message_of_their_own(club):
    game = await finished(club)
    anna, vera = game.users[0], club.sandbox.add_user("Vera")
    vera.join(game.group)
    await club.settle()
    result, in_group = club.find(anna, "Replay", game.group), len(anna.sees(game.group))
    for user in (anna, vera):
        user.open_link((await club.tap(user, result, "Replay")).url)
        await club.settle()
    annas, veras = anna.sees()[-1], vera.sees()[-1]
    assert annas.photo
    for label, wanted in (
        ("▶", "Deal 1 · Bidding\nAnna: Bid 1"),
        ("⏩", "Boris: Pass"),
        ("⏩", "Anna takes the trick"),
        ("◀", "Deal 1 · Trick 1 of 2\nAnna: A♥"),
        ("⏪", "Boris: Pass"),
        ("⏭", "Deal 1 · Deal over"),
        ("»", "Deal 2 · As dealt"),
        ("Deals", "Pick a deal"),
        ("1", "Deal 1 · As dealt"),
    ):
        await club.tap(anna, annas, label)
        assert wanted in annas.text
    assert "start of the deal" in (await club.tap(anna, annas, "◀")).text
    assert "Deal 1 · As dealt" in veras.text
    assert len(anna.sees(game.group)) == in_group


async def test_taps_on_a_message_that_lags_all_count_and_its_buttons_outlast_a_restart(club):
    game = await finished(club)
    anna = game.users[0]
    message = await opened(club, anna, game.id)
    club.sandbox.fail(FloodWait(5), method="editMessageMedia")
    for label in "▶▶▶▶◀":
        await club.tap(anna, message, label)
    assert message.button("0 / 7")
    await club.wait(10, step=2)
    assert message.button("3 / 7")
    await club.restart()
    await club.tap(anna, message, "▶")
    assert message.button("4 / 7")


async def test_a_running_game_shows_only_its_finished_deals_and_only_to_its_players(club):
    game = await one_deal_played(club)
    anna, vera = game.users[0], club.sandbox.add_user("Vera")
    vera.join(game.group)
    await club.settle()
    await club.tap(anna, club.panel(anna), "☰")
    await club.send(anna, anna.sees()[-1], Menu(table=game.id, do="last_deal").pack())
    await club.tap(anna, anna.sees()[-1], "Replay")
    message = anna.sees()[-1]
    assert "Deal 1 · As dealt" in message.text
    for forged in (f"rp|{game.id}-1|pick|2", f"replay||{game.id}|2|0"):
        assert "played to its end" in (await club.send(anna, message, forged)).text
    assert "no later deal" in (await club.send(anna, message, f"rp|{game.id}-1|deal_on|0")).text
    assert CLOSED in (await opened(club, vera, game.id)).text


async def test_a_stranger_or_a_forged_key_is_shown_nothing(club):
    game = await finished(club)
    anna, stranger = game.users[0], club.sandbox.add_user("Vera")
    for key in (game.id, game.id + 1, f"x{game.id}", "", "1-2-3-4", "9" * 30, "١"):
        refusal = await opened(club, stranger, key)
        assert (CLOSED in refusal.text, refusal.photo) == (True, None)
    assert CLOSED in (await club.send(stranger, refusal, f"rp|{game.id}-1|on|0")).text
    result = club.find(anna, "Replay", game.group)
    text = result.text
    assert (await club.send(anna, result, f"rp|{game.id}-1|on|0")).text
    assert result.text == text
    assert "Deal over" in (await opened(club, anna, f"{game.id}-1-99999")).text


async def test_a_sheet_has_only_the_boards_that_were_entered(club):
    (anna,) = await club.users(1)
    sheet = SheetDriver(club, anna)
    await sheet.command("/score chinese Anna, Boris")
    await sheet.type("6 -6")
    ((game_id,),) = club.sql("SELECT id FROM games")
    assert "no cards to step through" in (await opened(club, anna, game_id)).text
    await sheet.type("\n".join(BOARDS))
    message = await opened(club, anna, game_id)
    assert "Deal 2 · Showdown" in message.text
    assert "Only the finished boards" in message.text
    assert [button.text for button in message.buttons] == ["Close"]


async def test_it_opens_from_the_history_and_from_a_puzzles_answer(club):
    game = await two_aces(club)
    await pass_twice(game)
    anna = game.users[0]
    await club.say(anna, "/review")
    for label in ("Retry", "▶", "Answer", "Replay"):
        await club.tap(anna, anna.sees()[-1], label)
    assert "Deal 2 · Bidding\nBoris: Pass" in anna.sees()[-1].text
    for labels, wanted in ((("1",), "Deal 1 · As dealt"), (("1", "Deals", "2"), "Deal 2 · As dealt")):
        await club.say(anna, "/history")
        for label in (*labels, "Replay"):
            await club.tap(anna, anna.sees()[-1], label)
        assert wanted in anna.sees()[-1].text


async def test_an_open_replay_drops_a_forgotten_name_and_closes_with_its_game(club):
    game = await finished(club)
    anna, boris = game.users
    annas, boriss = [await opened(club, user, game.id) for user in game.users]
    anna.leave(game.group)
    await club.tap(anna, await club.say(anna, "/forget"), "Yes")
    await club.tap(boris, boriss, "▶")
    assert "N.N." in boriss.text
    assert "Anna" not in boriss.text
    assert CLOSED in (await club.tap(anna, annas, "▶")).text
    async with club.app.core.database.transaction() as transaction:
        await transaction.run("DELETE FROM games")
    assert CLOSED in (await club.tap(boris, boriss, "▶")).text
