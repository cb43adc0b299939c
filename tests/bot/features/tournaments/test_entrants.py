"""Who an entrant is: guests, members entered by name, renames and titles."""

from dataclasses import replace

from bot.core.actor import Actor
from tests.bot.features.tournaments.driver import open_tournament
from tests.bot.features.tournaments.test_live import sheet, with_guests, write

ONE_DEAL = "raspisnoy schedule=gold:6 rounds=1"


async def titles(driver, name):
    roster = await driver.club.app.features.rosters.get(driver.group.id)
    return await driver.club.app.features.tournaments.count_titles(roster, roster.find(name))


async def test_a_member_entered_by_name_who_taps_join_is_that_entrant(club):
    driver = await with_guests(club, ONE_DEAL, "Boris, Vera, Lena", entering=1)
    anna, boris, vera = driver.users
    for _ in range(2):
        await driver.tap(boris, "Join")
    await driver.tap(anna, "Start")
    await driver.tap(vera, "I'm back")
    assert [(each.name, each.user) for each in (await driver.stored()).members] == [
        ("Anna", anna.id),
        ("Boris", boris.id),
        ("Vera", vera.id),
        ("Lena", None),
    ]
    await write(driver, vera, 1, "Vera 6 others 0")
    assert "The champion is Vera!" in driver.notice(vera).text
    assert "Won a tournament" in (await club.say(vera, "/stats")).text


async def test_a_rename_made_while_the_roster_is_being_read_is_shown_afterwards(club, monkeypatch):
    driver = await with_guests(club, ONE_DEAL, "Lena, Petya")
    rosters, tournaments = club.app.features.rosters, club.app.features.tournaments
    admin = Actor(driver.users[0].id, driver.group.id, is_admin=True)
    await rosters.add_guests(driver.group.id, admin, ["Lena"])
    await club.settle()
    stored = replace(await driver.stored())  # one that has not been shown yet

    async def overtaken(chat):
        monkeypatch.setattr(rosters, "get", read)
        before = await rosters.get(chat)
        await rosters.rename(chat, admin, before.find("Lena").id, "Elena")
        return before

    read = rosters.get
    monkeypatch.setattr(rosters, "get", overtaken)
    await tournaments.as_shown(stored)
    assert "Elena" in [each.name for each in (await tournaments.as_shown(stored)).members]


async def test_a_guest_has_a_title_which_follows_a_rename_and_a_claim(club):
    driver = await with_guests(club, ONE_DEAL, "Lena, Petya")
    anna, _, vera = driver.users
    await driver.tap(anna, "Start")
    for label in ("More", "Rename", "Lena"):
        await club.tap(anna, sheet(driver, 1), label)
    await write(driver, anna, 1, "Elena")
    assert "Elena" in driver.overview.text
    await write(driver, anna, 1, "Elena 6 others 0")
    assert "The champion is Elena!" in driver.overview.text
    assert [await titles(driver, name) for name in ("Elena", "Anna")] == [1, 0]
    await club.app.features.rosters.claim(driver.group.id, vera.id, "Elena")
    assert "Won a tournament" in (await club.say(vera, "/stats")).text


async def test_a_place_taken_by_a_namesake_goes_back_when_the_claim_is_undone(club):
    driver = await with_guests(club, ONE_DEAL, "Vera, Petya")
    anna, _, vera = driver.users
    namesake = club.sandbox.add_user("Vera")
    namesake.join(driver.group)
    await driver.tap(namesake, "Join")
    await club.app.features.rosters.untie(driver.group.id, namesake.id, "Vera")
    await driver.tap(vera, "Join")
    assert [each.user for each in (await driver.stored()).members if "Vera" in each.name] == [vera.id]
    await driver.tap(namesake, "Join")
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "Vera 6 others 0")
    assert "Won a tournament" in (await club.say(vera, "/stats")).text
    assert "Won a tournament" not in (await club.say(namesake, "/stats")).text


async def test_an_account_whose_name_does_not_show_is_no_blank_line(club):
    driver = await open_tournament(club, f"{ONE_DEAL} live", members=1)
    blank = club.sandbox.add_user("\u3164\u200b")
    blank.join(driver.group)
    await driver.tap(blank, "Join")
    assert "Anna, №1" in driver.overview.text


async def test_a_word_that_could_be_talk_is_entered_only_by_the_organisers_tap(club):
    driver = await with_guests(club, ONE_DEAL, "Отлично!")
    anna, boris, _ = driver.users
    for word, label in (("Шикарно", "No"), ("Зенобия", "Yes")):
        question = await club.say(anna, word, driver.group, reply_to=driver.overview)
        assert "Only the tournament's organiser" in (await club.tap(boris, question, "Yes")).text
        await club.tap(anna, question, label)
    assert [each.name for each in (await driver.stored()).members] == ["Anna", "Boris", "Зенобия"]


async def test_words_without_a_game_are_refused(club):
    driver = await open_tournament(club, "4 тура финал", members=1, entering=0)
    assert "“4 тура финал” does not begin with a game" in driver.posts[-1].text


async def test_the_errand_of_an_upgrade_gives_a_past_guest_their_title(club):
    driver = await with_guests(club, ONE_DEAL, "Lena, Petya")
    await driver.tap(driver.users[0], "Start")
    await write(driver, driver.users[0], 1, "Lena 6 others 0")
    await club.stop()
    club.sql("DELETE FROM titles")
    club.sql(
        "INSERT INTO outbox (kind, chat, body, added_at) SELECT 'rewrite-tournament', chat, "
        "json_object('chat', chat, 'tournament', id), updated_at FROM tournaments JOIN games USING (id)"
    )
    await club.start()
    assert await titles(driver, "Lena") == 1


async def test_a_forgotten_champion_keeps_the_place_and_leaves_no_name(club):
    driver = await with_guests(club, ONE_DEAL, "Vera, Vera K")
    anna, _, vera = driver.users
    await driver.tap(vera, "Join")
    await driver.tap(anna, "Start")
    await write(driver, anna, 1, "Vera 4, Vera K 2, others 0")
    await club.tap(vera, await club.say(vera, "/forget"), "Yes")
    assert "🥇 N.N. №1: 100\n🥈 Vera K" in driver.overview.text
    assert club.sql("SELECT * FROM titles") == []
