"""That's me, Join and a rename on a sheet, as every screen then counts them."""

import pytest

from bot.features.archive.model.players import Player
from tests.bot.features.sheets.driver import SheetDriver


async def games_of(club_chat, user):
    """As their own card has it."""
    card = await club_chat.text("/stats", user)
    return 0 if "still blank" in card else int(card.split("\n\n")[-1].split()[0])


async def top(club_chat):
    return (await club_chat.text("/top")).split("\n\n")[-1].splitlines()


async def claim(club_chat, name, user):
    """On the newest sheet."""
    await club_chat.tap("That's me", user=user)
    return await club_chat.tap(name, user=user)


async def open_sheet(club_chat, names=""):
    sheet = SheetDriver(club_chat.club, club_chat.users[0], club_chat.group)
    await sheet.command(f"/score raspisnoy quick {names}")
    return sheet


async def rename(sheet, old, new):
    await sheet.tap("More", "Rename", old)
    await sheet.type(new)


@pytest.mark.parametrize("where", ["sheet", "roster"])
async def test_thats_me_takes_a_names_games_past_and_future_until_it_is_untied(club_chat, where):
    anna, boris, _ = club_chat.users
    await club_chat.played({"Боря": 9, anna: 1})
    await club_chat.sheet("боря, Granny")
    if where == "sheet":
        await claim(club_chat, "боря", boris)
    else:
        await club_chat.say("/roster Боря")
        await club_chat.tap("That's me", user=boris)
    await club_chat.played({"БОРЯ": 1, anna: 9})
    assert await games_of(club_chat, boris) == 3
    assert (await top(club_chat))[0] == "1. боря: won 2 of 3"
    assert "👤 боря · 3 games" in await club_chat.text("/roster")
    assert "3" in (await club_chat.club.say(boris, "/history")).text.splitlines()[0]
    rivalry = await club_chat.say("/stats", reply_to=boris.say("hi", club_chat.group))
    assert rivalry.text.startswith("Anna 1 : 1 боря")

    await club_chat.say("/roster - Боря")
    assert await games_of(club_chat, boris) == 0
    assert "▫️ боря · 3 games" in await club_chat.text("/roster")
    assert not (await club_chat.club.say(boris, "/history")).buttons


async def test_a_name_is_one_accounts_and_its_last_owners_tap_does_not_come_back(club_chat):
    _, boris, vera = club_chat.users
    await club_chat.sheet("Sasha, Granny")
    await claim(club_chat, "Sasha", boris)
    await club_chat.sheet("Sasha, Masha")
    assert "somebody else" in await claim(club_chat, "✓ Sasha", vera)
    await club_chat.say("/roster - Sasha", boris)
    await claim(club_chat, "Sasha", vera)
    assert [await games_of(club_chat, user) for user in (boris, vera)] == [0, 2]


async def test_a_slip_on_a_sheet_is_taken_back_by_the_right_name_or_a_second_tap(club_chat):
    _, boris, vera = club_chat.users
    await club_chat.played({"Granny": 1, "Masha": 0})
    await club_chat.sheet("Bob, Granny")
    await claim(club_chat, "Granny", boris)
    await club_chat.tap("Bob", user=boris)
    assert await games_of(club_chat, boris) == 1
    assert "somebody else" in await club_chat.tap("✓ Bob", user=vera)
    await club_chat.tap("✓ Bob", user=boris)
    assert "👤" not in (await club_chat.text("/roster")).split("\n\n")[0]


async def test_join_takes_the_name_and_the_column_that_was_typed_for_it(club_chat):
    boris = club_chat.users[1]
    await club_chat.played({"Boris": 9, "Granny": 1})
    sheet = await open_sheet(club_chat)
    await sheet.type("Boris")
    await sheet.tap("Join", user=boris)
    assert "Boris 2" not in sheet.screen.text
    assert await games_of(club_chat, boris) == 1


async def test_join_leaves_a_namesake_their_games(club_chat):
    boris = club_chat.users[1]
    await club_chat.played({"Boris": 9, Player("Borya", boris.id): 1})
    sheet = await open_sheet(club_chat)
    await sheet.tap("Join", user=boris)
    assert "1. Boris 2" in sheet.screen.text
    assert await top(club_chat) == ["1. Boris: won 1 of 1", "2. Boris 2: won 0 of 1"]


async def test_an_account_whose_name_does_not_show_joins_under_a_number(club_chat):
    boris = club_chat.users[1]
    boris.name = "\u3164\u200b"
    sheet = await open_sheet(club_chat)
    await sheet.tap("Join", user=boris)
    assert "1. №1" in sheet.screen.text
    assert "👤 №1" in await club_chat.text("/roster")


async def test_a_rematch_has_the_usual_names(club_chat):
    sheet = await club_chat.sheet("Боря, Вера")
    await club_chat.say("/roster Боря > Борис")
    await club_chat.tap("Rematch")
    assert (await sheet.export())[0]["players"] == ["Борис", "Вера"]


