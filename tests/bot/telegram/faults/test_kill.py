"""SIGKILL to a real process, with a table in every phase, each between a commit and its send."""

import math
import signal

from benchmarks.host import UNLIMITED, Host
from bot.sandbox import Tap
from tests.bot.club import moves
from tests.bot.features.sheets.driver import together
from tests.bot.telegram.faults.helpers import (
    SHORT,
    next_move,
    plays_to_the_end,
    posts,
    set_a_board,
    table_for_two,
)
from tests.bot.waiting import until

SHOWING = "sendMessage sendPhoto editMessageText editMessageCaption editMessageMedia deleteMessage"


async def killed_after(club, act, committed):
    """Hand the database to a process of its own, let no message of it through, and kill it."""
    await club.stop()
    host = Host(club.sandbox, club.path.parent, **UNLIMITED)
    for method in SHOWING.split():
        club.sandbox.fail("hang", method, times=math.inf)
    await host.start()
    try:
        answers = [await action.answered(300) for action in act() if isinstance(action, Tap)]
        await until(committed, within=300, every=0.02)
    finally:
        code = await host.kill()
    assert code == -signal.SIGKILL
    club.sandbox.recover()
    return answers


async def up_to_the_last_card(club, users, group):
    def one_card_left(table):
        view = table.game.public_view(table.state)
        return view.number == view.deals and view.cloth.trick.plays

    while not one_card_left(await club.table(group)):
        await club.move(club.on_turn(users))


async def test_every_phase_survives_a_kill_between_its_commit_and_its_send(club):
    guests = await club.users(2)
    _, lobby = await club.lobby(guests[:1], SHORT, club.sandbox.add_group("Lobby", members=guests))
    bidders, _ = await table_for_two(club)
    players, mid_trick = await table_for_two(club, SHORT)
    await club.play(players, until=lambda: "lead" in club.panel(club.on_turn(players)).text)
    drafters, _ = await table_for_two(club, "/ofc")
    rivals, _ = await table_for_two(club, "/ofc closed")
    for user in rivals:
        await set_a_board(club, user)
    await club.move(rivals[0])
    finishers, ending = await table_for_two(club, "/raspisnoy quick max_cards=1 specials=gold")
    await up_to_the_last_card(club, finishers, ending)
    kitchen, _ = await together(club)
    drafter = club.on_turn(drafters)
    updates = []

    def act():
        taps = [(guests[1], lobby, lobby.button("Join"))]
        taps += [next_move(club, users) for users in (bidders, players, drafters, rivals, finishers)]
        for user, *button in taps:
            yield user.tap(*button)
            updates.append(club.sandbox.last_update)
        kitchen.keeper.say("1 0 1", reply_to=kitchen.screen)
        updates.append(club.sandbox.last_update)

    entries = club.sql("SELECT count(*) FROM sheet_entries")
    shown = []
    club.sandbox.subscribe(lambda message: message.from_bot and shown.append(message))
    answers = await killed_after(
        club, lambda: list(act()), lambda: club.sql("SELECT count(*) FROM sheet_entries") > entries
    )
    assert shown == []
    assert [answer.text[:1] for answer in answers[1:]] == ["✓", "✓", "", "✓", "✓"]

    # An hour later. Telegram never learnt that these updates were handled.
    club.clock.time += 3600
    for update in updates:
        club.sandbox.push(update)
    await club.start(pace=1)

    assert "2. Boris" in lobby.text
    assert "bids so far" in club.panel(club.on_turn(bidders)).text
    assert "On the table" in club.panel(club.on_turn(players)).text
    assert club.panel(drafter).text.count("[") == 1
    assert all("Deal 1 is scored" in club.panel(user).text for user in rivals)
    assert club.find(finishers[0], "Rematch", ending)
    await kitchen.type("1 0 0")
    (deal,) = (await kitchen.export())[0]["deals"]
    assert (deal["bids"], deal["taken"]) == ([1, 0, 1], [1, 0, 0])

    await club.wait(20)
    assert all(moves(club.panel(user)) and "Deal 2" in club.panel(user).text for user in rivals)
    assert "Time ran out" not in "".join(club.panel(user).text for user in (*bidders, *players, *drafters))
    waiting = club.on_turn(bidders)
    await club.move(drafter)
    await club.move(club.on_turn(players))
    await club.tap(guests[1], lobby, "Start")
    assert club.on_turn(guests)
    await club.wait(50, step=10)
    assert "Time ran out" in club.panel(waiting).text, "the clock runs again"

    await club.restart(pace=0)
    await club.wait(5)
    await plays_to_the_end(club, players, mid_trick)
    assert len([message for message in posts(ending) if "The game is over" in message.text]) == 1
    for user in (*finishers, *players):
        for counted in ("results", "ratings"):
            assert club.sql(f"SELECT count(*) FROM {counted} WHERE user = ?", user.id) == [(1,)]


async def test_a_lobby_that_was_never_sent_is_sent_after_a_kill(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", [anna])
    await killed_after(club, lambda: [anna.say(SHORT, group)], lambda: club.sql("SELECT 1 FROM tables"))
    await club.start()
    assert club.find(anna, "Join", group)
