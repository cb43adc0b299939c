"""Placing cards in Chinese poker."""

import pytest

from engine.cards import DECK_52
from engine.chinese.notation import read_placement
from tests.bot.club import moves

ANNA = "QS QH 9D AS KS  2C 3C 4D  KH 7D 8D  AH 5S 6S  AD 2H JC"
FANTASY = ["QS QH / KS / AS 9D", "/ 2C 3C /", "/ KH / 7D", "/ 5S / AH", "2H / / AD"]


def deck(*hands):
    """Each of two seats is dealt from its own half of the deck."""
    given = [hand.split() for hand in hands]
    rest = (card for card in DECK_52 if not any(card in hand for hand in given))
    return [card for hand in given for card in [*hand, *(next(rest) for _ in range(26 - len(hand)))]]


@pytest.fixture
async def pair(club):
    users = await club.users(2)
    club.stack(deck(ANNA, ""))
    return *users, await club.game(users, "/chinese")


def plain(message):
    return message.text.replace("\ufe0f", "")


async def put(club, user, card, row):
    panel = club.panel(user)
    key = next(b for b in panel.buttons if b.text.startswith(card) and b.text.endswith(row))
    return await club.tap(user, panel, key)


async def confirm(club, user, typed):
    await club.tap(user, await club.say(user, typed), "Confirm")


async def test_the_first_five_take_a_tap_each_and_upload_nothing(club, pair):
    anna, boris, _ = pair
    since = len(club.sandbox.calls)
    for card, row in [("Q♤", "top"), ("Q♥", "top"), ("9♦", "top")]:
        await put(club, anna, card, row)
    assert not any("top" in button.text for button in moves(club.panel(anna))), "a full row is not offered"
    await club.tap(anna, club.panel(anna), "Undo")
    await club.restart()
    assert "Top: [Q♤] [Q♥] ·" in plain(club.panel(anna))
    drafting = club.sandbox.calls[since:]
    since = len(club.sandbox.calls)
    for card in ("9♦", "A♤", "K♤"):
        await put(club, anna, card, "bottom")
    assert {call.method for call in club.sandbox.calls[since:] if call.chat} == {"editMessageCaption"}
    assert not any(call.chat == boris.id for call in drafting[:8])
    assert [button.text for button in moves(club.panel(anna))] == ["✅ Confirm"]
    await club.tap(anna, club.panel(anna), "Confirm")
    assert club.on_turn([anna, boris]) is boris


async def test_quick_and_repeated_taps_on_one_keyboard_all_count_once(club, pair):
    anna, _, _ = pair
    panel = club.panel(anna)
    for key in [button for button in panel.buttons if button.text.endswith("bottom")] * 2:
        anna.tap(panel, key)
    await club.settle()
    assert "Bottom: [A♤] [K♤] [Q♤] [Q♥] [9♦]" in plain(panel)


@pytest.mark.parametrize("variant", ["pineapple", "closed"])
async def test_the_first_tap_adds_no_row_to_lift_the_cards_from_under_a_finger(club, variant):
    users = await club.users(2)
    await club.game(users, f"/chinese {variant}")
    user = club.on_turn(users)
    panel = club.panel(user)
    rows = len(panel.keyboard)
    await club.tap(user, panel, moves(panel)[1])
    assert "[" in panel.text
    assert len(panel.keyboard) == rows
    await club.tap(user, panel, "Undo")
    await club.tap(user, panel, "Undo")
    assert "[" not in panel.text
    assert len(panel.keyboard) == rows


async def test_a_street_takes_two_taps_and_the_third_card_discards_itself(club, pair):
    anna, boris, group = pair
    await confirm(club, anna, FANTASY[0])
    await club.move(boris)
    await put(club, anna, "2♧", "mid")
    await put(club, anna, "3♧", "mid")
    assert "Discard: 4♦" in plain(club.panel(anna))
    await club.tap(anna, club.panel(anna), "Confirm")
    assert "4♦" not in repr(boris.sees() + boris.sees(group))


