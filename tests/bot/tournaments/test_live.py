"""Tournaments played with real cards."""

from tests.bot.tournaments.evening import evening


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
