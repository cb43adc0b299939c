"""Tournaments played with real cards."""

from tests.bot.features.tournaments.driver import evening


def sheet(held, number, round_number=1):
    start = f"Round {round_number}, table {number} · "
    return next(each for each in reversed(held.posts) if each.text.startswith(start) and each.buttons)


async def write(held, user, number, *lines, round_number=1):
    for line in lines:
        await held.club.say(user, line, held.group, reply_to=sheet(held, number, round_number))


async def with_guests(club, words, guests, members=3, entering=2):
    held = await evening(club, f"{words} live", members, entering)
    await club.say(held.users[0], guests, held.group, reply_to=held.overview)
    return held


async def test_each_table_gets_a_sheet_with_its_names_and_guests_play(club):
    held = await with_guests(club, "chinese rounds=1", "Uncle Misha, Lena, Petya")
    anna, boris, onlooker = held.users
    await club.say(onlooker, "Me, Too", held.group, reply_to=held.overview)
    assert (
        "capital letters" in (await club.say(anna, "let us begin", held.group, reply_to=held.overview)).text
    )
    await held.tap(anna, "Start")
    tournament = await held.stored()
    tables = [
        [member.name for _, member in tournament.seats_of(each)] for each in tournament.rounds[0].tables
    ]
    assert sorted(name for names in tables for name in names) == [
        "Anna",
        "Boris",
        "Lena",
        "Petya",
        "Uncle Misha",
    ]
    for number, names in enumerate(tables, start=1):
        assert all(f"{name}: …" in sheet(held, number).text for name in names)
    own = next(number for number, names in enumerate(tables, start=1) if "Boris" in names)
    for user, number in ((onlooker, own), (boris, 3 - own)):
        await write(held, user, number, "all 0")
        assert "Deal 1 of" in sheet(held, number).text
    await write(held, boris, own, "all 0")
    assert "Deal 2 of" in sheet(held, own).text
    await club.say(boris, "/stop", held.group)
    assert "Only the tournament's organiser" in sheet(held, own).text


async def test_a_correction_crowns_another_champion_whatever_the_seating(club):
    held = await with_guests(club, "raspisnoy schedule=gold:2 rounds=1", "Lena, Petya")
    anna, boris, _ = held.users
    await held.tap(anna, "Start")
    seated = [name for (name,) in club.sql("SELECT name FROM players ORDER BY seat")]
    for label in ("More", "seating"):
        await club.tap(anna, sheet(held, 1), label)
    await write(held, anna, 1, ", ".join(reversed(seated)), "Anna 2 others 0")
    assert "The champion is Anna!" in held.overview.text
    for label in ("More", "Correct", "1"):
        await club.tap(anna, sheet(held, 1), label)
    await write(held, anna, 1, "Boris 2 others 0")
    assert "The champion is Boris!" in held.overview.text
    assert club.sql("SELECT user FROM titles") == [(boris.id,)]


async def test_guests_enter_in_pairs_and_no_table_changes_the_rules_or_the_pairs(club):
    held = await with_guests(club, "joker pairs", "Lena+Petya, Olya + Misha", entering=0)
    anna = held.users[0]
    await held.tap(anna, "Start")
    for label in ("More", "seating"):
        await club.tap(anna, sheet(held, 1), label)
    await write(held, anna, 1, "Lena, Petya, Olya, Misha")
    assert "pairs stay as they entered" in sheet(held, 1).text
    for label in ("Back", "More", "Rules"):
        await club.tap(anna, sheet(held, 1), label)
    assert "same rules" in (await club.tap(anna, sheet(held, 1), "Nines")).text


async def two_tables(club):
    """Anna organises and plays, and the other two members only watch."""
    held = await with_guests(club, "joker quick rounds=1", "Lena, Petya, Olya, Misha", entering=1)
    await held.tap(held.users[0], "Start")
    return held, next(number for number in (1, 2) if "Anna" not in sheet(held, number).text)


async def test_an_admin_writes_on_any_table_and_an_onlooker_on_none(club):
    held, guests = await two_tables(club)
    anna, admin, onlooker = held.users
    held.group.admins.append(admin)
    await club.tap(admin, sheet(held, guests), "More")
    await club.tap(onlooker, sheet(held, guests), "That's me")
    await club.tap(onlooker, held.posts[-1], held.posts[-1].buttons[0])
    await club.tap(anna, await club.say(anna, "/forget"), "🗑")
    assert "those who play at its table" in (await club.tap(onlooker, sheet(held, guests), "Fine")).text
    await club.tap(admin, sheet(held, guests), "Skip")
    assert "Skip" not in str(sheet(held, guests).buttons)


async def test_an_organisers_reply_to_a_deleted_screen_is_not_taken_for_their_own_table(club):
    held, guests = await two_tables(club)
    old = sheet(held, guests)
    await write(held, held.users[0], guests, "all 1")
    assert "several sheets" in (await club.say(held.users[0], "all 2", held.group, reply_to=old)).text


async def test_a_round_waits_for_a_sheet_that_was_reopened(club):
    held = await with_guests(club, "raspisnoy schedule=gold:2 rounds=1", "Lena, Petya, Olya, Misha, Kolya")
    anna = held.users[0]
    await held.tap(anna, "Start")
    await write(held, anna, 1, "2 0 0 0")
    await club.say(anna, "/undo", held.group, reply_to=sheet(held, 1))
    await write(held, anna, 2, "2 0 0")
    assert "▶️ Table 1" in held.overview.text
    await write(held, anna, 1, "0 2 0 0")
    assert "The champion is" in held.overview.text


async def test_guests_go_by_the_roster_and_one_who_is_forgotten_leaves_no_name(club):
    held = await evening(club, "chinese rounds=1 live", 3, entering=2)
    anna, _, vera = held.users
    for user in (anna, vera):
        await club.tap(user, await club.say(user, "/roster", held.group), "Add me")
    await club.say(vera, "/roster Vera = Zenobia", held.group)
    await club.say(anna, "/roster Anna = Nyura", held.group)
    for names, answer in (
        ("Lena, Nyura", "There is a “Nyura” already"),
        ("Lena, " * 200, "1,000"),
        ("Lena, Zenobia", "Anna, Boris, Lena, Vera"),
    ):
        assert answer in (await club.say(anna, names, held.group, reply_to=held.overview)).text
    await club.tap(vera, await club.say(vera, "/forget"), "Yes")
    assert [each.name for each in (await held.stored()).members] == ["Anna", "Boris", "Lena", "N.N."]
