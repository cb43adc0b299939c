"""The slips and the odd things of an evening."""

import pytest

from tests.bot.features.sheets.driver import SheetDriver, alone, together


async def test_a_line_that_does_not_fit_says_why_and_its_edit_is_taken(club):
    table = await alone(club, "joker quick Anna, Boris, Vera")
    bids = await table.type("3 3 2")
    tricks = await table.type("3 3 2")
    assert "add up to 8; this deal has 9" in table.screen.text
    assert table.messages[-1] is table.screen
    await table.edit(tricks, "3 3 3")
    assert await table.totals() == [200, 200, 30]
    await table.edit(bids, "3 2 3")
    assert "Vera: 30 → 200" in table.screen.text
    await table.edit(tricks, "9 9 9")
    assert await table.totals() == [200, 30, 200]
    await table.tap("Undo", "Undo")
    await table.edit(tricks, "4 4 1")
    assert "not on the sheet" in table.screen.text
    assert (await table.export())[0]["deals"] == []


async def test_a_bid_that_broke_the_hook_stands_after_one_warning(club):
    table = await alone(club)
    await table.tap(0, 0)
    assert "may not bid 1" in table.screen.text
    await table.tap("⛔1")
    assert "Not written yet" in table.screen.text
    await table.tap("⛔1")
    await table.type("0 0 1", "1 1 0")
    await table.command("/undo")
    assert "Not written yet" not in table.screen.text
    await table.type("1 1 0")
    await table.tap("anyway")
    await table.type("1 1 0")
    assert [deal["bids"] for deal in (await table.export())[0]["deals"]] == [[0, 0, 1], [1, 1, 0]]


async def test_fines_skips_dealers_names_and_an_early_finish_reach_the_record(club):
    table = await alone(club)
    await table.type("1 1 0\n1 0 0")
    await table.tap("More", "Fine", "Boris", "wrong card", "More", "Bonus", "Vera")
    await table.edit(await table.type("20 tea"), "30 <i>cake")
    await table.tap("More", "Skip", "More", "dealer", "Anna", "More", "Rename", "Anna")
    await table.type("boris")
    assert "already" in table.screen.text
    await table.type("Аня")
    await club.restart(after=7 * 24 * 3600)
    await table.type("1 1 0\n1 1 1")
    assert "Boris deals" in table.screen.text
    await table.tap("More", "Rules")
    await table.command("/score raspisnoy stake=2")
    await table.tap("More", "Rules")
    await table.command("/score raspisnoy ladder=up max_cards=1")
    assert "need a new sheet" in table.screen.text
    await table.command("/stop")
    await table.tap("Yes")
    assert "Boris → Vera: 172" in table.screen.text
    record, totals = await table.export()
    assert record["players"] == ["Аня", "Boris", "Vera"]
    assert [(deal["cards"], deal["dealer"]) for deal in record["deals"]] == [(1, 2), (3, 0)]
    assert [(a["after"], a["note"]) for a in record["adjustments"]] == [(1, "wrong card"), (1, "<i>cake")]
    assert totals == [20, -50, 36]
    assert club.sql("SELECT status FROM games ORDER BY id") == [("finished",)]

    await table.tap("More", "Correct", "1")
    await table.type("0 0 0")
    assert "Boris: −50 → −35" in table.screen.text
    await table.command("/undo")
    await table.command("/undo")
    assert "Deal 3" in table.screen.text
    assert club.sql("SELECT status FROM games ORDER BY id") == [("finished",)], (
        "its last result stands meanwhile"
    )


async def test_a_sheet_is_set_up_by_taps_and_the_next_offers_the_same_players(club):
    table, (anna, boris, _) = await together(club, "")
    await club.tap(anna, table.messages[-1], "Joker")
    assert "2 to 4" in (await table.tap("Start")).text
    await table.tap("Join", user=boris)
    await table.tap("Rules", "Quick", "Done", "Type")
    assert table.messages[-1].asks(anna)
    await club.say(anna, "Granny, Uncle Vanya", reply_to=table.messages[-1])
    assert not any(message.force_reply for message in table.messages)
    await table.tap("Start")
    await table.type("3 3 2\n3 3 3")
    assert club.sql("SELECT name, user FROM players") == [
        ("Boris", boris.id),
        ("Granny", None),
        ("Uncle Vanya", None),
    ]

    await table.command("/score joker")
    await table.tap("Carry on")
    assert "Deal 2 of 3" in table.screen.text
    await table.command("/score joker")
    await table.tap("start a new one", "Same players", "Start")
    assert "Deal 1 of 3" in table.screen.text, "the chat's rules are remembered"
    assert club.sql("SELECT status FROM games ORDER BY id") == [("finished",), ("playing",)]
    assert club.sql("SELECT count(*), count(user) FROM players WHERE game_id = 2") == [(3, 0)]
    assert "Quick" in (await table.command("/rules")).text


