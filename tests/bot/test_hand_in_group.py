"""The panel as an ephemeral message."""

from bot.sandbox import ApiError
from tests.bot.club import moves


def hands(user, group):
    return [m for m in user.sees(group) if m.receiver is user]


async def open_hand(club, user, group):
    return await club.tap(user, club.find(user, "My hand", group), "My hand")


def public_panels(user, group):
    return [m for m in user.sees(group) if m.receiver is None and "☰" in repr(m)]


async def test_a_whole_game_is_played_without_leaving_the_group(club):
    users = await club.users(2)
    group = await club.game(users, "/raspisnoy quick max_cards=2 specials=")
    for user in users:
        await open_hand(club, user, group)
        (hand,) = hands(user, group)
        assert hand.keyboard[:-1] == club.panel(user).keyboard[:-1]
    club.panel = lambda user: next(iter(hands(user, group)), None)
    await club.play(users)
    assert club.find(users[0], "Rematch", group)
    assert hands(users[0], group) == public_panels(users[0], group) == []


async def test_chinese_poker_is_placed_from_the_group(club):
    anna, _ = users = await club.users(2)
    club.stack()
    group = await club.game(users, "/chinese")
    await open_hand(club, anna, group)
    (hand,) = hands(anna, group)
    assert hand.photo
    for _ in range(6):
        answer = await club.tap(anna, hand, moves(hand)[-1])
    assert answer.text.startswith("✓")
    assert "Boris is placing" in hand.text


async def test_a_refused_hand_says_so_and_is_never_posted_publicly(club):
    anna, _ = users = await club.users(2)
    group = await club.game(users)
    group.deny_ephemerals()
    before = list(anna.sees(group))
    answer = await open_hand(club, anna, group)
    assert "private chat with @" in answer.text
    await club.play(users, until=lambda: "Deal 2" in club.panel(anna).text)
    assert hands(anna, group) == public_panels(anna, group) == []
    assert anna.sees(group) == before


async def test_a_hand_that_vanished_is_not_replaced_by_a_public_one(club):
    anna, _ = users = await club.users(2)
    group = await club.game(users)
    await open_hand(club, anna, group)
    group.delete(hands(anna, group)[0])
    await club.play(users, until=lambda: "Deal 3" in club.panel(anna).text)
    assert hands(anna, group) == public_panels(anna, group) == []
    await open_hand(club, anna, group)
    assert len(hands(anna, group)) == 1


async def test_a_hand_stays_ephemeral_through_every_retry(club):
    anna, _ = users = await club.users(2)
    group = await club.game(users, "/chinese")
    club.sandbox.fail(ApiError(400, "Bad Request: not enough rights to send photos to the chat"), chat=group)
    since = len(club.sandbox.calls)
    await open_hand(club, anna, group)
    sends = [call for call in club.sandbox.calls[since:] if call.method.startswith("send")]
    assert [call.method for call in sends] == ["sendPhoto", "sendMessage"]
    assert all("ephemeral_message_parameters" in call.parameters for call in sends)


async def test_playing_in_private_again_takes_the_hand_away(club):
    anna, _ = users = await club.users(2)
    club.stack()
    group = await club.game(users)
    await open_hand(club, anna, group)
    await club.move(anna)
    assert hands(anna, group) == []


async def test_hands_count_against_the_groups_budget(limited_club):
    club = limited_club
    users = await club.users(4)
    group = club.sandbox.add_group("Friday", users)
    lobby = await club.say(users[0], "/raspisnoy", group)
    for user, label in [*((user, "Join") for user in users[1:]), (users[0], "Start")]:
        await club.tap(user, lobby, label)
        await club.wait(3)
    for user in users:
        await open_hand(club, user, group)
        await club.wait(3)
    club.panel = lambda user: next(iter(hands(user, group)), None)
    made = 0
    for _ in range(120):
        if user := club.on_turn(users):
            made += (await club.tap(user, club.panel(user), moves(club.panel(user))[0])).text.startswith("✓")
        await club.wait(1)
    assert made > 10
    assert [call for call in club.sandbox.calls if call.status == 429] == []