async def test_a_friends_tap_on_a_private_sheet_covers_that_sheet_alone(club_chat):
    anna, boris, _ = club_chat.users
    await club_chat.played({"Bob": 9, "Granny": 1})
    sheet = await club_chat.sheet("Bob, Masha", private_to=anna)
    await club_chat.club.tap(anna, club_chat.club.find(anna, "That's me"), "That's me")
    names = await club_chat.club.say(boris, "/start " + sheet.messages[-1].text.split("start=")[1])
    await club_chat.club.tap(boris, names, "Bob")
    anna.open_link((await club_chat.say("/file")).buttons[0].url)
    await club_chat.club.settle()
    await club_chat.club.tap(anna, anna.sees()[-1], "File 1")
    assert await games_of(club_chat, boris) == 1
    assert "▫️ Bob · 1 game" in await club_chat.text("/roster")


async def test_a_name_and_its_nickname_at_one_table_are_two_people(club_chat):
    await club_chat.say("/roster + Борис")
    await club_chat.say("/roster Борис = Боря")
    await club_chat.played({"Боря": 9, "Борис": 1})
    await club_chat.played({"Боря": 1, "Вера": 9})
    assert await top(club_chat) == ["1. Боря: won 1 of 1", "1. Вера: won 1 of 1", "3. Борис: won 0 of 2"]
    await club_chat.say("/roster")
    assert "Rename the column" in await club_chat.tap("Боря", "That's me")


async def test_renaming_a_guest_on_a_sheet_renames_them_in_the_club_until_it_is_undone(club_chat):
    await club_chat.played({"Дина": 9, "Вера": 1})
    before = await club_chat.text("/roster")
    sheet = await open_sheet(club_chat, "Дина, Вера")
    await rename(sheet, "Дина", "Диана")
    assert any("Дина is now Диана" in message.text for message in sheet.messages)
    assert (await top(club_chat))[0] == "1. Диана: won 1 of 1"
    assert "Диана" in await club_chat.text("/history")
    await sheet.command("/undo")
    assert await club_chat.text("/roster") == before


async def test_a_typo_put_right_merges_nobody_and_its_undo_renames_nobody(club_chat):
    await club_chat.played({"Борис": 9, "Вера": 1})
    await club_chat.played({"Глеб": 9, "Вера": 1})
    before = await top(club_chat)
    sheet = await open_sheet(club_chat, "Бопис, Глеб, Ола")
    await rename(sheet, "Бопис", "Борис")
    await sheet.command("/undo")
    await rename(sheet, "Глеб", "Борис")
    await rename(sheet, "Ола", "Оля")
    assert await top(club_chat) == before
    assert club_chat.club.sql("SELECT name FROM roster_names") == []


async def test_a_guest_has_a_card_and_a_head_to_head_in_their_club_alone(club_chat):
    anna, *_ = club_chat.users
    for totals in ((9, 1), (7, 2), (0, 5)):
        await club_chat.played(dict(zip(("Aunt Zoya", anna), totals, strict=True)))
    assert "3 games\n2 wins" in await club_chat.text("/stats raspisnoy aunt zoya")
    assert (await club_chat.text("/stats Aunt Zoya, Anna")).startswith("Aunt Zoya 2 : 1 Anna")
    await club_chat.say("/roster Aunt Zoya")
    await club_chat.tap("Stats", "Head to head")
    assert club_chat.last.text.startswith("Anna 1 : 2 Aunt Zoya")
    assert "one person" in await club_chat.text("/stats Anna, anna")
    other = club_chat.club.sandbox.add_group("Dacha", [anna])
    assert "no “Aunt Zoya”" in (await club_chat.club.say(anna, "/stats Aunt Zoya", other)).text


async def test_a_pair_outlives_a_forgotten_partner_and_two_forgotten_are_never_one(club_chat):
    for gone in ("N.N. №1", "N.N. №1", "N.N. №2", "N.N.", "N.N."):
        await club_chat.played({"Аня": 9, "Вера": 1, gone: 9, "Глеб": 1}, pairs=True)
    assert [line.partition(". ")[2] for line in await top(club_chat)] == [
        "N.N. №1 + Аня: won 2 of 2",
        "N.N. + Аня: won 1 of 1",
        "N.N. + Аня 2: won 1 of 1",
        "N.N. №2 + Аня: won 1 of 1",
        "Вера + Глеб: won 0 of 5",
    ]
    assert "N.N." not in await club_chat.text("/roster")


async def test_the_month_and_the_days_are_the_clubs(club_chat):
    await club_chat.played({"Anna": 9, "Boris": 1}, ago=14 * 86_400 + 9 * 3600)  # 23:00 UTC on 31 December
    assert "all time" in (await club_chat.text("/top")).splitlines()[0]
    await club_chat.club.restart(time_zone="Asia/Tbilisi")
    assert "January 2027" in await club_chat.text("/top")
    assert "1 Jan" in await club_chat.text("/history")
