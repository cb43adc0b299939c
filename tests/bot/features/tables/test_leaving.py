"""Nobody can block a game by going away, and nobody can stop one who should not."""

import pytest

from tests.bot.club import moves


@pytest.fixture
async def party(club):
    """Anna (the host, to bid), Boris and Vera (the dealer) play. Gleb looks on, and Dina is an admin."""
    users = await club.users(5)
    club.stack()
    group = club.sandbox.add_group("Friday", users, admins=users[4:])
    await club.game(users[:3], "/raspisnoy quick max_cards=2 specials=", group=group)
    return *users, group


def stopped(club, user, group):
    return club.find(user, "Rematch", group) is not None


@pytest.mark.parametrize("who", [0, 2], ids=["on turn", "dealer"])
@pytest.mark.parametrize("how", ["command", "menu", "leaves the group", "blocks the bot"])
async def test_the_computer_takes_the_seat_at_once(club, party, who, how):
    *users, _, dina, group = party
    leaver = users.pop(who)
    if how == "command":
        leaver.say("/leave", group)
    elif how == "menu":
        panel = club.panel(leaver)
        await club.tap(leaver, panel, "☰")
        await club.tap(leaver, panel, "Leave")
    elif how == "leaves the group":
        leaver.leave(group)
    else:
        leaver.block()
    await club.settle()
    await club.play(users)
    assert "The game is over" in club.find(dina, "Rematch", group).text
    assert (await club.export(dina, group))[0]["players"] == ["Anna", "Boris", "Vera"]


async def test_a_leaver_returns_to_the_same_hand(club, party):
    _, _, vera, *_ = party
    hand = club.panel(vera).keyboard[0]
    await club.say(vera, "/leave")
    await club.tap(vera, club.find(vera, "I'm back"), "I'm back")
    assert club.panel(vera).keyboard[0] == hand


async def test_another_member_takes_a_seat_that_was_given_up(club, party):
    anna, boris, vera, gleb, dina, group = party
    table, old_panel = club.find(anna, "My hand", group), club.panel(vera)
    hand = old_panel.keyboard[0]
    assert "no longer free" in (await club.send(gleb, table, "t|1|2")).text
    await club.say(vera, "/leave", group)
    take = table.button("Take over from Vera")
    assert "already have a seat" in (await club.tap(boris, table, take)).text
    await club.tap(gleb, table, take)
    assert club.panel(gleb).keyboard[0] == hand
    assert old_panel.deleted
    assert "no longer free" in (await club.tap(dina, table, take)).text
    await club.play([anna, boris, gleb])
    assert "Gleb" in club.find(anna, "Rematch", group).text


async def test_the_host_is_asked_once_and_the_sheet_is_kept(club, party):
    anna, boris, vera, _, _, group = party
    await club.play([anna, boris, vera], until=lambda: "Deal 2" in club.panel(anna).text)
    await club.tap(anna, await club.say(anna, "/stop", group), "No, play on")
    assert club.find(anna, "Yes, stop", group) is None
    await club.tap(anna, await club.say(anna, "/stop", group), "Yes, stop")
    assert "The game was stopped" in club.find(anna, "Rematch", group).text
    assert len((await club.export(anna, group))[0]["deals"]) == 1
    assert not moves(boris.sees()[-1])


@pytest.mark.parametrize("anonymous", [False, True])
async def test_an_admin_can_stop_a_game(club, party, anonymous):
    *_, dina, group = party
    await club.tap(dina, await club.say(dina, "/stop", group, anonymous=anonymous), "Yes, stop")
    assert stopped(club, dina, group)


async def test_players_stop_a_game_by_majority(club, party):
    _, boris, vera, gleb, _, group = party
    question = await club.say(boris, "/stop", group)
    for _ in range(2):
        await club.tap(boris, question, "Yes, stop")
    assert "Only the players" in (await club.tap(gleb, question, "Yes, stop")).text
    assert "Votes: 1 of 2" in question.text
    await club.tap(vera, question, "Yes, stop")
    assert stopped(club, boris, group)


async def test_an_unanswered_question_lapses(club, party):
    anna, *_, group = party
    await club.say(anna, "/pause", group)
    question = await club.say(anna, "/stop", group)
    await club.wait(300)
    assert question.deleted


async def test_the_hosts_role_passes_on(club, party):
    anna, boris, _, _, _, group = party
    await club.say(anna, "/leave", group)
    assert "Only the players" in (await club.say(anna, "/stop", group)).text
    await club.tap(boris, await club.say(boris, "/stop", group), "Yes, stop")
    assert stopped(club, boris, group)


async def test_an_onlooker_changes_nothing(club, party):
    anna, _, _, gleb, _, group = party
    before = await club.table(group)
    for command in ("/stop", "/pause", "/leave"):
        await club.say(gleb, command, group)
    assert "not playing" in (await club.tap(gleb, club.find(anna, "My hand", group), "My hand")).text
    assert "not playing" in (await club.tap(gleb, await club.say(gleb, "/settings", group), "Русский")).text
    await club.say(gleb, "/raspisnoy stake=5", group)  # which opens a table of his own
    assert await club.app.features.tables.get(before.id) == before


async def test_anyone_can_end_a_game_that_everyone_has_left(club, party):
    *players, gleb, _, group = party
    for player in players:
        await club.say(player, "/leave", group)
    await club.tap(gleb, await club.say(gleb, "/stop", group), "Yes, stop")
    assert stopped(club, gleb, group)


async def test_with_no_clock_a_host_who_never_answers_cannot_block_a_stop(club):
    anna, boris = await club.users(2)
    club.stack()
    group, lobby = await club.lobby([anna, boris])
    await club.send(anna, lobby, "r|1|clock:0")
    await club.tap(anna, lobby, "Start")
    for waited, ends in ((3000, False), (1000, True)):
        await club.wait(waited)
        await club.tap(boris, await club.say(boris, "/stop", group), "Yes, stop")
        assert stopped(club, boris, group) == ends


async def test_closing_the_lobby_is_no_longer_asked_once_the_game_starts(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris])
    question = await club.say(anna, "/stop", group)
    await club.tap(boris, lobby, "Start")
    assert "out of date" in (await club.tap(anna, question, "Yes")).text


async def test_someone_who_blocked_the_bot_is_told_how_to_return(club, party):
    anna, *_, group = party
    anna.block()
    await club.settle()
    assert "press Start first" in (await club.say(anna, "/resume", group)).text


async def test_a_command_in_private_goes_to_the_game_being_played(club, party):
    anna, *_, group = party
    await club.tap(anna, await club.say(anna, "/joker"), "Start")
    assert "Which table?" in (await club.say(anna, "/pause")).text
    await club.say(anna, "/pause", group)
    await club.say(anna, "/pause")
    await club.say(anna, "/resume", group)
    await club.say(anna, "/leave")
    assert (await club.table(group)).seats[0].away == "left"
    assert (await club.table(anna.private)).seats[0].away is None


async def test_the_last_to_leave_is_told_of_the_pause_and_not_of_a_computer(club, party):
    *players, gleb, _, group = party
    for player in players:
        answer = await club.say(player, "/leave", group)
    said = [answer, club.find(gleb, "My hand", group), *(player.sees()[-1] for player in players)]
    assert all("paused" in message.text and "computer" not in message.text for message in said)
