"""Tournaments played online, through the sandbox."""

from bot.features.tournaments.chat.buttons import OrganiserKey
from bot.features.tournaments.model.standings import standings
from tests.bot.club import moves
from tests.bot.features.tournaments.driver import ONE_DEAL, open_tournament
from tests.bot.telegram.faults.test_kill import killed_after


async def test_thirteen_finish_with_a_drop_out_a_latecomer_and_a_kill_between_rounds(limited_club):
    club = limited_club
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=3 clock=30", members=13, entering=12, step=10)
    anna, drop_out, *_, latecomer = driver.users
    await driver.tap(anna, "Start")
    await club.wait(5, step=1)
    assert all("You are at table" in driver.notice(user).text for user in driver.users[:12])
    await driver.tap(latecomer, "Join")
    await driver.tap(drop_out, "Leave")
    await driver.organise("Pause")
    await driver.play_round(step=1.5)
    await club.wait(60, step=10)
    assert "The organiser will start the next" in driver.overview.text
    assert "Withdrawn until they return: Boris" in driver.overview.text
    assert not [call for call in club.sandbox.calls if call.status == 429]

    # The round is seated and its tables are opened, and nobody has been told.
    go_on = driver.overview.button("Go on")
    await killed_after(
        club,
        lambda: [anna.tap(driver.overview, go_on)],
        lambda: club.sql("SELECT 1 FROM games WHERE round = 2"),
    )
    club.clock.time += 600
    club.sandbox.push(club.sandbox.last_update)
    calls = len(club.sandbox.calls)
    await club.start()
    await club.wait(20, step=1)
    assert "Round 2 of 3" in driver.notice(latecomer).text
    await driver.play_round(step=1.5)
    await driver.play_round(step=1.5)
    await club.wait(120, step=10)

    ranked = standings(await driver.stored())
    assert f"The champion is {ranked[0].entrant.name}!" in driver.overview.text
    assert club.sql("SELECT round, count(*) FROM games WHERE round GROUP BY round") == [
        (1, 2),
        (2, 2),
        (3, 2),
    ]
    assert sum(each.points for each in ranked) == 3 * 12 * 50, "each result counts once"
    assert next(each.points for each in ranked if each.entrant.users == [drop_out.id]) == 0
    assert [message.photo is not None for message in driver.posts] == [True, False]
    assert not [call for call in club.sandbox.calls[calls:] if call.status == 429]
    winner = next(user for user in driver.users if user.id in ranked[0].entrant.users)
    await club.say(winner, "/stats")
    await club.wait(3)
    assert "🏆 Won a tournament" in winner.sees()[-1].text


async def test_no_player_can_pause_or_stop_a_table_and_nobody_waits_for_the_absent(club):
    driver = await open_tournament(club, "raspisnoy schedule=1x3 joker=none rounds=2 clock=10", members=4)
    anna, boris, *_ = driver.users
    await driver.tap(anna, "Start")
    for command in ("/pause", "/stop"):
        for chat in (driver.group, None):
            assert "cannot be paused or stopped" in (await club.say(anna, command, chat)).text
    await driver.organise("Pause")
    await driver.play_round([user for user in driver.users if user is not boris])
    assert standings(await driver.stored())[-1].entrant.users == [boris.id]
    assert "not being seated" in driver.notice(boris).text
    await club.tap(boris, driver.notice(boris), "I'm back")
    await driver.tap(anna, "Go on")
    assert "You are at table 1" in driver.notice(boris).text
    await club.wait(200, step=10)  # and now nobody moves at all
    assert "The champion is" in driver.overview.text


async def test_only_the_organiser_runs_it_and_another_group_sees_none_of_it(club):
    driver = await open_tournament(club, ONE_DEAL, members=5, entering=3)
    anna, boris, _, gleb, _ = driver.users
    assert "4 players at least" in (await driver.tap(anna, "Start")).text
    await driver.tap(gleb, "Join")
    before = await driver.stored()
    for label in ("Start", "Organiser"):
        assert "Only the tournament's organiser" in (await driver.tap(boris, label)).text
    await club.send(boris, driver.overview, OrganiserKey(tournament=before.id, do="cancel").pack())
    assert "already has a tournament" in (await club.say(boris, "/tournament joker", driver.group)).text
    (stranger,) = await club.users(1)
    elsewhere = await club.say(stranger, "/tournament", club.sandbox.add_group("Other", admins=[stranger]))
    for button in driver.overview.buttons:
        assert "out of date" in (await club.send(stranger, elsewhere, button.data)).text
    assert await driver.stored() == before


async def test_the_organiser_changes_the_terms_removes_a_player_and_calls_it_off(club):
    driver = await open_tournament(club, ONE_DEAL, members=5)
    anna, boris, *_ = driver.users
    await driver.organise("4", "Final table", "Close")
    await club.say(anna, "/tournament pass=10", driver.group)
    assert all(term in driver.overview.text for term in ("4 rounds and a final", "A made pass: +10"))
    await driver.tap(anna, "Start")
    await driver.organise("Remove a player", "Boris", "Close")
    assert "has removed you" in (await driver.tap(boris, "Join")).text
    assert not club.panel(boris)
    assert "no table" in (await club.say(boris, "/resume")).text
    await driver.organise("Call it off", "Yes")
    assert "called off" in driver.overview.text
    assert club.sql("SELECT status FROM games WHERE round") == [("stopped",)]
    assert club.sql("SELECT * FROM titles") == []
    assert "•" not in (await club.say(anna, "/raspisnoy", driver.group)).text, "its rules are not the group's"