async def test_a_certain_foul_warns_first(club):
    anna, _ = users = await club.users(2)
    club.stack(deck("AS AH AD 2C 3C 4C 5C 7D 9H TS JS 2D 3D", ""))
    await club.game(users, "/chinese closed")
    panel = await club.say(anna, "As Ah Ad / 2c 3c 4c 5c 7d / 9h 10s Js 2d 3d")
    assert "sure to foul" in panel.text
    assert "The top beats the middle" in panel.text
    assert panel.button("Confirm").text == "⚠️ Confirm foul"


@pytest.mark.parametrize("typed", ["qs QH / 9d / As Ks", "Дп Дч / 9б / Тп Кп", "Q♠️Q♥️\n9♦\nA♠ K♠"])
async def test_a_placement_can_be_typed(club, pair, typed):
    panel = await club.say(pair[0], typed)
    assert "Top: [Q♤] [Q♥] ·\nMiddle: [9♦] · · · ·\nBottom: [A♤] [K♤]" in plain(panel)
    assert panel.button("Confirm")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Qs Qx / 9d / As Ks", "“Qx”"),
        ("Qs Qd / 9d / As Ks", "Q♦\ufe0f is not in the hand"),
        ("Qs Qh 9d As / / Ks", "room for only 3"),
        ("Qs Qs / 9d / As", "Q♤ appears twice"),
        ("<b>", "“<b>”"),
    ],
)
async def test_anything_unclear_is_named_and_the_draft_is_kept(club, pair, typed, said):
    anna, _, _ = pair
    await put(club, anna, "9♦", "mid")
    assert said in (await club.say(anna, typed)).text
    assert "Middle: [9♦]" in plain(club.panel(anna))


async def test_a_fantasy_is_earned_arranged_and_played_face_down(club, pair):
    anna, boris, group = pair
    for typed in FANTASY:
        await confirm(club, anna, typed)
        await club.move(boris)
    assert any("fantasy next" in message.text for message in boris.sees(group))
    assert "In fantasy: Anna" in boris.sees(group)[-1].text, "the boards are below the showdown"
    panel = club.panel(anna)
    by_rank = [button.text for button in moves(panel)]
    assert len(by_rank) == 14 + 1
    await club.tap(anna, panel, "Sort by suit")
    assert sorted(button.text for button in moves(panel)) == sorted(by_rank) != [b.text for b in moves(panel)]

    placed = moves(panel)[1]
    await club.tap(anna, panel, placed)
    assert panel.keyboard[2][0].text == "↓" + placed.text.rstrip("♤♥♧♦\ufe0f")
    assert len(panel.keyboard) == 7, "or the board is off a small phone"

    await club.wait(59)
    arrange = panel.button("Arrange for me")
    await club.move(boris)
    await club.wait(59)
    await club.tap(anna, panel, arrange)
    assert "sure to foul" not in panel.text
    assert (await club.tap(anna, panel, "Confirm")).text.startswith("✓"), (
        "a longer clock, and the same buttons"
    )
    assert (await club.table_screen(group)).picture.arguments[0].boards[0] is None
    await club.play([anna, boris])
    record, _ = await club.export(anna, group)
    assert record["deals"][1]["fantasy"][0] == 14
    assert club.find(anna, "Rematch", group)


async def test_closed_boards_are_set_at_the_same_time(club):
    users = await club.users(4)
    group = await club.game(users, "/chinese closed stake=1")
    for user in users:
        await club.tap(user, club.panel(user), "Arrange for me")
    taps = [user.tap(club.panel(user), club.panel(user).button("Confirm")) for user in users]
    await club.settle()
    assert all(tap.answer.text.startswith("✓") for tap in taps)
    await club.tap(users[0], await club.say(users[0], "/stop", group), "Yes, stop")
    assert "Who owes whom" in club.find(users[0], "Rematch", group).text


async def test_a_finished_draft_is_played_when_time_runs_out(club, pair):
    anna, _, group = pair
    await club.say(anna, "/ 9d Qs Qh As Ks /")
    await club.wait(120)
    assert (await club.table(group)).state.deal.boards[0].middle == ("9D", "QS", "QH", "AS", "KS")