async def test_only_the_keeper_writes_until_they_let_others_and_the_sheet_says_who(club):
    table, (anna, boris, _) = await together(club)
    screen = table.screen
    table.chat.tell_bot("message", anna.say("1 1 0", table.chat).to_json())  # as an admin, a bot hears all
    await table.type("so who is dealing at 8 tonight?")
    assert table.screen is screen
    assert "Anna keeps the score" in (await table.tap(1, user=boris)).text
    await table.type("1 1 0", user=boris)
    assert "What does Anna bid" in table.screen.text
    await table.tap("More", "Let others")
    await table.type("1 1 0", user=boris)
    screen = table.screen
    for user in (anna, boris):
        user.say("1 0 0", reply_to=screen)
    await club.settle()
    assert "Somebody was quicker" in table.screen.text
    screen = table.screen
    anna.say("Anna 2", reply_to=screen)
    boris.say("Boris 1", reply_to=screen)
    await club.settle()
    await table.tap("More", "Correct", "1")
    await table.type("0 0 0", user=boris)
    assert "another player" in table.screen.text
    await table.tap("Back", "More", "Who wrote")
    assert table.screen.text.splitlines()[2:] == [
        "Boris · deal 2: bids — Boris 1",
        "Anna · deal 2: bids — Anna 2",
        "Anna · deal 1: tricks — 1 0 0",
        "Boris · deal 1: bids — 1 1 0",
    ]


async def test_a_name_is_tied_only_by_its_owners_tap_and_forgotten_on_request(club):
    table, (anna, boris, vera) = await together(club, "chinese Anna, Борис")
    await table.tap("More", "Rename", "Борис")
    await table.type("Боря")
    await table.tap("More", "Fine", "Anna")
    await table.type("5 боря saw it", "6 -6", "1 -1")
    await table.tap("That's me", user=vera)
    link = table.messages[-1].text.split()[-1]
    assert "no sheet" in (await club.say(boris, "/start sheet-1-0000")).text
    boris.open_link(link)
    await club.settle()
    await club.tap(boris, boris.sees()[-1], "Боря")
    assert "somebody else" in (await club.tap(vera, table.messages[-1], "Боря")).text
    assert club.sql("SELECT user FROM players") == [(None,), (boris.id,)]

    await table.tap("Rematch")
    assert "Deal 1 of 2" in table.screen.text
    for user in (boris, anna):
        await club.app.core.erasures.begin(user.id)
        await club.settle()
    await club.restart()
    tables = ("sheets", "sheet_entries", "sheet_users", "players", "games")
    kept = str([club.sql(f"SELECT * FROM {name}") for name in tables])
    assert not [trace for trace in ("Бор", "боря", "Anna", f"{boris.id}", f"{anna.id}") if trace in kept]
    await table.type("2 -2", user=vera)
    assert await table.totals() == [2, -2]


async def test_an_admin_but_no_other_member_can_finish_somebody_elses_sheet(club):
    table, (_, boris, vera) = await together(club)
    table.chat.admins.append(vera)
    assert "Anna keeps the score" in (await table.command("/stop", boris)).text
    await table.command("/stop", vera)
    assert "Anna keeps the score" in (await table.tap("Yes", user=boris)).text
    await table.tap("Yes", user=vera)
    assert club.sql("SELECT status FROM games ORDER BY id") == [("stopped",)]


async def test_bad_players_are_refused_with_the_reason(club):
    table = SheetDriver(club, *await club.users(1))
    for words, why in {
        "Anna, Boris": "Name the game first",
        "joker Anna": "2 to 4",
        "joker a b c d e": "4",
        "joker Anna, ANNA": "already",
        f"joker Anna, {'B' * 25}": "24 characters",
        "joker hisht=lots Anna, Boris": "hisht",
    }.items():
        assert why in (await table.command(f"/score {words}")).text
    assert "No sheet is open" in (await table.command("/undo")).text
    assert club.sql("SELECT * FROM games") == []


async def test_the_tricks_typed_after_a_warning_let_the_bids_stand(club):
    table = await alone(club, "raspisnoy Anna, Boris, Vera")
    await table.type("1 0 0", "0 1 0")
    (deal,) = (await table.export())[0]["deals"]
    assert (deal["bids"], deal["taken"]) == ([1, 0, 0], [0, 1, 0])


@pytest.mark.parametrize("names", ["Аня Борис и Вера", "Аня, Борис и Вера", "Аня and Борис and Вера"])
async def test_names_may_be_joined_by_and(club, names):
    table = await alone(club, f"joker {names}")
    assert (await table.export())[0]["players"] == ["Аня", "Борис", "Вера"]


async def test_a_lone_number_answers_for_the_player_being_asked(club):
    table = await alone(club, "raspisnoy Anna, Boris, Vera")
    await table.type("1", "1", "0", "0 1 0")
    assert (await table.export())[0]["deals"][0]["bids"] == [1, 1, 0]


async def test_someone_marked_as_having_left_comes_last(club):
    table = await alone(club)
    await table.type("1 1 0", "1 0 0")
    await table.tap("More", "Left the game", "Anna", "Vera", "Vera", "Back", "More", "Finish", "Yes")
    assert "Anna left the game, and comes last" in table.screen.text
    assert "Vera left" not in table.screen.text
