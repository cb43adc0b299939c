"""Several tables and sheets in one chat, and a table shared by a link."""

import re

from bot.features.tables.commands.opening import MOST_TABLES_A_PLACE
from tests.bot.club import moves

SHORT = "/raspisnoy schedule=1 joker=none"


async def two_tables(club, command=SHORT, members=5):
    users = await club.users(members)
    group = club.sandbox.add_group("Club", members=users)
    for party in (users[:2], users[2:4]):
        await club.game(party, command, group=group)
    return users, group


def of_table(user, group, number, label):
    start = (f"Table {number} · ", f"Table {number}\n")
    return next(m for m in reversed(user.sees(group)) if m.text.startswith(start) and label in str(m.buttons))


async def statuses(club, group):
    return [table.status for table in await club.app.features.tables.all_at(group.id, 0)]


async def test_someone_who_is_not_playing_opens_another_table_and_every_message_has_its_number(club):
    (anna, _, vera, *_), group = await two_tables(club)
    assert "You have a table here already" in (await club.say(anna, "/joker", group)).text
    assert club.panel(anna).text.startswith("#1 · ")
    assert club.panel(vera).text.startswith("#2 · ")
    posts = [message.text[:7] for message in anna.sees(group) if message.from_bot and not message.reply_to]
    assert posts == ["Table 1", "Table 1", "Table 2", "Table 2"]


async def test_a_groups_only_game_has_no_number_until_a_sheet_opens_beside_it(club):
    anna, _, vera = users = await club.users(3)
    group = await club.game(users[:2], group=club.sandbox.add_group("Club", members=users))
    table, panel = club.find(anna, "My hand", group), club.panel(anna)
    assert "Table 1" not in table.text
    assert "#1" not in panel.text
    await club.say(vera, "/score chinese Lena, Olya", group)
    assert (table.text[:7], panel.text[:2]) == ("Table 1", "#1")


async def test_a_gathering_table_is_joined_rather_than_doubled_until_it_is_full(club):
    users = await club.users(4)
    group = club.sandbox.add_group("Club", members=users)
    await club.lobby(users[:2], "/chinese", group)
    assert "join it" in (await club.say(users[2], "/chinese", group)).text
    await club.tap(users[2], club.find(users[2], "Join", group), "Join")
    assert (await club.say(users[3], "/chinese", group)).text.startswith("Table 2 · ")


async def test_a_command_means_the_senders_table_or_the_one_replied_to_or_asks(club):
    (anna, _, vera, _, dina), group = await two_tables(club)
    await club.say(vera, "/pause", group)
    assert await statuses(club, group) == ["playing", "paused"]
    first = of_table(dina, group, 1, "My hand")
    assert (await club.say(dina, "/table", group, reply_to=first)).text.startswith("Table 1")
    assert (await club.say(anna, "/table 2", group)).text.startswith("Table 2")
    assert "not playing" in (await club.say(dina, "/pause", group)).text
    question = await club.say(dina, "/export", group)
    assert [button.text for button in question.buttons] == [
        "Table 1: Anna, Boris",
        "Table 2: Vera, Gleb",
        "Close",
    ]
    await club.tap(dina, question, "Table 1")
    assert b"Boris" in dina.sees(group)[-1].document.data
    assert "Only" in (await club.tap(dina, await club.say(dina, "/stop", group), "Table 2")).text
    await club.tap(vera, await club.say(vera, "/stop", group), "Yes")
    assert await statuses(club, group) == ["playing"]


async def test_a_number_that_no_table_has_stops_nobodys(club):
    (anna, *_), group = await two_tables(club)
    assert "no table 3" in (await club.say(anna, "/stop 3", group)).text
    assert await statuses(club, group) == ["playing", "playing"]


async def test_each_party_has_its_own_rematch(club):
    users, group = await two_tables(club)
    await club.play(users)
    for user, number in ((users[2], 2), (users[0], 1)):
        await club.tap(user, of_table(user, group, number, "Rematch"), "Rematch")
    tables = await club.app.features.tables.all_at(group.id, 0)
    assert [table.names for table in tables] == [["Vera", "Gleb"], ["Anna", "Boris"]]


async def test_a_place_has_room_for_so_many(club):
    users = await club.users(MOST_TABLES_A_PLACE + 1)
    group = club.sandbox.add_group("Club", members=users)
    for user in users[:-1]:
        await club.game([user], SHORT, computers=1, group=group)
    assert "8 tables here already" in (await club.say(users[-1], "/joker", group)).text


