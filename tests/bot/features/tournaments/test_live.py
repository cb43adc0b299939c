"""Tournaments played with real cards."""

from tests.bot.features.tournaments.driver import open_tournament


def sheet(driver, number, round_number=1):
    start = tuple(f"Round {round_number}, table {number}{joint}" for joint in (" · ", "\n"))
    return next(each for each in reversed(driver.posts) if each.text.startswith(start) and each.buttons)


async def write(driver, user, number, *lines, round_number=1):
    for line in lines:
        await driver.club.say(user, line, driver.group, reply_to=sheet(driver, number, round_number))


async def with_guests(club, words, guests, members=3, entering=2):
    driver = await open_tournament(club, f"{words} live", members, entering)
    await club.say(driver.users[0], guests, driver.group, reply_to=driver.overview)
    return driver


async def test_each_table_gets_a_sheet_with_its_names_and_guests_play(club):
    driver = await with_guests(club, "chinese rounds=1", "Uncle Misha, Lena, Petya")
    anna, boris, onlooker = driver.users
    await club.say(onlooker, "Me, Too", driver.group, reply_to=driver.overview)
    assert (
        "capital letters"
        in (await club.say(anna, "let us begin", driver.group, reply_to=driver.overview)).text
    )
    await driver.tap(anna, "Start")
    tournament = await driver.stored()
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
        assert all(f"{name}: …" in sheet(driver, number).text for name in names)
    own = next(number for number, names in enumerate(tables, start=1) if "Boris" in names)
    for user, number in ((onlooker, own), (boris, 3 - own)):
        await write(driver, user, number, "all 0")
        assert "Deal 1 of" in sheet(driver, number).text
    await write(driver, boris, own, "all 0")
    assert "Deal 2 of" in sheet(driver, own).text
    await club.say(boris, "/stop", driver.group)
    assert "Only the tournament's organiser" in sheet(driver, own).text


async def test_a_correction_crowns_another_champion_whatever_the_seating(club):
    driver = await with_guests(club, "raspisnoy schedule=gold:2 rounds=1", "Lena, Petya")
    anna, boris, _ = driver.users
    await driver.tap(anna, "Start")
    seated = [name for (name,) in club.sql("SELECT name FROM players ORDER BY seat")]
    for label in ("More", "seating"):
        await club.tap(anna, sheet(driver, 1), label)
    await write(driver, anna, 1, ", ".join(reversed(seated)), "Anna 2 others 0")
    assert "The champion is Anna!" in driver.overview.text
    for label in ("More", "Correct", "1"):
        await club.tap(anna, sheet(driver, 1), label)
    await write(driver, anna, 1, "Boris 2 others 0")
    assert "The champion is Boris!" in driver.overview.text
    assert club.sql("SELECT user FROM titles") == [(boris.id,)]


async def test_guests_enter_in_pairs_and_no_table_changes_the_rules_or_the_pairs(club):
    driver = await with_guests(club, "joker pairs", "Lena+Petya, Olya + Misha", entering=0)
    anna = driver.users[0]
    await driver.tap(anna, "Start")
    for label in ("More", "seating"):
        await club.tap(anna, sheet(driver, 1), label)
    await write(driver, anna, 1, "Lena, Petya, Olya, Misha")
    assert "pairs stay as they entered" in sheet(driver, 1).text
    for label in ("Back", "More", "Rules"):
        await club.tap(anna, sheet(driver, 1), label)
    assert "same rules" in (await club.tap(anna, sheet(driver, 1), "Nines")).text


async def two_tables(club):
    """Anna organises and plays, and the other two members only watch."""
    driver = await with_guests(club, "joker quick rounds=1", "Lena, Petya, Olya, Misha", entering=1)
    await driver.tap(driver.users[0], "Start")
    return driver, next(number for number in (1, 2) if "Anna" not in sheet(driver, number).text)


async def test_an_admin_writes_on_any_table_and_an_onlooker_on_none(club):
    driver, guests = await two_tables(club)
    anna, admin, onlooker = driver.users
    driver.group.admins.append(admin)
    await club.tap(admin, sheet(driver, guests), "More")
    await club.tap(onlooker, sheet(driver, guests), "That's me")
    await club.tap(onlooker, driver.posts[-1], driver.posts[-1].buttons[0])
    await club.tap(anna, await club.say(anna, "/forget"), "🗑")
    assert "those who play at its table" in (await club.tap(onlooker, sheet(driver, guests), "Fine")).text
    await club.tap(admin, sheet(driver, guests), "Skip")
    assert "Skip" not in str(sheet(driver, guests).buttons)


async def test_an_organisers_reply_to_a_deleted_screen_is_not_taken_for_their_own_table(club):
    driver, guests = await two_tables(club)
    old = sheet(driver, guests)
    await write(driver, driver.users[0], guests, "all 1")
    assert "several sheets" in (await club.say(driver.users[0], "all 2", driver.group, reply_to=old)).text


async def test_a_round_waits_for_a_sheet_that_was_reopened(club):
    driver = await with_guests(club, "raspisnoy schedule=gold:2 rounds=1", "Lena, Petya, Olya, Misha, Kolya")
    anna = driver.users[0]
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "2 0 0 0")
    await club.say(anna, "/undo", driver.group, reply_to=sheet(driver, 1))
    await write(driver, anna, 2, "2 0 0")
    assert "▶️ Table 1" in driver.overview.text
    await write(driver, anna, 1, "0 2 0 0")
    assert "The champion is" in driver.overview.text


async def test_guests_go_by_the_roster_and_one_who_is_forgotten_leaves_no_name(club):
    driver = await open_tournament(club, "chinese rounds=1 live", 3, entering=2)
    anna, _, vera = driver.users
    for user in (anna, vera):
        await club.tap(user, await club.say(user, "/roster", driver.group), "Add me")
    await club.say(vera, "/roster Vera = Zenobia", driver.group)
    await club.say(anna, "/roster Anna = Nyura", driver.group)
    for names, answer in (
        ("Lena, Nyura", "There is a “Nyura” already"),
        ("Lena, " * 200, "1,000"),
        ("Lena, Zenobia", "Anna, Boris, Lena, Vera"),
    ):
        assert answer in (await club.say(anna, names, driver.group, reply_to=driver.overview)).text
    await club.tap(vera, await club.say(vera, "/forget"), "Yes")
    assert [each.name for each in (await driver.stored()).members] == ["Anna", "Boris", "Lena", "N.N. №1"]
