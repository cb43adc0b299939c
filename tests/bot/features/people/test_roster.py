"""The roster: guests, nicknames, merges and ties."""

from bot.features.people.store.roster import load_roster
from tests.bot.features.sheets.driver import SheetDriver


async def test_whoever_has_played_is_on_it_and_guests_can_be_added(night):
    anna, boris, _ = night.users
    await night.played({anna: 5, boris: 1}, live=False)
    await night.played({"Granny": 5, "<b>Al": 1})
    await night.played({"GRANNY": 5, "N.N.": 1})
    await night.say("/roster")
    await night.tap("Guests")
    listed = (await night.reply("Uncle Tom, Masha")).text
    assert "roster · 6" in listed
    for line in ("👤 Anna · 1 game", "▫️ GRANNY · 2 games", "▫️ <b>Al · 1 game", "▫️ Uncle Tom · 0 games"):
        assert line in listed
    await night.tap("Masha", "Remove")
    assert "has played here" in await night.text("/roster - granny")
    assert "roster · 5" in await night.text("/roster")


async def test_nicknames_open_a_sheet_and_stand_in_its_figures(night):
    await night.say("/roster + Борис, Анна")
    await night.say("/roster Борис = Боря, дядя Боб")
    await night.say("/roster анна = Нюра")
    kitchen = SheetDriver(night.club, night.users[0], night.group)
    assert "Борис" in await night.text("/score raspisnoy Боря, Борис")  # refused as the same name
    await kitchen.command("/score raspisnoy quick Боря, нюра, Вера")
    await kitchen.type("Дядя Боб 1", "Нюра пас, Вера 1")
    line = await kitchen.type("боря 0 нюра 1 вер 0")
    await kitchen.edit(line, "боря 1 нюра 0 вер 0")
    record, totals = await kitchen.export()
    assert (record["players"], totals) == (["Борис", "Анна", "Вера"], [10, 5, -10])
    member = (await load_roster(night.club.app.core.database, night.group.id)).named("БОРЯ")
    assert (member.sheet_name, member.user) == ("Борис", None)


async def test_a_sheets_own_name_outranks_a_nickname(night):
    await night.say("/roster + Alexander")
    await night.say("/roster Alexander = Sasha")
    kitchen = SheetDriver(night.club, night.users[0], night.group)
    await kitchen.command("/score raspisnoy quick Alexander, Sasha K")
    await kitchen.type("Sasha 1")
    assert "Sasha K: bid 1" in kitchen.screen.text


async def test_a_merge_joins_two_names_games_and_its_undo_parts_them(night):
    await night.played({"Борис": 9, "Вера": 1})
    await night.played({"Боря": 9, "Вера": 1})
    await night.say("/roster Боря = Боб")
    before, top = await night.text("/roster"), await night.text("/top")
    await night.tap("Борис", "Merge")
    assert night.club.find(night.users[0], "Вера", night.group) is None  # they have met
    await night.tap("Боря")
    assert "Борис (Боб, Боря) · 2 games" in await night.text("/roster")
    assert "Боря: 2 of 2" in (await night.text("/top")).replace("won ", "")
    await night.tap("Борис", "Undo the merge: Боря")
    assert (await night.text("/roster"), await night.text("/top")) == (before, top)


async def test_a_name_joins_an_account_only_by_its_own_tap(night):
    anna, boris, vera = night.users
    await night.played({anna: 5, boris: 1}, live=False)
    await night.played({"Bob": 5, "Granny": 1})
    assert "is the guest Bob you?" in await night.text("/roster Boris = Bob, Bobby")
    for other in (anna, vera):
        assert await night.tap("That's me", user=other) == "Only Boris can answer that."
    assert night.club.sql("SELECT count(user) FROM roster_names") == [(0,)]
    await night.tap("That's me", user=boris)
    assert "👤 Bob (Bobby) · 2 games" in await night.text("/roster")
    assert "two Telegram accounts" in await night.text("/roster Anna = Bobby")
    await night.say("/roster Granny")
    assert "played at one table" in await night.tap("That's me", user=boris)
    assert "Boris · 2 games" in await night.text("/roster Bob > Boris", boris)
    await night.say("/roster - Bob", boris)
    listed = await night.text("/roster")
    assert "▫️ Bob (Bobby) · 1 game" in listed
    assert "👤 Boris · 1 game" in listed


async def test_a_tap_on_a_sheet_ties_the_name_until_it_is_untied(night):
    boris = night.users[1]
    await night.played({"Boris": 5, "Granny": 1})
    await night.played({boris: 5, "Granny": 1})
    assert "👤 Boris · 2 games" in await night.text("/roster")
    await night.tap("Boris", "Untie")
    assert (await night.text("/roster")).count("Boris · 1 game") == 2


async def test_an_onlooker_changes_nothing_and_another_group_sees_nothing(night):
    anna, _, vera = night.users
    await night.say("/roster + Granny, Masha")
    card = await night.say("/roster Granny = Nan")
    before = card.text, night.club.sql("SELECT * FROM roster_names")
    for label in ("➕ Nickname", "Rename", "Merge", "✕ Nickname", "Remove"):
        assert "admins" in await night.tap(label, user=vera)
    for line in ("+ Zoya", "Granny = Masha", "Granny > Gran", "- Nan"):
        assert "admins" in await night.text(f"/roster {line}", vera)
    other = night.club.sandbox.add_group("Dacha", [anna], admins=[anna])
    elsewhere = await night.club.say(anna, "/roster", other)
    assert "Nobody yet" in elsewhere.text
    assert "out of date" in (await night.club.send(anna, elsewhere, card.button("Remove").data)).text
    assert (card.text, night.club.sql("SELECT * FROM roster_names")) == before
    await night.tap("➕ Nickname")
    await night.reply("Hag", vera)
    assert "admins" in night.last.text


async def test_bad_names_are_refused_with_the_reason_and_nothing_of_the_line_is_kept(night):
    await night.say("/roster + Granny")
    for line, why in {
        "+ Masha, granny": "already on the roster",
        "+ Masha, 12": "take it for a number",
        "Granny = пас": "take it for a number",
        "Granny = Qs": "take it for a number",
        "+ " + "x" * 25: "24",
        "+": "from 1 to 30 names",
        "Granny = " + ", ".join(f"Nan{'n' * n}" for n in range(10)): "up to 10 names",
        "Zoya = Zo": "There is no “Zoya”",
    }.items():
        assert why in await night.text(f"/roster {line}")
    assert night.club.sql("SELECT name FROM roster_names") == [("Granny",)]
    assert "lives in a group" in (await night.club.say(night.users[0], "/roster")).text
