"""/stats, against games small enough to work out here."""

from bot.features.archive.model.players import Player
from bot.features.stats.chat.buttons import ShowCard
from engine.chinese.hands import strength
from engine.chinese.sheet import Row as Hand
from engine.sheet import Extra, Sheet
from engine.tricks.rules import Row
from tests.bot.features.sheets.driver import BOARDS, together
from tests.bot.features.stats.archive import correct, ending, friends, store


def figures(message):
    return message.text.split("\n\n")[-1].splitlines()


async def test_someone_with_no_finished_game_is_invited_to_play(club):
    group, anna, boris = await friends(club, 2)
    for status in ("playing", "stopped"):
        await store(club, group, [anna, boris], ending(9, 1), status=status)
    for chat in (group, None):
        answer = await club.say(anna, "/stats", chat)
        assert "/play" in answer.text
        assert not answer.photo
        assert not answer.buttons


async def test_wins_places_best_score_and_streaks(club):
    group, anna, *others = await friends(club, 3)
    # Anna comes 1st, 1st (shared), 1st, 3rd, 2nd, 1st.
    for totals in [(30, 20, 10), (45, 45, 0), (5, 4, 3), (-20, 0, 7), (44, 50, 1), (2, 1, 0)]:
        await store(club, group, [anna, *others], ending(*totals))
    assert figures(await club.say(anna, "/stats", group)) == [
        *("6 games", "4 wins · 67%", "1.5 average place", "45 best score"),
        *("1 winning streak", "3 best streak"),
    ]


async def test_bids_add_up_over_games(club):
    group, anna, boris = await friends(club, 2)
    made = Row("plain", 1, 0, (1, 1), (1, 0), (100, -200))
    over = Row("plain", 3, 1, (1, 1), (2, 1), (20, 100))
    hisht = Row("plain", 3, 0, (2, 2), (0, 3), (-200, 30))
    await store(club, group, [anna, boris], Sheet(2, (made, made), (Extra(2, 0, 100, "premia"),)), "joker")
    await store(club, group, [anna, boris], Sheet(2, (over, hisht, over)), "joker")
    assert figures(await club.say(anna, "/stats", group))[6:] == [
        *("40% bids made", "40% took too many", "20% took too few", "5 bids", "1 hisht", "1 premia")
    ]


async def test_chinese_poker_figures_add_up_but_the_best_hand_is_the_greatest(club):
    group, anna, boris = await friends(club, 2)
    flush, quads = strength(["AS", "9S", "7S", "4S", "2S"]), strength(["9S", "9H", "9D", "9C", "2S"])

    def hand(points, fantasy=0, earned=0, foul=False, royalties=0, scoop=0, best=0):
        mine = (fantasy, 0), (points, -points), (earned, 0), (foul, False), (royalties, 0), (scoop, 0)
        return Hand(0, *mine, best_hand=(best, 1))

    first = hand(17, earned=14, royalties=11, scoop=1, best=flush), hand(9, 14, 14, royalties=10, best=quads)
    second = hand(-6, foul=True), hand(-30, best=flush), Hand(0, (0, 0), (-2, 2), (0, 0))
    for rows in (first, second):
        await store(club, group, [anna, boris], Sheet(2, rows), "chinese")
    assert figures(await club.say(anna, "/stats", group))[6:] == [
        "−2.4 points a hand",  # −12 in 5 hands
        "5.2 royalties a hand",  # 21 in the 4 that had boards
        "33% fouls",  # of the 3 outside fantasy
        "1 fantasy entered",
        "1 fantasy kept",
        "1 scoop",
        "Four nines Best hand",
    ]


async def test_buttons_choose_the_game_the_mode_and_the_chats(club):
    group, anna, boris = await friends(club, 2)
    elsewhere = club.sandbox.add_group("Work", members=[anna, boris])
    await store(club, elsewhere, [anna, boris], ending(99, 0))
    await store(club, group, [anna, "Granny"], ending(22, 0), live=True)
    await store(club, group, [anna, boris, Player("Chip", level="easy")], ending(33, 0, 0))
    await store(club, group, [anna, "Granny"], ending(44, 0), "joker", live=True)
    await store(club, group, [anna, boris], ending(11, 0))
    card = await club.say(anna, "/stats", group)
    assert "11 best score" in card.text
    assert "Friday" in card.text
    for label, best in [("Everywhere", 99), ("Live", 22), ("bots", 33), ("Joker", 44)]:
        await club.tap(anna, card, label)
        assert f"{best} best score" in card.text
    await club.tap(anna, card, "Online")
    assert "No such games yet" in card.text
    assert "44 best score" in (await club.say(anna, "/stats joker", group)).text


