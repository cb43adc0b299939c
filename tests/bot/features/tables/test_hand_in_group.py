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
    before = len(anna.sees(group))
    answer = await open_hand(club, anna, group)
    assert "private chat with @" in answer.text
    await club.play(users, until=lambda: "Deal 2" in club.panel(anna).text)
    assert hands(anna, group) == public_panels(anna, group) == []
    assert len(anna.sees(group)) == before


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


async def seated(club, count, command="/raspisnoy"):
    users = await club.users(count)
    group = club.sandbox.add_group("Friday", users)
    lobby = await club.say(users[0], command, group)
    for user, label in [*((user, "Join") for user in users[1:]), (users[0], "Start")]:
        await club.tap(user, lobby, label)
        await club.wait(3, step=1)
    await club.wait(50, step=5)
    return users, group


def turn_on(message):
    return [button.data for button in moves(message)]


async def test_a_group_serves_one_hand_and_sends_the_others_to_private(limited_club):
    (anna, boris, _, _), group = await seated(limited_club, 4)
    assert not (await open_hand(limited_club, anna, group)).text
    panel = limited_club.panel(boris)
    assert "20 messages a minute" in (await open_hand(limited_club, boris, group)).text
    assert (len(hands(anna, group)), hands(boris, group)) == (1, [])
    assert panel.deleted, "the private one is brought down, with a notification"


async def test_at_real_pace_the_hand_is_never_two_seconds_behind(limited_club):
    club = limited_club
    await club.restart(pace=1)
    users, group = await seated(club, 4, "/joker quick clock=none")
    anna, made, pictures = users[0], 0, set()
    await open_hand(club, anna, group)
    for _ in range(60):
        (hand,) = hands(anna, group)
        if user := club.on_turn(users):
            panel = hand if user is anna and moves(hand) else club.panel(user)
            if user is not anna or panel is hand:
                made += (await club.tap(user, panel, moves(panel)[0])).text.startswith("✓")
        await club.wait(2, step=0.5)
        (hand,) = hands(anna, group)
        is_forced = len(moves(club.panel(anna))) == 1
        assert turn_on(hand) == turn_on(club.panel(anna)) or (is_forced and not moves(hand))
        pictures.add(club.find(anna, "My hand", group).photo)
        await club.wait(1)
    assert made > 30
    assert len(pictures) > 8, "the table's picture is not starved"
    assert [call for call in club.sandbox.calls if call.status == 429] == []


async def test_a_hand_that_the_budget_cannot_keep_fresh_is_withdrawn_with_the_reason(limited_club):
    club = limited_club
    users, group = await seated(club, 2, "/joker quick clock=none")
    anna = users[0]
    await open_hand(club, anna, group)
    (hand,) = hands(anna, group)
    for _ in range(60):
        user = club.on_turn(users)
        if "used up its messages" in (hand := hands(anna, group)[0]).text:
            break
        if user and moves(panel := hand if user is anna else club.panel(user)):
            await club.tap(user, panel, moves(panel)[0])
        await club.wait(1)
    assert "Play on in the private chat" in hand.text
    assert not moves(hand)


async def test_the_hand_in_the_group_does_not_invite_typing(club):
    anna, _ = users = await club.users(2)
    club.stack()
    group = await club.game(users, "/chinese")
    await open_hand(club, anna, group)
    assert "type" in club.panel(anna).text
    assert "type" not in hands(anna, group)[0].text
