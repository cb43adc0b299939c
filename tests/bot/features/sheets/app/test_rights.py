"""Who sees a sheet in the app, and who writes on it."""

from tests.bot.features.sheets.app.pad import entry, open_pad, sheet_id, write
from tests.bot.features.sheets.driver import alone, together
from tests.bot.features.tournaments.test_live import with_guests


async def stranger(club):
    return (await club.users(1, names=["Zoya"]))[0]


async def test_a_stranger_is_told_nothing(app_club, pages):
    table, _ = await together(app_club)
    zoya, key = await stranger(app_club), sheet_id(app_club)
    invite = (await app_club.app.features.sheets.get(key)).header.invite
    for wanted in (key, key + 1, f"{key}-", f"{key}-{invite}", f"new{table.chat.id}"):
        pad = await open_pad(app_club, pages, zoya, wanted)
        assert (pad.page.view, bool(pad.ended)) == (None, True), wanted
        await pad.page.close()


async def test_a_guest_only_watches_until_the_link_is_withdrawn(app_club, pages):
    table, (anna, boris, _) = await together(app_club)
    zoya, keeper = await stranger(app_club), await open_pad(app_club, pages, anna, sheet_id(app_club))
    await keeper.ask("allow", what="everyone", on=True)
    key = await keeper.guest_key()
    assert key == await keeper.guest_key()
    await app_club.restart()
    keeper, member, guest = [await open_pad(app_club, pages, user, key) for user in (anna, boris, zoya)]
    assert (member.own["may_write"], member.own["guest_link"]) == (True, None)
    assert [name for name, value in guest.own.items() if value] == ["user", "is_guest"]
    assert "for watching" in (await guest.write("bids", {0: 1}))["conflict"]["text"]
    for kind, fields in (
        ("allow", {"what": "guests", "on": False}),
        ("claim", {"column": 0, "mine": True}),
        ("rules", {"press": "usual"}),
        ("rules", {"save_as": "Mine"}),
        ("rematch", {}),
    ):
        assert "for watching" in await guest.ask(kind, **fields)
    assert "up to whoever keeps" in await member.ask("allow", what="guests", on=False)
    await table.type("1 0 1")
    assert (await guest.look())["version"] == 1

    await keeper.ask("allow", what="guests", on=False)
    assert "no longer works" in (await guest.page.until("ended"))["text"]
    assert await keeper.guest_key() != key
    assert "no longer works" in (await open_pad(app_club, pages, zoya, key)).ended
    await member.look()
    assert not member.ended


async def test_players_enter_their_own_bids_and_nothing_else(app_club, pages):
    table = await alone(app_club, "raspisnoy quick blind_bids=true Anna, Boris, Vera")
    keeper = await open_pad(app_club, pages, table.keeper, sheet_id(app_club))
    boris = await open_pad(app_club, pages, await stranger(app_club), await keeper.guest_key())
    await boris.ask("claim", column=1, mine=True)
    assert (await boris.write("bids", {1: 1}))["conflict"]
    await keeper.ask("allow", what="own_bids", on=True)
    await boris.look()
    assert (boris.own["seat"], boris.own["may_bid"], boris.own["may_write"]) == (1, True, False)
    for other in (write(0, 0, "bids", {0: 1}), write(0, 0, "taken", {1: 1}), entry(0, "skip", line=0)):
        assert (await boris.send(other))["conflict"]["kind"] == "refused"
    await boris.write("blind", {1: 1})
    await boris.write("bids", {1: 1})
    await boris.write("bids", {1: 0}, saw={1: 1})
    await table.type("Vera 1")
    await boris.look()
    assert "only whoever keeps" in (await boris.write("bids", {1: 1}, saw={1: 0}))["conflict"]["text"]
    assert boris.sheet["current"]["figures"] == {"blind": [None, 1, None], "bids": [None, 0, 1]}


async def test_someone_removed_from_the_group_loses_sight_of_it_even_its_keeper(app_club, pages):
    table, (anna, boris, _) = await together(app_club)
    pads = [await open_pad(app_club, pages, user, sheet_id(app_club)) for user in (anna, boris)]
    key = await pads[0].guest_key()
    for user, pad in zip((anna, boris), pads, strict=True):
        user.leave(table.chat)
        assert await pad.page.until("ended")
        assert "its own chat" in (await open_pad(app_club, pages, user, sheet_id(app_club))).ended
    await app_club.wait(5)
    assert not (await open_pad(app_club, pages, anna, key)).own["may_write"]


async def test_forgetting_reaches_open_pages(app_club, pages):
    _, (anna, boris, _) = await together(app_club)
    watcher = await open_pad(app_club, pages, boris, sheet_id(app_club))
    own = await open_pad(app_club, pages, anna, sheet_id(app_club))
    await own.ask("claim", column=0, mine=True)
    await own.write("bids", {0: 1})
    await app_club.say(anna, "/score joker Anna, Zoya")
    private = await open_pad(app_club, pages, anna, sheet_id(app_club))
    key = await private.guest_key()
    guest = await open_pad(app_club, pages, boris, key)
    await guest.ask("claim", column=1, mine=True)

    await app_club.say(anna, "/forget")
    await app_club.tap(anna, anna.sees()[-1], anna.sees()[-1].buttons[0])
    assert await guest.page.until("ended")
    assert (await open_pad(app_club, pages, boris, key)).ended
    assert "Anna" not in str([await watcher.look(), await watcher.ask("log")])


async def test_while_telegram_will_not_say_only_those_with_a_part_who_have_not_left_get_in(app_club, pages):
    table, (anna, boris, vera) = await together(app_club)
    await (await open_pad(app_club, pages, vera, sheet_id(app_club))).ask("claim", column=2, mine=True)
    vera.leave(table.chat)
    await app_club.settle()
    await app_club.restart()
    app_club.sandbox.fail("502", "getChatMember", times=9)
    pads = [await open_pad(app_club, pages, user, sheet_id(app_club)) for user in (anna, boris, vera)]
    assert [bool(pad.ended) for pad in pads] == [False, True, True]


async def test_a_tournaments_sheet_is_its_players_to_write_and_its_organisers_to_end(app_club, pages):
    driver = await with_guests(app_club, "raspisnoy schedule=gold:2x2 rounds=1", "Lena, Petya")
    await driver.tap(driver.users[0], "Start")
    organiser, player, onlooker = [
        await open_pad(app_club, pages, user, sheet_id(app_club)) for user in driver.users
    ]
    rights = ("may_write", "may_organise", "may_finish", "may_allow")
    assert [sum(pad.own[right] for right in rights) for pad in (organiser, player, onlooker)] == [4, 1, 0]
    assert "organiser" in (await player.do("finish"))["conflict"]["text"]
    assert not (await organiser.ask("rules"))["may_change"]
    seat = player.own["seat"]
    await player.send(
        *(write(0, line, "taken", {each: 2 * (each == seat) for each in range(4)}) for line in (0, 1))
    )
    assert "The champion is Boris!" in driver.overview.text
    assert isinstance(await player.ask("rematch"), str)
