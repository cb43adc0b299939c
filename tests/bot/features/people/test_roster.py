"""The roster: guests, nicknames, merges and ties."""

from bot.features.people.store.roster import load_roster
from tests.bot.features.sheets.driver import SheetDriver


async def test_whoever_has_played_is_on_it_and_guests_can_be_added(club_chat):
    anna, boris, _ = club_chat.users
    await club_chat.played({anna: 5, boris: 1}, live=False)
    await club_chat.played({"Granny": 5, "<b>Al": 1})
    await club_chat.played({"GRANNY": 5, "N.N.": 1})
    await club_chat.say("/roster")
    await club_chat.tap("Guests")
    listed = (await club_chat.reply("Uncle Tom, Masha")).text
    assert "roster · 6" in listed
    for line in ("👤 Anna · 1 game", "▫️ GRANNY · 2 games", "▫️ <b>Al · 1 game", "▫️ Uncle Tom · 0 games"):
        assert line in listed
    await club_chat.tap("Masha", "Remove")
    assert "has played here" in await club_chat.text("/roster - granny")
    assert "roster · 5" in await club_chat.text("/roster")


async def test_nicknames_open_a_sheet_and_stand_in_its_figures(club_chat):
    await club_chat.say("/roster + Борис, Анна")
    await club_chat.say("/roster Борис = Боря, дядя Боб")
    await club_chat.say("/roster анна = Нюра")
    sheet = SheetDriver(club_chat.club, club_chat.users[0], club_chat.group)
    assert "Борис" in await club_chat.text("/score raspisnoy Боря, Борис")  # refused as the same name
    await sheet.command("/score raspisnoy quick Боря, нюра, Вера")
    await sheet.type("Дядя Боб 1", "Нюра пас, Вера 1")
    line = await sheet.type("боря 0 нюра 1 вер 0")
    await sheet.edit(line, "боря 1 нюра 0 вер 0")
    record, totals = await sheet.export()
    assert (record["players"], totals) == (["Борис", "Анна", "Вера"], [10, 5, -10])
    member = (await load_roster(club_chat.club.app.core.database, club_chat.group.id)).named("БОРЯ")
    assert (member.sheet_name, member.user) == ("Борис", None)


async def test_a_sheets_own_name_outranks_a_nickname(club_chat):
    await club_chat.say("/roster + Alexander")
    await club_chat.say("/roster Alexander = Sasha")
    sheet = SheetDriver(club_chat.club, club_chat.users[0], club_chat.group)
    await sheet.command("/score raspisnoy quick Alexander, Sasha K")
    await sheet.type("Sasha 1")
    assert "Sasha K: bid 1" in sheet.screen.text


async def test_a_merge_joins_two_names_games_and_its_undo_parts_them(club_chat):
    await club_chat.played({"Борис": 9, "Вера": 1})
    await club_chat.played({"Боря": 9, "Вера": 1})
    await club_chat.say("/roster Боря = Боб")
    before, top = await club_chat.text("/roster"), await club_chat.text("/top")
    await club_chat.tap("Борис", "Merge")
    assert club_chat.club.find(club_chat.users[0], "Вера", club_chat.group) is None  # they have met
    await club_chat.tap("Боря", "Yes")
    assert "Борис (Боб, Боря) · 2 games" in await club_chat.text("/roster")
    assert "Борис: 2 of 2" in (await club_chat.text("/top")).replace("won ", "")
    await club_chat.tap("Борис", "Undo the merge: Боря")
    assert (await club_chat.text("/roster"), await club_chat.text("/top")) == (before, top)


async def test_a_name_joins_an_account_only_by_its_own_tap(club_chat):
    anna, boris, vera = club_chat.users
    await club_chat.played({anna: 5, boris: 1}, live=False)
    await club_chat.played({"Bob": 5, "Granny": 1})
    assert "is the guest Bob you?" in await club_chat.text("/roster Boris = Bob, Bobby")
    for other in (anna, vera):
        assert await club_chat.tap("That's me", user=other) == "Only Boris can answer that."
    assert club_chat.club.sql("SELECT count(user) FROM roster_names") == [(0,)]
    await club_chat.tap("That's me", user=boris)
    assert "👤 Bob (Bobby) · 2 games" in await club_chat.text("/roster")
    assert "two Telegram accounts" in await club_chat.text("/roster Anna = Bob")
    await club_chat.say("/roster Granny")
    assert "played at one table" in await club_chat.tap("That's me", user=boris)
    assert "Boris · 2 games" in await club_chat.text("/roster Bob > Boris", boris)
    await club_chat.say("/roster - Bob", boris)
    listed = await club_chat.text("/roster")
    assert "▫️ Bob (Bobby) · 1 game" in listed
    assert "👤 Boris · 1 game" in listed


