"""/club."""

import pytest

from tests.bot.features.stats.archive import ending, friends, store
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament

SCREENS = {
    "Tonight": "Tonight",
    "Leaderboard": "Leaderboard ·",
    "Season": "No season yet",
    "Tournament": "A tournament in which game?",
    "Roster": "Boris",
    "Records": "Club records",
    "Past games": "Games in this chat: 1",
    "The year": "The club's 20",
}


@pytest.mark.smoke
async def test_every_screen_takes_the_front_pages_place_and_leads_back(club):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Fri <b>day", members=[anna, boris])
    await store(club, group, [anna, boris], ending(5, 9))
    front = (await club.say(anna, "/club", group)).text
    assert "Fri <b>day · 1 game" in front
    for label, words in SCREENS.items():
        await club.tap(boris, anna.sees(group)[-1], label)
        assert words in anna.sees(group)[-1].text
        await club.tap(boris, anna.sees(group)[-1], "← Club")
        assert [message.text for message in anna.sees(group) if message.from_bot] == [front]


async def test_a_club_with_no_games_has_a_way_back_from_every_screen(club):
    group, anna = await friends(club, 1)
    assert "Every game in this group counts" in (await club.say(anna, "/club", group)).text
    for label in SCREENS:
        await club.tap(anna, anna.sees(group)[-1], label)
        await club.tap(anna, anna.sees(group)[-1], "← Club")
    assert "0 games" in anna.sees(group)[-1].text


async def test_a_change_to_the_evening_does_not_turn_the_front_page_back_into_it(club_chat):
    await club_chat.sheet("Tom, Granny")
    await club_chat.say("/tonight")
    await club_chat.tap("← Club")
    front = club_chat.last
    await club_chat.say("/roster Tom > Thomas")
    assert front.text.startswith("🃏")


async def test_anyone_exports_and_only_an_admin_imports(club_chat):
    club, (anna, boris, _) = club_chat.club, club_chat.users
    await club_chat.sheet("Tom, Granny")
    await club_chat.say("/club")
    front = club_chat.last
    assert "admin" in (await club.tap(boris, front, "Import")).text
    await club.tap(anna, front, "Import")
    assert "Old results: Friday" in club_chat.last.text
    await club.tap(boris, front, "Export")
    assert club_chat.last.document


async def test_the_days_deals_come_below_the_front_page(club):
    group, anna = await friends(club, 1)
    front = await club.say(anna, "/club", group)
    assert not (await club.tap(anna, front, "Daily deals")).text
    assert anna.sees(group)[-2] is front
    assert "Daily deals" in anna.sees(group)[-1].text


async def test_an_open_tournament_is_brought_to_the_bottom(club):
    driver = await open_tournament(club, ONE_DEAL, 2)
    front = await club.say(driver.users[1], "/club", driver.group)
    assert "Raspisnoy poker · taking entries" in front.text
    await club.tap(driver.users[1], front, "Tournament")
    assert driver.posts[-2:] == [front, driver.overview]


async def test_in_private_it_offers_only_the_clubs_that_one_is_still_in(app_club):
    club = app_club
    friday, anna, boris = await friends(club, 2)
    assert "Add me to yours" in (await club.say(anna, "/club")).text
    sunday, others = (
        club.sandbox.add_group("Sunday", [anna, boris]),
        club.sandbox.add_group("Others", [boris]),
    )
    for group in (friday, sunday, others):
        await club.say(boris, "/club", group)
        await store(club, group, [anna, boris], ending(5, 9))
    listing = await club.say(anna, "/club")
    assert [button.text for button in listing.buttons] == ["Sunday", "Friday"]
    assert "only to the members" in (await club.send(anna, listing, f"club|front|{others.id}")).text
    await club.tap(anna, listing, "Sunday")
    assert listing.button("app").web_app.endswith(f"/?club={sunday.id}")

    await club.tap(anna, listing, "My clubs")
    anna.leave(sunday)
    await club.settle()
    assert "only to the members" in (await club.tap(anna, listing, "Sunday")).text
    assert "Friday" in (await club.say(anna, "/club")).text


async def test_ones_card_leads_to_ones_past_games(club):
    group, anna, boris = await friends(club, 2)
    await store(club, group, [anna, boris], ending(5, 9))
    await club.tap(anna, await club.say(anna, "/stats"), "Past games")
    assert "Your games: 1" in anna.sees()[-1].text
