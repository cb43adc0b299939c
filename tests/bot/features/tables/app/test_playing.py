"""Commands over a socket, and what every other socket then sees."""

import pytest

from tests.bot.club import moves
from tests.bot.web.client import app_button, on_turn, play_out, seated


@pytest.mark.smoke
async def test_a_move_reaches_every_seat_in_numbered_views_and_is_answered_after_its_own(app_club, pages):
    _, _, opened = await seated(app_club, pages)
    mover = await on_turn(opened)
    await mover.move()
    assert [frame["type"] for frame in mover.frames[-2:]] == ["view", "ok"]
    for page in opened:
        bidders = (await page.catch_up())["table"]["play"]["bidders"]
        assert bidders[mover.view["own"]["seat"]]["bid"] is not None
        assert [frame["number"] for frame in page.frames if frame["type"] == "view"] == [1, 2]


async def test_each_page_speaks_its_users_language(app_club, pages):
    users = await app_club.users(1) + await app_club.users(1, "ru", ["Борис"])
    await app_club.game(users)
    titles = [(await pages.open(user)).view["table"]["title"] for user in users]
    assert titles == ["Raspisnoy poker", "Расписной покер"]


async def test_two_copies_show_the_same_and_a_move_sent_by_both_counts_once(app_club, pages):
    users, group, opened = await seated(app_club, pages)
    first = await on_turn(opened)
    seat = first.view["own"]["seat"]
    second = await pages.open(users[seat])
    turn, move = first.turn, await first.legal_move()
    for copy in (first, second):
        await copy.send("move", turn=turn, move=move)
    answers = [await copy.until("ok", "refused") for copy in (first, second)]
    assert {(answer["type"], answer.get("is_stale")) for answer in answers} == {
        ("ok", None),
        ("refused", True),
    }
    assert (await app_club.table(group)).seats[seat].own_moves == 1
    assert first.view["table"] == second.view["table"]


async def test_after_a_restart_a_move_that_had_landed_is_stale_and_the_next_is_taken(app_club, pages):
    users, group, opened = await seated(app_club, pages)
    mover = await on_turn(opened)
    turn, move, seat = mover.turn, await mover.legal_move(), mover.view["own"]["seat"]
    await mover.move()
    await app_club.restart()
    assert await mover.closed() is None, "the page is to connect again"
    again = [await pages.open(user) for user in users]
    assert again[seat].view["own"] == mover.view["own"]
    assert (await again[seat].ask("move", turn=turn, move=move))["is_stale"]
    await (await on_turn(again)).move()
    assert sum(each.own_moves for each in (await app_club.table(group)).seats) == 2


async def test_an_illegal_move_is_refused_with_its_reason(app_club, pages):
    _, _, opened = await seated(app_club, pages)
    page = await on_turn(opened)
    answer = await page.ask("move", turn=page.turn, move="7")
    assert (answer["type"], answer["is_stale"]) == ("refused", False)
    assert "bid" in answer["text"].lower()
    await page.move()


async def test_a_draft_reaches_only_its_own_seat_and_the_chat_goes_on_from_it(app_club, pages):
    users, _, opened = await seated(app_club, pages, 2, "/chinese")
    placer = await on_turn(opened)
    other = next(page for page in opened if page is not placer)
    answer = await placer.ask("draft", turn=placer.turn, placement=await placer.legal_move())
    assert (answer["type"], placer.view["number"], (await other.catch_up())["number"]) == ("ok", 2, 1)
    await placer.close()
    await app_club.wait(2)
    assert any("Confirm" in button.text for button in moves(app_club.panel(users[opened.index(placer)])))


@pytest.mark.parametrize("kind", ["hint", "arrange"])
async def test_the_computer_gives_no_help_in_a_rated_game(app_club, pages, kind):
    _, _, opened = await seated(app_club, pages, 2, "/chinese")
    page = await on_turn(opened)
    assert (await page.ask(kind, turn=page.turn))["type"] == "refused"