async def test_a_nickname_that_another_has_is_refused_and_a_merge_waits_for_a_yes(club_chat):
    await club_chat.played({"Александр": 9, "Вера": 1})
    for _ in range(2):
        await club_chat.played({"Александра": 9, "Вера": 1})
    await club_chat.say("/roster Александр = Саша")
    before = await club_chat.text("/roster")
    assert "Александр already goes by it" in await club_chat.text("/roster Александра = Шура, саша")
    question = await club_chat.text("/roster Александра = Александр")
    assert "Александра · 2 games\n▫️ Александр (Саша) · 1 game" in question
    assert "admins" in await club_chat.tap("Yes", user=club_chat.users[1])
    assert await club_chat.text("/roster") == before
    await club_chat.tap("Yes")
    assert "Александра (Александр, Саша) · 3 games" in await club_chat.text("/roster")


async def test_each_merge_of_a_line_has_a_question_of_its_own(club_chat):
    await club_chat.say("/roster + Boris, Borya, Bob")
    await club_chat.say("/roster Boris = Borya, Bobby, Bob")
    await club_chat.tap("Yes", "Yes")
    assert "Boris (Bob, Bobby, Borya)" in await club_chat.text("/roster")


async def test_an_onlooker_changes_nothing_and_another_group_sees_nothing(club_chat):
    anna, _, vera = club_chat.users
    await club_chat.say("/roster + Granny, Masha")
    card = await club_chat.say("/roster Granny = Nan")
    before = card.text, club_chat.club.sql("SELECT * FROM roster_names")
    for label in ("➕ Nickname", "Rename", "Merge", "✕ Nickname", "Remove"):
        assert "admins" in await club_chat.tap(label, user=vera)
    for line in ("+ Zoya", "Granny = Masha", "Granny > Gran", "- Nan"):
        assert "admins" in await club_chat.text(f"/roster {line}", vera)
    other = club_chat.club.sandbox.add_group("Dacha", [anna], admins=[anna])
    elsewhere = await club_chat.club.say(anna, "/roster", other)
    assert "Nobody yet" in elsewhere.text
    assert "out of date" in (await club_chat.club.send(anna, elsewhere, card.button("Remove").data)).text
    assert (card.text, club_chat.club.sql("SELECT * FROM roster_names")) == before
    await club_chat.tap("➕ Nickname")
    await club_chat.reply("Hag", vera)
    assert "admins" in club_chat.last.text


async def test_bad_names_are_refused_with_the_reason_and_nothing_of_the_line_is_kept(club_chat):
    await club_chat.say("/roster + Granny")
    for line, why in {
        "+ Masha, granny": "already on the roster",
        "+ Masha, 12": "take it for a number",
        "Granny = пас": "take it for a number",
        "Granny = Qs": "take it for a number",
        "+ " + "x" * 25: "24",
        "+ Masha, \u3164\u200b": "at least one letter",
        "Granny > \u2800": "at least one letter",
        "Granny = N.N. №1": "will not do",
        "+": "from 1 to 30 names",
        "Granny = " + ", ".join(f"Nan{'n' * n}" for n in range(10)): "up to 10 names",
        "Zoya = Zo": "There is no “Zoya”",
    }.items():
        assert why in await club_chat.text(f"/roster {line}")
    assert club_chat.club.sql("SELECT name FROM roster_names") == [("Granny",)]
    assert "lives in a group" in (await club_chat.club.say(club_chat.users[0], "/roster")).text


async def test_a_new_usual_name_is_taken_back_as_a_rename_and_not_as_a_nickname(club_chat):
    for line in ("+ Dina", "Dina = Dee", "Dina > Diana"):
        card = await club_chat.say(f"/roster {line}")
    assert {"✕ Nickname: Dee", "↩️ Undo the rename: Diana"} <= {button.text for button in card.buttons}
    await club_chat.tap("Undo the rename")
    assert "Dina · 0 games" in card.text
