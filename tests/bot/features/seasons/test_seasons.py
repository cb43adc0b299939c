"""/season."""

from tests.bot.features.people.driver import DAY
from tests.bot.features.stats.archive import correct, ending


async def test_standings_go_by_average_and_follow_corrections(club_chat):
    await club_chat.say("/season Winter 01.12-28.02 live points=4,2,1 least=2")
    first = await club_chat.played({"Ann": 9, "Bob": 5, "=Cy": 1})
    await club_chat.played({"Ann": 9, "Bob": 9, "Di": 1})
    await club_chat.played({"Bob": 9, "Di": 1})
    await club_chat.played({"Di": 9, "Bob": 1}, ago=60 * DAY)
    await club_chat.played(dict(zip(club_chat.users, (3, 2, 1), strict=True)), live=False)
    assert (await club_chat.text("/season")).endswith(
        "1. Ann: 3.50 · 2 games\n2. Bob: 3.00 · 3 games\n3. Di: 1.50 · 2 games\n▫️ =Cy: 1.00 · 1 game"
    )
    await correct(club_chat.club, first, sheet=ending(1, 9, 5))
    await club_chat.tap("Refresh", "CSV")
    assert club_chat.last.document.data.decode("utf-8-sig").splitlines() == [
        "place,name,average,games,wins,points",
        "1,Bob,3.667,3,3,11",
        "2,Ann,2.000,2,1,4",
        "3,Di,1.500,2,0,3",
        ",'=Cy,2.000,1,0,2",
    ]


async def test_the_even_scale_fits_any_table_and_partners_share_their_places(club_chat):
    await club_chat.say("/season least=1")
    await club_chat.played({"Ann": 9, "Bob": 5, "Cy": 1})
    await club_chat.played({"Di": 1, "Ed": 5, "Flo": 9, "Gil": 0}, pairs=True)
    assert (await club_chat.text("/season")).endswith(
        "1. Ann: 10.00 · 1 game\n2. Di: 8.33 · 1 game\n2. Flo: 8.33 · 1 game\n4. Bob: 5.00 · 1 game\n"
        "5. Ed: 1.67 · 1 game\n5. Gil: 1.67 · 1 game\n7. Cy: 0.00 · 1 game"
    )
    await club_chat.tap("Terms", "Which game", "Joker in pairs", "Done")
    assert "Ann" not in club_chat.last.text


async def test_a_season_set_up_by_buttons_closes_by_itself_at_the_clubs_midnight(club_chat):
    club = club_chat.club
    await club_chat.say("/season")
    await club_chat.tap("New season", "Name")
    await club_chat.reply("<Cup>")
    await club_chat.tap(
        "Dates", "1 Jan – 31 Jan", "Time zone", "Tbilisi", "Least games", "1", "Points", "4–2–1–0"
    )
    await club.restart()
    await club.wait(16 * DAY + 11.9 * 3600)  # 23:54 in Tbilisi
    await club_chat.played({"Ann": 9, "Bob": 5})
    assert "last day" in await club_chat.text("/season")
    await club.wait(600)
    assert "<Cup> · final standings\n🏆 Champion: Ann" in club_chat.last.text
    told = club_chat.last
    await club.restart(DAY)
    assert club_chat.last is told


async def test_a_closed_season_is_kept_as_declared_until_an_admin_counts_it_again(club_chat):
    await club_chat.say("/season Winter least=1")
    game = await club_chat.played({"Ann": 9, "Bob": 5})
    assert "still under way" in await club_chat.text("/season Spring")
    await club_chat.say("/season close")
    await club_chat.tap("Close it")
    assert "Champion: Ann" in club_chat.last.text
    await club_chat.say("/season Spring")
    assert "Ann" not in await club_chat.text("/season")  # though it begins on the same day
    await correct(club_chat.club, game, sheet=ending(1, 9))
    assert "Champion: Ann\nIts games or names have" in await club_chat.text("/season winter")
    await club_chat.tap("Count it again", "All seasons")
    assert "Under way\n\nWinter · 15 Jan 2027\n🏆 Champion: Bob" in club_chat.last.text


async def test_the_champions_card_shows_the_title_for_as_long_as_it_stands(club_chat):
    anna, boris, _ = club_chat.users
    await club_chat.say("/season Winter least=1")
    game = await club_chat.played({anna: 9, boris: 5}, live=False)
    assert "1. Anna" in await club_chat.text("/season recount")
    assert "🏆" not in await club_chat.text("/stats")
    await club_chat.say("/season close")
    await club_chat.tap("Close it")
    assert "🏆 Champion of a season" in await club_chat.text("/stats")
    assert "🏆" not in await club_chat.text("/stats", boris)
    await correct(club_chat.club, game, sheet=ending(1, 9))
    await club_chat.say("/season recount")
    assert "🏆" not in await club_chat.text("/stats")
    assert "🏆 Champion of a season" in await club_chat.text("/stats", boris)


async def test_a_season_whose_dates_are_over_closes_at_once(club_chat):
    await club_chat.played({"Ann": 9, "Bob": 5}, ago=30 * DAY)
    assert "No champion" in await club_chat.text("/season Old 01.12.2026-31.12.2026")
    await club_chat.tap("Terms", "Delete", "Delete")
    assert "Champion: Ann" in await club_chat.text("/season Old 01.12.2026-31.12.2026 least=1")


async def test_onlookers_other_groups_and_bad_terms_change_nothing(club_chat):
    club, (anna, _, vera) = club_chat.club, club_chat.users
    assert "admins" in await club_chat.text("/season Mine", vera)
    terms = await club_chat.say("/season Winter")
    before = terms.text, club.sql("SELECT * FROM seasons")
    other = club.sandbox.add_group("Dacha", [anna], admins=[anna])
    elsewhere = await club.say(anna, "/season", other)
    assert "No season yet" in elsewhere.text
    for button in terms.buttons:
        assert "admins" in (await club.tap(vera, terms, button)).text
        assert "out of date" in (await club.tap(anna, elsewhere, button)).text
    for line, why in {
        "points=1,2": "run down",
        "points=1.5": "whole points",
        "least=0": "from 1 to 500",
        "zone=Mars": "do not know the time zone",
        "zone=Berlin 01.02.2027-01.01.2027": "before the first",
        "01.01.2027-01.01.2030": "731 days",
        "01.01.2026-01.02.2026": "already over",
        "30.02-01.03": "not a date",
        "01.03": "the first and the last day",
        "name=" + "x" * 41: "1 to 40",
        "colour=red": "no “colour”",
        "game=bridge": "one of",
    }.items():
        assert why in await club_chat.text(f"/season {line}")
    assert (terms.text, club.sql("SELECT * FROM seasons")) == before
    assert club.sql("SELECT * FROM clubs") == []
