"""Updates that come twice, late, garbled, or from the wrong hands."""

import pytest

from bot.sandbox import ApiError
from tests.bot.club import moves
from tests.bot.telegram.faults.helpers import next_move, plays_to_the_end, posts, table_for_two


@pytest.mark.parametrize("command", ["/raspisnoy quick max_cards=2 specials=dark", "/ofc turbo"])
async def test_every_tap_sent_twice_counts_once(club, command):
    users, group = await table_for_two(club, command)
    acknowledged = 0
    while user := club.on_turn(users):
        panel = club.panel(user)
        button = club.rng.choice([button for button in moves(panel) if "✨" not in button.text])
        taps = [user.tap(panel, button), user.tap(panel, button)]
        await club.settle()
        assert not taps[1].answer.text.startswith("✓")
        acknowledged += taps[0].answer.text.startswith("✓")
    record, _ = await club.export(users[0], group)
    parts = ("bids", "plays", "placements")
    assert acknowledged == sum(len(deal.get(part, ())) for deal in record["deals"] for part in parts)
    assert club.find(users[0], "Rematch", group)


async def test_a_repeated_update_is_handled_once(club):
    users = await club.users(1)
    _, lobby = await club.lobby(users)
    await club.tap(users[0], lobby, "Add computer")
    club.sandbox.push(club.sandbox.last_update)
    await club.settle()
    assert lobby.text.count("🤖") == 1
    await club.say(users[0], "/help")
    seen = len(users[0].sees())
    club.sandbox.push(club.sandbox.last_update)
    await club.settle()
    assert len(users[0].sees()) == seen


async def test_a_move_repeated_after_a_restart_is_not_made_again(club):
    users, group = await table_for_two(club)
    user = club.on_turn(users)
    await club.move(user)
    update = club.sandbox.last_update
    await club.play(users, until=lambda: "Deal 2" in club.panel(user).text and club.on_turn(users) is user)
    before = (await club.table(group)).state
    await club.restart()
    club.sandbox.push(update)
    await club.settle()
    assert (await club.table(group)).state == before


async def test_updates_out_of_order_are_handled_in_order(club):
    (anna,) = await club.users(1)
    await club.say(anna, "/help")
    sample = club.sandbox.last_update
    for step, text in ((2, "/stop"), (1, "/joker")):
        command = {"text": text, "entities": [{"type": "bot_command", "offset": 0, "length": len(text)}]}
        club.sandbox.push({"update_id": sample["update_id"] + step, "message": sample["message"] | command})
    await club.settle()
    assert club.find(anna, "Yes, close it")


async def test_update_ids_may_start_anew(club):
    club.sandbox.number_from(1_000_000)
    (anna,) = await club.users(1)
    club.sandbox.number_from(5)
    assert (await club.say(anna, "/help")).from_bot


async def test_updates_that_cannot_be_parsed_hold_up_nothing(club):
    users, group = await table_for_two(club)
    sender, chat = users[0].to_json(), group.to_json()
    message = {"message_id": 1, "date": 1, "chat": chat}
    for update in (
        {},
        {"a_kind_from_the_future": {"id": 1}},
        {"message": "text"},
        {"message": {"message_id": "one"}},
        {"message": message},
        {"message": message | {"date": 10**30}},
        {"message": message | {"from": sender, "forward_origin": {"type": "new"}}},
        {"message": message | {"from": sender, "text": "/rules \ud800"}},
        {"callback_query": {"id": "1", "from": sender, "chat_instance": "1"}},
        {"callback_query": {"id": "2", "from": sender, "chat_instance": "1", "message": message}},
        {"my_chat_member": {"chat": chat, "from": sender, "date": 1, "new_chat_member": {"status": "new"}}},
    ):
        club.sandbox.push(update)
    user, panel, button = next_move(club, users)
    assert (await club.tap(user, panel, button)).text.startswith("✓")


async def test_a_button_works_only_for_its_own_seat_turn_and_table(club):
    users, group = await table_for_two(club)
    strangers, _ = await table_for_two(club)
    user, panel, earlier = next_move(club, users)
    await club.play(users, until=lambda: "Deal 2" in panel.text and club.on_turn(users) is user)
    (other,), current = set(users) - {user}, moves(panel)[0]
    stranger, _, foreign = next_move(club, strangers)
    before = club.sql("SELECT snapshot FROM tables")
    for who, button, refusal in (
        (user, earlier, "out of date"),
        (other, current, "not your turn"),
        (stranger, current, "not playing at this table"),
        (user, foreign, "not playing at this table"),
    ):
        assert refusal in (await club.send(who, club.panel(who), button.data)).text.lower()
    assert club.sql("SELECT snapshot FROM tables") == before
    await plays_to_the_end(club, users, group)


@pytest.mark.parametrize("data", ["how|joker|0", "set|language|en", "play|joker", "s|1|0", "close"])
async def test_made_up_data_cannot_turn_the_table_into_another_screen(club, data):
    users, group = await table_for_two(club)
    table = posts(group)[-1]
    await club.send(users[0], table, data)
    assert not table.deleted
    assert table.button("My hand")


async def test_a_tap_on_a_stray_copy_of_the_panel_brings_the_real_one_down(club):
    users, _ = await table_for_two(club)
    user = club.on_turn(users)
    real = club.panel(user)
    club.sandbox.fail(ApiError(400, "Bad Request: message can't be deleted"), "deleteMessage")
    stray = await club.say(user, "/table")
    await club.stop()  # as if killed before the new message's id was stored
    club.sql("UPDATE messages SET message_id = ? WHERE role = 'panel' AND chat = ?", real.id, user.id)
    await club.start()
    assert (await club.tap(user, stray, moves(stray)[0])).text.startswith("✓")
    assert user.sees()[-1] is not stray
    await club.move(next(other for other in users if other is not user))
    assert moves(user.sees()[-1])


async def test_a_tap_in_private_shows_that_a_block_is_over(club):
    (anna, _), _ = await table_for_two(club)
    club.sandbox.fail(ApiError(403, "Forbidden: bot was blocked by the user"), chat=anna.private)
    await club.say(anna, "/table")
    await club.tap(anna, club.find(anna, "I'm back"), "I'm back")
    assert club.find(anna, "I'm back") is None
