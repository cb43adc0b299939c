"""What a group sees while people move every two or three seconds, with Telegram's limits on."""

from dataclasses import dataclass
from random import Random

import pytest

from tests.bot.club import moves
from tests.bot.features.tables.test_hand_in_group import hands, open_hand

STEP = 0.5


@dataclass
class Seen:
    """In seconds."""

    hand: float = 0  # that the hand was up
    longest_without_turn: float = 0  # that it was up, and did not offer its owner's turn
    old_deal: float = 0  # that the picture was of an earlier deal


async def sit_down(club, command, people, computers):
    await club.restart(pace=1)
    users = await club.users(people)
    group = club.sandbox.add_group("Friday", users)
    lobby = await club.say(users[0], f"{command} clock=none", group)
    for user, label in [*((user, "Join") for user in users[1:]), *[(users[0], "🤖")] * computers]:
        await club.tap(user, lobby, label)
        await club.wait(3, step=1)
    await club.tap(users[0], lobby, "Start")
    await club.wait(60, step=10)
    return users, group


async def watch(club, users, group, seconds, *, asks_for_help_at=()):
    anna, rng, seen, taps_at, without_turn = users[0], Random(1), Seen(), {}, 0
    for step in range(int(seconds / STEP)):
        if step * STEP in asks_for_help_at:
            await club.say(users[-1], "/help", group)
        table = await club.table(group)
        hand = next((each for each in hands(anna, group) if "☰" in repr(each)), None)
        turn = table.seat_of(anna.id).turn
        is_asked = hand and turn and turn.automatic_after is None
        is_offered = is_asked and any(f"|{turn.number}|" in button.data for button in moves(hand))
        without_turn = without_turn + STEP if is_asked and not is_offered else 0
        deal = table.game.public_view(table.state).number
        seen.hand += STEP * bool(hand)
        seen.longest_without_turn = max(seen.longest_without_turn, without_turn)
        seen.old_deal += STEP * (f"Deal {deal} " not in club.find(anna, "My hand", group).text)
        for user in users:
            if not moves(panel := hand if hand and user is anna else club.panel(user)):
                taps_at.pop(user, None)
            elif club.clock.time >= taps_at.setdefault(user, club.clock.time + rng.uniform(2, 3)):
                del taps_at[user]
                await club.tap(user, panel, rng.choice(moves(panel)))
        await club.wait(STEP)
    assert [call for call in club.sandbox.calls if call.status == 429] == []
    return seen


@pytest.mark.parametrize("command", ["/joker quick", "/chinese"])
async def test_a_hand_shows_its_owners_turn_at_once_whatever_else_spends_the_minute(limited_club, command):
    users, group = await sit_down(limited_club, command, people=3, computers=0)
    await open_hand(limited_club, users[0], group)
    seen = await watch(limited_club, users, group, 70, asks_for_help_at=range(20, 36))
    assert seen.hand > 20
    assert seen.longest_without_turn <= 1


async def test_a_hand_at_a_table_of_three_outlasts_the_minute(limited_club):
    users, group = await sit_down(limited_club, "/joker quick", people=3, computers=0)
    await open_hand(limited_club, users[0], group)
    assert await watch(limited_club, users, group, 90) == Seen(hand=90)


@pytest.mark.parametrize("with_hand", [False, True])
async def test_against_a_computer_the_picture_keeps_up_with_the_deals(limited_club, with_hand):
    users, group = await sit_down(limited_club, "/raspisnoy quick", people=1, computers=1)
    if with_hand:
        await open_hand(limited_club, users[0], group)
    assert (await watch(limited_club, users, group, 120)).old_deal <= 2