async def test_latecomers_enter_until_half_way_and_a_newcomer_goes_by_the_private_chat(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=5, entering=4)
    await driver.tap(driver.users[0], "Start")
    newcomer = club.sandbox.add_user("Zoya")
    newcomer.join(driver.group)
    newcomer.open_link((await driver.tap(newcomer, "Join")).url)
    await club.settle()
    await driver.play_round()
    assert "Round 2 of 2" in driver.notice(newcomer).text
    assert "too late" in (await driver.tap(driver.users[4], "I'm back")).text


async def test_pairs_enter_as_pairs_and_an_odd_pair_sits_a_round_out(club):
    driver = await open_tournament(club, "joker quick pairs", members=7, entering=6)
    anna, _, _, gleb, *_, zoya = driver.users
    await driver.tap(zoya, "🤝 Anna")
    assert "have a partner" in (await driver.tap(anna, "🤝 Gleb")).text
    assert "your own name" in (await driver.tap(gleb, "🤝 Gleb")).text
    await driver.tap(anna, "Start")
    tournament = await driver.stored()
    (first,) = tournament.rounds
    assert tournament.entrant_of(anna.id).name == "Anna + Zoya"
    assert (len(tournament.singles), len(first.tables), first.bye is not None) == (1, 1, True)
    seated = [name for (name,) in club.sql("SELECT name FROM players ORDER BY seat")]
    pairs = [tournament.entrant(each).name for each in first.tables[0].entrants]
    assert [" + ".join(seated[::2]), " + ".join(seated[1::2])] == pairs


async def test_it_goes_on_after_an_upgrade_and_a_forgotten_player_leaves_no_trace(club):
    users = anna, boris, *_ = await club.users(5)
    group = club.sandbox.add_group("Club", members=users, supergroup=False)
    overview = await club.say(boris, f"/tournament {ONE_DEAL} rounds=2", group)
    for user in users:
        await club.tap(user, overview, "Join")
    await club.tap(boris, overview, "Start")
    group.upgrade()
    await club.settle()
    await club.tap(boris, await club.say(boris, "/forget"), "🗑")
    while user := next((each for each in users if (panel := club.panel(each)) and moves(panel)), None):
        await club.move(user)
    assert "The champion is" in anna.sees(group)[-1].text
    ((snapshot,),) = club.sql("SELECT snapshot FROM tournaments")
    assert ("Boris" in snapshot, f":{boris.id}," in snapshot, "N.N." in snapshot) == (False, False, True)


async def test_anyone_can_be_picked_as_a_partner_however_many_wait(club):
    driver = await open_tournament(club, "joker pairs", members=14, entering=13)
    assert sum("🤝" in button.text for button in driver.overview.buttons) == 13
    await driver.tap(driver.users[13], "🤝 Veraka")
    assert "Veraka + Glebka" in driver.overview.text


async def test_a_command_in_another_topic_is_answered_there(club):
    (anna,) = await club.users(1)
    forum = club.sandbox.add_group("Club", members=[anna], forum=True)
    await club.say(anna, "/tournament joker", forum, topic=forum.add_topic())
    for command in ("/tournament", "/table"):
        await club.say(anna, command, forum, topic=(topic := forum.add_topic()))
        assert "another topic" in [each for each in anna.sees(forum) if each.topic == topic][-1].text


async def test_a_table_damaged_before_its_first_result_is_a_tie_and_play_goes_on(club, errors_logged):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=4)
    await driver.tap(driver.users[0], "Start")
    await club.stop()
    club.sql("UPDATE tables SET snapshot = '{'")
    await club.start()
    await club.wait(70, step=10)
    assert [each.points for each in standings(await driver.stored())] == [50] * 4
    assert "Round 2 of 2" in driver.notice(driver.users[0]).text
    assert len(errors_logged) == 1
    errors_logged.clear()


async def test_coming_back_on_the_panel_brings_a_player_into_the_next_round(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=4)
    anna, boris, *_ = driver.users
    await driver.tap(anna, "Start")
    await driver.tap(boris, "Leave")
    panel = next(each for each in reversed(boris.sees()) if each.buttons and not each.text.startswith("🏆"))
    await club.tap(boris, panel, "I'm back")
    await driver.play_round()
    assert "Round 2 of 2" in driver.notice(boris).text
    assert "You are at table 1" in driver.notice(boris).text


async def test_someone_removed_from_the_group_cannot_enter_again_until_they_are_back_in_it(club):
    driver = await open_tournament(club, f"{ONE_DEAL} rounds=2", members=5)
    anna, boris, *_ = driver.users
    await driver.tap(anna, "Start")
    boris.leave(driver.group)
    await club.settle()
    before = await driver.stored()
    await club.tap(boris, driver.notice(boris), "I'm back")
    await club.say(boris, f"/start cup-{before.id}-{before.invite}")
    assert (await driver.stored()).entrant_of(boris.id).is_withdrawn
    boris.join(driver.group)
    await driver.tap(boris, "Join")
    assert not (await driver.stored()).entrant_of(boris.id).is_withdrawn
