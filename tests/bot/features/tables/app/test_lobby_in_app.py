"""A lobby in the app, and the same one in the chat."""

from tests.bot.features.home.app.driver import Screen
from tests.bot.features.tables.test_playing_on import CLOSED, finish
from tests.bot.web.client import app_button
from tests.bot.web.phones import Game


def names(view):
    return [seat["name"] for seat in view["seats"]]


async def by_invitation(club, pages):
    """Anna's lobby, and Boris who has come by its link."""
    anna, boris = await club.users(2)
    key = await (await Screen.open(club, pages, anna)).begin("raspisnoy", "friends")
    host = await Screen.open(club, pages, anna, "lobby", key)
    stranger = await Screen.open(club, pages, boris, "lobby", key)
    assert "no seat" in await stranger.ended_with()
    boris.open_link((await host.view())["invitation"])
    await club.settle()
    return host, await Screen.open(club, pages, boris, "lobby", key), boris


async def test_the_app_and_the_chat_stay_in_step(app_club, pages):
    anna, boris, vera = users = await app_club.users(3)
    group = app_club.sandbox.add_group("Friday", members=users)
    _, message = await app_club.lobby([anna], "/joker", group)
    lobby = await Screen.open(app_club, pages, boris, "lobby", 1)
    assert "Join first" in await lobby.refusal("add_computer")
    await lobby.ask("join")
    await lobby.ask("add_computer")
    await lobby.ask("level", seat=2, level="strong")
    await lobby.ask("rules", press="preset:quick")
    await lobby.ask("rules", option="clock", text="2 min")
    assert all(each in message.text for each in ("Boris", "(strong)", "Quick", "120 s"))

    await app_club.tap(vera, message, "Join")
    assert names(await lobby.view()) == ["Anna", "Boris", "Chip", "Vera"]
    assert await lobby.refusal("remove_computer", seat=2, seats_seen=3)
    await app_club.tap(anna, message, "Start")
    assert (await lobby.view())["kind"] == "dealt"
    assert await lobby.refusal("leave")
    assert boris.id in (await app_club.table(group)).players


async def test_it_says_when_the_score_runs_on(app_club, pages):
    anna, boris = users = await app_club.users(2)
    group = await app_club.game(users, CLOSED)
    await finish(app_club, await app_club.table(group))
    result = app_club.find(anna, "Play on", group)
    await app_club.tap(anna, result, "Rematch")
    lobby = await Screen.open(app_club, pages, anna, "lobby", (await app_club.table(group)).id)
    assert (await lobby.view())["plays_on"] is None
    await app_club.tap(boris, result, "Play on")
    assert "runs on" in (await lobby.view())["plays_on"]


async def test_only_members_see_a_groups_lobby_and_a_newcomer_joins_by_the_chat(app_club, pages):
    group, _ = await app_club.lobby(await app_club.users(1))
    otto = app_club.sandbox.add_user("Otto", "en")
    assert "members of its group" in await (await Screen.open(app_club, pages, otto, "lobby", 1)).ended_with()
    otto.join(group)
    await app_club.wait(11)
    lobby = await Screen.open(app_club, pages, otto, "lobby", 1)
    assert (await lobby.view())["invitation"] is None
    otto.open_link((await lobby.ask("join"))["link"])
    assert names(await lobby.view()) == ["Anna", "Otto"]


async def test_a_guest_neither_sets_the_table_up_nor_sees_the_hosts_saved_rules(app_club, pages):
    host, guest, _ = await by_invitation(app_club, pages)
    await host.ask("rules", press="clock:86400")
    (saved,) = (await host.ask("rules", save_as="Slow"))["saved"]
    editor = await guest.ask("rules")
    assert (editor["saved"], editor["may_change"], editor["clock"]["value"]) == ([], False, "24 h")
    for change in ({"press": saved["code"]}, {"save_as": "Mine"}, {"option": "clock", "text": "30"}):
        assert await guest.refusal("rules", **change)
    await host.ask("rules", press="clock:30")
    assert (await host.ask("rules", press=saved["code"]))["clock"]["value"] == "24 h"
    for press in ("clock:5", "clock:x", "saved:99", "set:deck:99"):
        assert await host.refusal("rules", press=press)


async def test_whoever_is_taken_off_is_told_and_sees_no_more(app_club, pages):
    host, guest, boris = await by_invitation(app_club, pages)
    own, other = (await host.view())["seats"]
    assert await guest.refusal("remove_person", seat=0, checksum=own["checksum"])
    await host.ask("remove_person", seat=1, checksum=other["checksum"])
    assert "no seat" in await guest.ended_with()
    assert any("freed your seat" in message.text for message in boris.sees())
    await host.page.ask("leave", topic="lobby")
    assert "closed before" in await host.ended_with()


async def test_a_private_lobby_has_a_button_that_opens_it(app_club):
    (anna,) = await app_club.users(1)
    await app_club.say(anna, "/joker")
    assert app_button(anna).web_app.endswith("?lobby=1")


async def test_a_table_points_to_the_game_that_has_least_time_left(app_club, pages):
    game = await Game.start(app_club, "/raspisnoy quick clock=86400", 2)
    others = []
    for clock in (600, 3600):
        app_club.stack()
        group = await app_club.game(game.users, f"/raspisnoy schedule=3 clock={clock}")
        others.append(Game(app_club, game.users, group, (await app_club.table(group)).id))
    table = await Screen.open(app_club, pages, game.users[0], "table", game.id)

    async def pointed_to():
        await table.view()
        news = table.page.latest("other_table")
        return news["is_waiting"] and news["table"]

    for other in others:
        assert await pointed_to() == other.id
        await other.move(None)
    assert not await pointed_to()
    await others[0].move(None)
    assert await pointed_to() == others[0].id