async def test_busy_tables_share_the_groups_budget_and_an_answer_does_not_wait_for_them(limited_club):
    club = limited_club
    users = await club.users(9)
    group = club.sandbox.add_group("Club", members=users)
    for first in range(0, 8, 2):
        await club.wait(60, step=20)
        await club.say(users[first], "/raspisnoy schedule=9x3 clock=none", group)
        lobby = club.find(users[0], "Join", group)
        await club.tap(users[first + 1], lobby, "Join")
        await club.tap(users[first], lobby, "Start")
    await club.wait(60, step=20)
    drawn = []

    def note(message):
        if message.chat is group and message.photo and not message.deleted:
            drawn.append(message.text[:7])

    club.sandbox.subscribe(note)
    for _ in range(45):
        # One at a time: taps that raced would shuffle the tables' order in the queue, and so the counts.
        for user in [user for user in users[:8] if moves(club.panel(user))]:
            await club.tap(user, club.panel(user), moves(club.panel(user))[0])
        await club.wait(2)
    counts = [drawn.count(f"Table {number}") for number in (1, 2, 3, 4)]
    assert min(counts) >= max(counts) - 2 >= 4, counts
    await club.say(users[8], "/help", group)
    await club.wait(1)
    assert "/play" in users[8].sees(group)[-1].text
    assert not [call for call in club.sandbox.calls if call.status == 429]


async def test_one_tap_asks_to_be_told_of_the_next_game(club):
    users, group = await two_tables(club, members=6)
    *_, dina, egor = users
    table = of_table(dina, group, 1, "Tell me")
    for user in (dina, egor, egor):
        await club.tap(user, table, "Tell me")
    await club.play(users[:2])
    await club.say(users[0], "/joker", group)
    assert "gathering" not in egor.sees()[-1].text
    dina.open_link(dina.sees()[-1].button("Join").url)
    await club.settle()
    assert (await club.table(group)).names == ["Anna", "Dina"]
    assert club.sql("SELECT * FROM waiting") == []


async def test_two_sheets_in_one_chat_each_take_their_own_lines(club):
    anna, boris, vera = users = await club.users(3)
    group = club.sandbox.add_group("Club", members=users)
    await club.say(anna, "/score raspisnoy Anna, Lena", group)
    await club.say(boris, "/score joker Boris, Olya", group)
    old = of_table(anna, group, 1, "Undo")
    await club.say(anna, "1 1", group, reply_to=old)
    await club.say(boris, "0 0", group, reply_to=of_table(anna, group, 2, "Undo"))
    await club.say(anna, "1 0", group, reply_to=old)  # which has been deleted since
    assert "Deal 2" in of_table(anna, group, 1, "Undo").text
    assert "Boris: pass\n" in of_table(anna, group, 2, "Undo").text
    assert "several sheets" in (await club.say(vera, "1 0", group, reply_to=old)).text
    await club.say(anna, "/undo", group)
    assert "Deal 1" in of_table(anna, group, 1, "Undo").text
    await club.tap(anna, await club.say(anna, "/score chinese Petya, Misha", group), "Keep both")
    assert [each.text[:7] for each in (await club.say(anna, "/undo", group)).buttons] == [
        "Table 1",
        "Table 3",
        "Close",
    ]


async def test_undo_means_the_senders_sheet_that_has_just_ended_before_anothers_open_one(club):
    anna, boris = users = await club.users(2)
    group = club.sandbox.add_group("Club", members=users)
    await club.say(anna, "/score raspisnoy schedule=1 Anna, Lena", group)
    await club.say(boris, "/score joker Boris, Olya", group)
    for label in ("More", "Let others"):
        await club.tap(boris, of_table(anna, group, 2, label), label)
    for user, number, line in ((anna, 1, "1 1"), (anna, 1, "1 0"), (boris, 2, "0 0")):
        await club.say(user, line, group, reply_to=of_table(anna, group, number, "Undo"))
    await club.say(anna, "/undo", group)
    assert "Boris: pass\n" in of_table(anna, group, 2, "Undo").text
    assert club.sql("SELECT state FROM sheets") == [("open",), ("open",)]


async def shared_by_link(club, friends=2):
    anna, *others = users = await club.users(1 + friends)
    lobby = await club.say(anna, f"{SHORT} stake=1")
    await club.tap(anna, lobby, "Invite friends")
    for user in others:
        user.open_link(re.search(r"https://\S+", lobby.text)[0])
        await club.settle()
    return users, lobby


async def test_friends_with_no_group_play_by_a_link(club):
    (anna, boris, vera), lobby = await shared_by_link(club)
    assert "3. Vera" in club.find(boris, "Start").text
    await club.tap(vera, left := club.find(vera, "Start"), "Leave")
    assert left.deleted
    await club.say(anna, "/raspisnoy pass=10")
    await club.tap(boris, club.find(boris, "Start"), "Start")
    assert lobby.deleted
    assert "End the game?" in (await club.say(boris, "/stop")).text
    await club.tap(boris, club.find(boris, "No,"), "No,")
    await club.play([anna, boris])
    assert all("Who owes whom" in club.find(user, "Rematch").text for user in (anna, boris))
    assert not club.find(vera, "Rematch")
    await club.tap(boris, club.find(boris, "Rematch"), "Rematch")
    assert "A made pass: +10" in club.find(anna, "Start").text


async def test_a_links_game_outlives_its_hosts_account(club):
    (anna, boris), lobby = await shared_by_link(club, friends=1)
    await club.tap(anna, lobby, "Start")
    await club.tap(anna, await club.say(anna, "/forget"), "🗑")
    await club.play([boris])
    assert "N.N." in (await club.say(boris, "/history")).text