async def test_a_group_sees_games_from_elsewhere_only_when_their_player_asks(club):
    group, anna, boris = await friends(club, 2)
    await store(club, club.sandbox.add_group("Work", members=[anna, boris]), [anna, boris], ending(99, 7))
    offer = await club.say(anna, "/stats", group)
    assert "somebody else's" in (await club.tap(boris, offer, "all chats")).text
    await club.send(boris, offer, ShowCard(owner=anna.id, game="raspisnoy", mode="online", here=False).pack())
    assert "99" not in offer.text
    await club.tap(anna, offer, "all chats")
    assert "99 best score" in offer.text


async def test_forged_data_turns_no_other_message_into_a_card(club):
    group, anna, _ = await friends(club, 2)
    lobby = await club.say(anna, "/joker", group)
    answer = await club.send(
        anna, lobby, ShowCard(owner=anna.id, game="joker", mode="live", here=True).pack()
    )
    assert answer.text
    assert lobby.button("Join")


async def test_a_corrected_sheet_corrects_the_stats(club):
    group, anna, boris = await friends(club, 2)
    entry = await store(club, group, [anna, "Bob"], ending(50, 10), live=True)
    await correct(club, entry, sheet=ending(5, 10))
    assert figures(await club.say(anna, "/stats", group))[:2] == ["1 game", "0 wins · 0%"]
    await correct(club, entry, players=(Player("Ann"), Player("Bob", boris.id)))
    assert "still blank" in (await club.say(anna, "/stats", group)).text
    assert "10 best score" in (await club.say(boris, "/stats", group)).text
    await correct(club, entry, status="playing", ended_at=None)
    assert club.sql("SELECT * FROM results") == []


async def test_a_sheet_kept_at_a_real_table_reaches_the_card_the_leaderboard_and_the_history(club):
    table, (anna, *_) = await together(club, "chinese Anna, Granny")
    await table.type("\n".join(BOARDS))
    await table.command("/stop")
    await table.tap("Yes", "That's me")
    await club.tap(anna, table.messages[-1], "Anna")
    game = await table.command("/history")
    for label in ("1", "Deals", "1"):
        await club.tap(anna, game, label)
        game = table.messages[-1]
    assert game.photo
    assert game.text.startswith("Deal 1")
    table.chat.deny_photos()
    assert "1 fantasy entered" in (await table.command("/stats")).text
    assert "2. Granny: won 0 of 1" in (await table.command("/top")).text


async def test_a_reply_shows_the_head_to_head_of_this_group_alone(club):
    group, anna, boris, vera = await friends(club, 3)
    for totals in [(2, 1, 9), (9, 1, 2), (4, 4, 0), (0, 1, 2)]:
        await store(club, group, [anna, boris, vera], ending(*totals))
    await store(club, group, [boris, anna], ending(0, 1), "joker", live=True)
    await store(club, group, [anna, vera], ending(1, 0))
    await store(club, club.sandbox.add_group("Work", members=[anna, boris]), [anna, boris], ending(0, 1))
    answer = await club.say(anna, "/stats", reply_to=boris.say("hi", group))
    assert answer.text.startswith("Anna 3 : 1 Boris")
    assert figures(answer) == ["Joker · live: 1 : 0", "Raspisnoy poker · online: 2 : 1"]


async def test_a_reply_to_oneself_or_the_bot_and_a_forum_topic_give_ones_own_card(club):
    anna, boris = await club.users(2)
    forum = club.sandbox.add_group("Forum", members=[boris, anna], forum=True)
    await store(club, forum, [anna, boris], ending(1, 0))
    card = await club.say(anna, "/stats", forum, topic=forum.add_topic())
    assert card.photo
    assert card.button("Everywhere")
    for replied in (card, anna.say("hi", forum)):
        assert (await club.say(anna, "/stats", reply_to=replied)).button("Everywhere")
