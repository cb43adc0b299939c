from tests.bot.club import moves


async def test_one_lobby_is_edited_in_place(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna, boris], "/raspisnoy")
    assert [m for m in anna.sees(group) if m.from_bot] == [lobby]
    assert "1. Anna 👑\n2. Boris" in lobby.text
    assert "For 2: 44 deals, about 1 h" in lobby.text
    await club.tap(boris, lobby, "Leave")
    assert "Boris" not in lobby.text


async def test_play_asks_which_game(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", [anna])
    question = await club.say(anna, "/play", group)
    await club.tap(anna, question, "Joker")
    assert [m.text.splitlines()[0] for m in anna.sees(group) if m.from_bot] == ["🃏 Joker · Classic"]


async def test_a_stranger_is_taken_to_the_private_chat_and_seated_on_start(club):
    (anna,) = await club.users(1)
    boris = club.sandbox.add_user("Boris")
    _, lobby = await club.lobby([anna], group=club.sandbox.add_group("Friday", [anna, boris]))
    answer = await club.tap(boris, lobby, "Join")
    assert "Boris" not in lobby.text
    boris.open_link(answer.url)
    await club.settle()
    assert "2. Boris" in lobby.text
    assert "You have a seat in Friday" in boris.sees()[-1].text
    assert boris.sees()[-1].button("To the group").url.endswith(f"/{lobby.id}")


async def test_a_guessed_link_or_a_tap_from_elsewhere_seats_nobody(club):
    anna, stranger = await club.users(2)
    _, lobby = await club.lobby([anna])
    assert "is over" in (await club.say(stranger, "/start sit-1-000000000000")).text
    assert "out of date" in (await club.send(stranger, stranger.sees()[-1], lobby.button("Join").data)).text
    assert "Boris" not in lobby.text


async def test_each_forum_topic_has_its_own_table(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Club", [anna], forum=True)
    for topic in (group.add_topic(), group.add_topic()):
        await club.game([anna], computers=1, group=group, topic=topic)
        assert len([m for m in anna.sees(group) if m.photo and m.topic == topic]) == 2, "a sheet and a table"
    panels = [m for m in anna.sees() if any(b.text == "☰" for b in m.buttons)]
    assert len(panels) == 2, "a player can sit at several tables"
    other = panels[1].text
    assert (await club.tap(anna, panels[0], moves(panels[0])[0])).text.startswith("✓")
    assert panels[1].text == other


async def test_two_lobbies_opened_at_once_make_one(club):
    anna, boris = await club.users(2)
    group = club.sandbox.add_group("Friday", [anna, boris])
    anna.say("/raspisnoy", group)
    boris.say("/joker", group)
    await club.settle()
    posted = [m for m in anna.sees(group) if m.from_bot]
    assert [m.text.splitlines()[0] for m in posted if m.buttons] == ["🃏 Raspisnoy poker · Classic"]
    assert sum("A table is gathering" in m.text for m in posted) == 1


async def test_join_racing_start_has_one_outcome(club):
    anna, boris, vera = await club.users(3)
    group, lobby = await club.lobby(
        [anna, boris], group=club.sandbox.add_group("Friday", [anna, boris, vera])
    )
    anna.tap(lobby, lobby.button("Start"))
    join = vera.tap(lobby, lobby.button("Join"))
    await club.settle()
    dealt_in = club.panel(vera) is not None
    assert join.answer.text.startswith("You are in" if dealt_in else "The game has already started")
    assert len((await club.table(group)).seats) == 2 + dealt_in


async def test_the_last_seat_goes_to_one_of_two(club):
    *seated, vera, gleb = users = await club.users(4)
    _, lobby = await club.lobby(seated, "/chinese", group=club.sandbox.add_group("Friday", users))
    taps = [user.tap(lobby, lobby.button("Join")) for user in (vera, gleb)]
    await club.settle()
    refused, seated_last = sorted(tap.answer.text for tap in taps)
    assert seated_last.startswith("You are in")
    assert (
        refused == "The table is full: these rules seat 3. Another deck or variant, under Rules, seats more."
    )


async def test_one_player_cannot_start(club):
    (anna,) = await club.users(1)
    _, lobby = await club.lobby([anna])
    assert "at least two" in (await club.tap(anna, lobby, "Start")).text


async def test_an_onlooker_gets_only_toasts(club):
    anna, boris = await club.users(2)
    group, lobby = await club.lobby([anna], group=club.sandbox.add_group("Friday", [anna, boris]))
    await club.tap(anna, lobby, "Add computer")
    await club.tap(anna, lobby, "Rules")
    rules, since = anna.sees(group)[-1], len(club.sandbox.calls)
    for message in (lobby, rules):
        for button in message.buttons:
            if "Join" not in button.text:
                assert "Join first" in (await club.tap(boris, message, button)).text
    assert {call.method for call in club.sandbox.calls[since:]} == {"answerCallbackQuery", "getUpdates"}


async def test_a_computer_players_level_is_chosen_in_the_lobby(club):
    (anna,) = await club.users(1)
    _, lobby = await club.lobby([anna])
    await club.tap(anna, lobby, "Add computer")
    for level in ("strong", "easy", "normal"):
        await club.tap(anna, lobby, "Chip")
        assert f"Chip ({level})" in lobby.text
    await club.tap(anna, lobby, "Remove")
    assert "Chip" not in lobby.text


async def test_a_lobby_expires_after_an_hour(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna])
    await club.wait(3599)
    assert lobby.buttons
    await club.wait(1)
    assert "within an hour" in lobby.text
    assert not lobby.buttons
    await club.wait(60)
    assert club.sql("SELECT count(*) FROM games") == [(0,)]
    assert (await club.say(anna, "/joker", group)).button("Join")


async def test_a_rematch_seats_the_same_players_under_the_same_rules(club):
    *players, vera = users = await club.users(3)
    group = club.sandbox.add_group("Friday", users)
    await club.game(players, "/raspisnoy quick max_cards=1 specials=", computers=1, group=group)
    await club.play(players)
    await club.wait(120)
    result = club.find(vera, "Rematch", group)
    assert "for those who played" in (await club.tap(vera, result, "Rematch")).text
    await club.tap(players[1], result, "Rematch")
    lobby = club.find(vera, "Start", group)
    assert "1. Anna\n2. Boris 👑\n3. 🤖Chip" in lobby.text
    assert "Largest hand: 1" in lobby.text


async def test_open_tables_are_limited_for_a_user_and_in_all(club):
    await club.restart(max_tables=11)
    anna, boris, vera = await club.users(3)
    for _ in range(10):
        await club.lobby([anna])
    assert "10 tables already" in (await club.lobby([anna]))[1].text
    assert (await club.lobby([boris]))[1].buttons
    assert "all the tables it can host" in (await club.lobby([vera]))[1].text


async def test_taps_and_typed_lines_are_limited(club):
    await club.restart(rate_user=10)
    (anna,) = await club.users(1)
    assert "up to 1,000 characters" in (await club.say(anna, "1 " * 600)).text
    await club.wait(1)
    taps = [anna.tap(anna.sees()[-1], "nonsense") for _ in range(15)]
    await club.settle()
    assert sum("Not so fast" in tap.answer.text for tap in taps) == 5


async def test_a_newcomer_who_opens_a_lobby_is_told_to_join_it(club):
    anna = club.sandbox.add_user("Anna")
    _, lobby = await club.lobby([anna])
    assert "to play too, tap Join" in lobby.text


async def test_a_host_alone_in_a_lobby_can_change_the_game_by_any_of_its_names(club):
    anna, boris = await club.users(2)
    group, first = await club.lobby([anna], group=club.sandbox.add_group("Friday", [anna, boris]))
    await club.say(anna, "/play джокер девятки", group)
    lobby = club.find(anna, "Join", group)
    assert (lobby.text.splitlines()[0], first.buttons) == ("🃏 Joker · Nines", [])
    await club.tap(boris, lobby, "Join")
    assert "a table here already" in (await club.say(anna, "/chinese", group)).text


async def test_a_late_rematch_seats_each_player_who_taps_it(club):
    users = await club.users(2)
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=none")
    await club.play(users)
    await club.wait(901)
    result = club.find(users[0], "Rematch", group)
    for seated, user in enumerate(users, start=1):
        await club.tap(user, result, "Rematch")
        assert f"Players: {seated}" in club.find(user, "Start", group).text


async def test_a_rematch_costs_no_rating_to_someone_who_never_came(club):
    *stayed, vera = users = await club.users(3)
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=none")
    await club.play(users)
    await club.tap(stayed[0], club.find(vera, "Rematch", group), "Rematch")
    await club.tap(stayed[0], club.find(vera, "Start", group), "Start")
    await club.play(stayed)
    await club.wait(60)
    await club.play(stayed)
    assert club.sql("SELECT count(*) FROM ratings GROUP BY user ORDER BY user") == [(2,), (2,), (1,)]


async def test_a_stake_leaves_the_presets_name_and_another_rule_does_not(club):
    (anna,) = await club.users(1)
    lobby = await club.say(anna, "/raspisnoy quick stake=5")
    assert lobby.text.splitlines()[0] == "🃏 Raspisnoy poker · Quick"
    await club.say(anna, "/raspisnoy blind")
    assert lobby.text.splitlines()[0] == "🃏 Raspisnoy poker · house rules"
