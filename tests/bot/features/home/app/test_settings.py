"""The app's settings are the chat's."""

from tests.bot.features.home.app.driver import Screen
from tests.bot.web.phones import Game


async def test_a_change_shows_at_once_in_the_page_and_on_the_panel(app_club, pages):
    game = await Game.start(app_club, "/raspisnoy quick", 2)
    anna = game.users[0]
    settings = await Screen.open(app_club, pages, anna, "settings")
    await settings.ask("language", language="ru")
    assert settings.page.latest("welcome")["words"]["rank-A"] == "Т"
    assert "Раздача" in app_club.panel(anna).text

    view = await settings.view()
    for each in (*view["cards"], *view["play"], *view["chat"]):
        await settings.ask("switch", name=each["name"], on=not each["is_on"])
    await settings.ask("speed", speed="slow")
    welcome, person = settings.page.latest("welcome"), await app_club.app.core.accounts.person(anna.id)
    assert (welcome["words"]["rank-A"], welcome["four_colour"]) == ("A", True)
    assert (person.notify_turns, person.text_only, person.speed) == (True, False, "slow")
    assert not (await game.table()).seats[0].auto_play


async def test_a_zone_may_be_typed_and_what_is_unknown_is_refused(app_club, pages):
    (anna,) = await app_club.users(1)
    settings = await Screen.open(app_club, pages, anna, "settings")
    await settings.ask("zone", zone="batumi")
    assert "Atlantis" in await settings.refusal("zone", zone="Atlantis")
    assert await settings.refusal("language", language="xx")
    assert (await settings.view())["zone"] == "Tbilisi"
    assert (await app_club.say(anna, "/settings")).button("Tbilisi")