async def test_a_placement_typed_out_of_turn_says_so(club, pair):
    assert (await club.say(pair[1], "2s / 3s / 4s")).text == "It is not your turn."
    assert (await club.say(pair[1], "/undo")).text == "A move cannot be taken back."


@pytest.mark.parametrize(
    "lines",
    [
        ["Qs Qh / /", "/ 9d /", "/ / As Ks"],
        ["/ / AsKs", "QsQh / /", "/9d/"],
        ["top Qs Qh", "Middle: 9d", "низ Тп Кп"],
        ["верх Д п, Д ч; средний 9 бубен, нижний Т пик К пик"],
        ["Qs Qh top, 9d mid, As Ks bottom"],
        ["Qs 9d / /", "/ 9d / As Ks", "Qh / /"],
        ["As Ks / Qs / Qh 9d", "Qs Qh / 9d / As Ks"],
    ],
    ids=["rows", "run together", "named", "spaced suits", "named after", "a card moved", "replaced"],
)
async def test_a_placement_can_be_typed_a_row_at_a_time(club, pair, lines):
    for line in lines:
        panel = await club.say(pair[0], line)
    assert "Top: [Q♤] [Q♥] ·\nMiddle: [9♦] · · · ·\nBottom: [A♤] [K♤]" in plain(panel)


async def test_cards_after_a_slash_are_no_command(club, pair):
    assert "Middle: [A♤] [K♤]" in plain(await club.say(pair[0], "/AsKs /"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Qs / /", "Q♤ is already on the board"),
        ("/ Qs 3c /", "Q♤ is already on the board"),
        ("3c top 4d", "Which row is 3♧ for"),
    ],
)
async def test_a_line_that_places_nothing_new_leaves_the_draft_and_says_why(club, pair, typed, said):
    anna, boris, _ = pair
    await confirm(club, anna, FANTASY[0])
    await club.move(boris)
    await put(club, anna, "2♧", "mid")
    assert said in (await club.say(anna, typed)).text
    assert "Middle: K♤ [2♧]" in plain(club.panel(anna))


async def test_naming_a_card_that_lies_there_drops_nothing_from_the_draft(club, pair):
    anna, boris, _ = pair
    await confirm(club, anna, FANTASY[0])
    await club.move(boris)
    await put(club, anna, "2♧", "mid")
    assert "Middle: K♤ [2♧] [3♧]" in plain(await club.say(anna, "/ Ks 3c /"))


@pytest.mark.parametrize(("variant", "seconds"), [("pineapple", 120), ("closed", 180)])
async def test_half_a_draft_is_kept_and_finished_when_time_runs_out(club, variant, seconds):
    anna, _ = users = await club.users(2)
    club.stack(deck(ANNA, ""))
    group = await club.game(users, f"/chinese {variant}")
    await club.say(anna, "As / 9d /")
    await club.wait(seconds)
    board = (await club.table(group)).state.deal.boards[0] if variant == "pineapple" else None
    board = board or read_placement((await club.export(anna, group))[0]["deals"][0]["placements"][0]["move"])
    assert ("AS" in board.top, "9D" in board.middle, len(board.cards)) == (
        True,
        True,
        13 if seconds == 180 else 5,
    )


async def test_a_natural_is_explained_where_it_decides_the_score(club):
    anna, boris = users = await club.users(2)
    club.stack(deck("2S 3H 4D 5C 6S 7H 8D 9C TS JH QD KC AS", "2H 2D 2C 3S 3D 3C 4S 5S 7S 9S JD QH KH"))
    group = await club.game(users, "/chinese closed")
    await club.play(users, until=lambda: "Deal 2" in club.panel(anna).text)
    said = "Anna: Dragon, that is a card of every rank. It takes 13 from each opponent"
    assert sum(said in message.text for message in boris.sees(group)) == 2, "the sheet and the showdown"
    assert "Last deal: +13" in club.panel(anna).text