async def test_a_game_with_a_computer_player_has_hints(app_club, pages):
    _, _, (page,) = await seated(app_club, pages, 1, computers=1)
    hint = await page.ask("hint", turn=page.turn)
    assert (await page.ask("move", turn=page.turn, move=hint["data"]["move"]))["type"] == "ok"


async def test_pause_leave_and_return(app_club, pages):
    _, group, (anna, boris, _) = await seated(app_club, pages)
    await anna.ask("pause")
    assert (await boris.catch_up())["table"]["status"] == "paused"
    await boris.ask("resume")
    assert (await anna.catch_up())["table"]["status"] == "playing"
    await anna.ask("leave")
    assert (await boris.catch_up())["table"]["seats"][0]["is_away"]
    await anna.ask("back")
    await anna.ask("auto_play", on=False)
    seat = (await app_club.table(group)).seats[0]
    assert (seat.away, seat.auto_play) == (None, False)


async def test_reactions_cross_between_the_app_and_the_chat_at_one_a_second(app_club, pages):
    anna, boris = users = await app_club.users(2)
    await app_club.game(users)
    page = await pages.open(anna)
    await app_club.tap(boris, app_club.panel(boris), "😂")
    assert await page.until("reaction") == {"type": "reaction", "seat": 1, "reaction": "😂"}
    assert [(await page.ask("react", index=0))["type"] for _ in range(2)] == ["ok", "refused"]
    assert "Anna\u00a0👏" in app_club.panel(boris).text


async def test_a_rematch_opens_one_lobby_and_the_old_link_leads_to_it(app_club, pages):
    users, group, opened = await seated(app_club, pages, 2, "/raspisnoy schedule=1,1")
    old_button = app_button(users[0])
    await play_out(opened)
    await app_club.wait(300, step=60)
    reloaded = await pages.open(users[0], old_button)
    assert reloaded.view["table"]["result"], "the podium stays while anyone looks at it"
    for page in opened:
        assert (await page.ask("rematch"))["data"]["lobby"] == (await app_club.table(group)).id
    await app_club.tap(users[0], app_club.find(users[0], "▶️", group), "▶️")
    assert await reloaded.closed() is None
    moved = await pages.open(users[0], old_button)
    assert moved.view["table"]["id"] == (await app_club.table(group)).id
    late = await moved.ask("pause", table=reloaded.view["table"]["id"])
    assert (late["type"], moved.view["table"]["status"]) == ("refused", "playing")


async def test_a_game_that_lies_forgotten_in_another_chat_does_not_take_a_podiums_place(app_club, pages):
    users = await app_club.users(2)
    await app_club.game(users, "/raspisnoy quick clock=none")
    await app_club.wait(1)
    await app_club.game(users, "/raspisnoy schedule=1,1")
    button = app_button(users[0])
    await play_out([await pages.open(user, button) for user in users])
    assert (await pages.open(users[0], button)).view["table"]["result"]


async def test_a_watchers_old_link_leads_to_the_groups_next_game(app_club, pages):
    users, group, opened = await seated(app_club, pages, 2, "/raspisnoy schedule=1,1")
    button, watcher = app_button(users[0]), app_club.sandbox.add_user("Zoya")
    watcher.join(group)
    await play_out(opened)
    await app_club.say(users[0], "/chinese", group)
    lobby = app_club.find(users[0], "Join", group)
    await app_club.tap(users[1], lobby, "Join")
    await app_club.tap(users[0], lobby, "▶️")
    assert (await pages.open(watcher, button)).view["table"]["play"]["layout"] == "chinese"


async def test_someone_whose_language_the_bot_lacks_reads_the_groups(app_club, pages):
    users = await app_club.users(1, "ru", ["Борис"]) + await app_club.users(1, "de", ["Otto"])
    await app_club.game(users)
    page = await pages.open(users[1])
    assert (page.latest("welcome")["language"], page.view["table"]["title"]) == ("ru", "Расписной покер")
