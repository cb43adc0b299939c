"""A closed season follows corrections, claims and erasures."""

from tests.bot.features.people.driver import DAY
from tests.bot.features.stats.archive import correct, ending

CHANGED = "that changes its champion"


async def close(club_chat):
    await club_chat.say("/season close")
    await club_chat.tap("Close it")


def told(club_chat):
    return [each.text for each in club_chat.users[0].sees(club_chat.group) if CHANGED in each.text]


async def test_a_correction_that_changes_the_champion_is_told_once_and_an_undo_moves_no_game(club_chat):
    await club_chat.say("/season Winter least 1")
    sheet = await club_chat.sheet("Tom, Granny")
    await close(club_chat)
    await club_chat.club.wait(DAY)
    await club_chat.say("/season Spring")
    await sheet.command("/undo")
    assert "Champion: Tom\n\n" in await club_chat.text("/season Winter")
    await sheet.tap("More", "Finish", "Yes")
    assert "Tom" not in await club_chat.text("/season Spring")
    assert told(club_chat) == []

    await sheet.tap("More", "Correct", "1")
    await sheet.type("tricks 0 1")
    await club_chat.club.restart()
    (news,) = told(club_chat)
    assert "Winter · final standings\n🏆 Champion: Granny" in news


async def test_it_shows_usual_names_and_its_title_follows_a_claim(club_chat):
    boris = club_chat.users[1]
    await club_chat.say("/season Winter least 1")
    await club_chat.played({"Bob": 9, "Ann": 5})
    await close(club_chat)
    await club_chat.say("/roster Bob > Robert")
    assert "Champion: Robert\n\n" in await club_chat.text("/season")
    await club_chat.say("/roster Robert")
    await club_chat.tap("That's me", user=boris)
    assert "🏆 Champion of a season" in await club_chat.text("/stats", boris)
    assert "Champion: Robert" in await club_chat.text("/season list")
    assert told(club_chat) == []


async def test_a_merge_adds_one_persons_games_up_and_may_crown_them(club_chat):
    await club_chat.say("/season Winter least 2")
    for name in ("Bob", "Bobby"):
        await club_chat.played({name: 9, "Ann": 5})
    await close(club_chat)
    assert "Champion: Ann" in club_chat.last.text
    await club_chat.say("/roster Bobby")
    await club_chat.tap("Merge with", "Bob", "Yes, merge")
    (news,) = told(club_chat)
    assert news.endswith("1. Bobby: 10.00 · 2 games\n2. Ann: 0.00 · 2 games")


async def test_a_roster_change_does_not_count_games_that_changed_unseen(club_chat):
    await club_chat.say("/season Winter least 1")
    game = await club_chat.played({"Ann": 9, "Bob": 5})
    await close(club_chat)
    await correct(club_chat.club, game, sheet=ending(1, 9))
    await club_chat.say("/roster + Tom")
    assert "Champion: Ann\nIts games or names have" in await club_chat.text("/season")


async def test_a_champion_whose_results_an_earlier_release_erased_is_not_counted_out(club_chat):
    await club_chat.say("/season Winter least 1")
    sheet = await club_chat.sheet("Tom, Granny")
    await close(club_chat)
    club_chat.club.sql("UPDATE season_standings SET place = place + 1")
    club_chat.club.sql("INSERT INTO season_standings VALUES (1, -1, 1, NULL, 'N.N.', 5, 5, 50)")
    await sheet.tap("More", "Correct", "1")
    await sheet.type("tricks 0 1")
    assert "Champion: N.N.\nIts games or names have" in await club_chat.text("/season")


async def test_two_forgotten_people_keep_a_line_each_and_their_debts(club_chat):
    club, (anna, boris, vera) = club_chat.club, club_chat.users
    await club_chat.say("/season Winter least 1")
    for totals in ({boris: 9, anna: 0}, {boris: 1, anna: 0}, {anna: 4, vera: 0}):
        await club_chat.played(totals, live=False, stake=1)
    await close(club_chat)
    before = [await club_chat.text(command) for command in ("/season", "/tonight")]
    for user in (boris, vera):
        await club.tap(user, await club.say(user, "/forget"), "Yes")
    after = [await club_chat.text(command) for command in ("/season", "/tonight")]
    assert after == [text.replace("Boris", "N.N. №1").replace("Vera", "N.N. №2") for text in before]
    assert told(club_chat) == []
