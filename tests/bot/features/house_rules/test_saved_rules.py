"""A circle sets up once."""

import re

from bot.features.house_rules.chat.saved_rules import Saved
from bot.features.house_rules.commands.saved import MOST_SAVED
from tests.bot.features.sheets.driver import SheetDriver, alone


async def save(club, user, lobby, name, group=None):
    if not club.find(user, "Done", group):
        await club.tap(user, lobby, "Rules")
        await club.tap(user, club.find(user, "Done", group), "Our rules")
    page = club.find(user, "Done", group)
    if "What shall I call" not in page.text:
        await club.tap(user, page, "Save these")
    return await club.say(user, name, group, reply_to=page if group else None)


async def friday(club):
    """A group that has saved its rules, and has no table open."""
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/raspisnoy pass=10 stake=5 clock=30")
    await club.tap(anna, await save(club, anna, lobby, "<b>Friday</b>", group), "Share")
    link = re.search(r"start=(\S+)", anna.sees(group)[-1].text)[1]
    await club.say(anna, "/raspisnoy pass=5 stake=0 clock=60", group)
    await club.tap(anna, lobby, "Leave")
    return anna, group, link


def is_fridays(lobby):
    return all(rule in lobby.text for rule in ("A made pass: +10", "Stake: 5", "30 s a turn"))


async def test_saved_rules_are_one_tap_away_in_a_lobby_and_among_the_games(club):
    anna, group, _ = await friday(club)
    lobby = await club.say(anna, "/raspisnoy", group)
    assert "•" not in lobby.text
    await club.tap(anna, lobby, "📁 <b>Friday</b>")
    assert is_fridays(lobby)
    await club.say(anna, "/raspisnoy pass=5", group)
    await club.tap(anna, lobby, "Leave")
    await club.tap(anna, await club.say(anna, "/play", group), "Friday")
    assert is_fridays(club.find(anna, "Start", group))


async def test_an_open_tournament_takes_their_clock_with_them(club):
    anna, group, _ = await friday(club)
    await club.say(anna, "/tournament raspisnoy", group)
    assert is_fridays(await club.say(anna, "/tournament <b>Friday</b>", group))


async def test_a_live_sheet_is_kept_by_them_too(club):
    anna, group, _ = await friday(club)
    await club.tap(anna, await club.say(anna, "/score", group), "Friday")
    assert "A made pass: +10" in SheetDriver(club, anna, group).screen.text


async def test_a_sheets_rules_can_be_saved_and_picked(club):
    sheet = await alone(club, "joker hisht=350")
    await sheet.tap("Rules", "Our rules", "Save these")
    await sheet.type("Dacha")
    await sheet.tap("Back", "Usual rules", "Done")
    assert "−350" not in sheet.screen.text
    await sheet.tap("Dacha")
    assert "Hisht: −350" in sheet.screen.text
    assert "−350" in (await sheet.command("/joker dacha")).text


async def test_a_link_brings_them_to_another_chat_once(club):
    _, _, link = await friday(club)
    boris = club.sandbox.add_user("Boris")
    other = club.sandbox.add_group("Monday", members=[boris])
    for _ in range(2):
        card = await club.say(boris, f"/start@{club.app.chat.username} {link}", other)
    assert "<b>Friday</b> · Raspisnoy" in card.text
    assert club.sql("SELECT count(*) FROM saved_rules WHERE chat = ?", other.id) == [(1,)]
    await club.tap(boris, await club.say(boris, f"/start {link}"), "Play")
    assert is_fridays(club.find(boris, "Start"))
    await club.tap(boris, await club.say(boris, "/forget"), "🗑")
    assert club.sql("SELECT count(*) FROM saved_rules WHERE chat = ?", boris.id) == [(0,)]


async def test_only_their_own_chat_deletes_them_and_then_the_link_is_dead(club):
    anna, group, link = await friday(club)
    card = club.find(anna, "Delete", group)
    theirs = Saved.unpack(card.button("Delete").data).model_copy(update={"do": "delete"})
    await club.send(anna, await club.say(anna, f"/start {link}"), theirs.pack())
    assert club.sql("SELECT count(*) FROM saved_rules") == [(2,)]
    await club.tap(anna, card, "Delete")
    assert (await club.tap(anna, card, "Delete")).text == "Deleted."
    assert "may have been deleted" in (await club.say(anna, f"/start {link}")).text


async def test_a_name_in_use_is_saved_over_and_there_are_limits(club):
    (anna,) = await club.users(1)
    lobby = await club.say(anna, "/joker")
    assert "1 to 24 letters" in (await save(club, anna, lobby, "x" * 25)).text
    for number in range(MOST_SAVED):
        await save(club, anna, lobby, f"Rules {number}")
    await club.say(anna, "/joker hisht=300")
    await save(club, anna, lobby, "RULES 3")
    assert club.sql("SELECT name FROM saved_rules WHERE rules ->> 'hisht' = 300") == [("RULES 3",)]
    assert "can keep 12" in (await save(club, anna, lobby, "One more")).text


async def test_an_option_may_follow_their_name(club):
    anna, group, _ = await friday(club)
    await club.say(anna, "/raspisnoy <b>Friday</b> stake 7", group)
    lobby = club.find(anna, "Start", group)
    assert all(rule in lobby.text for rule in ("A made pass: +10", "Stake: 7", "30 s a turn"))


async def test_a_name_is_taken_in_reply_to_the_refusal_of_another(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/joker")
    refusal = await save(club, anna, lobby, "x" * 25, group)
    assert "1 to 24 letters" in refusal.text
    await club.say(anna, "Dacha", group, reply_to=refusal)
    refusal = await save(club, anna, await club.say(anna, "/joker"), "x" * 25)
    await club.say(anna, "Home", reply_to=refusal)
    assert club.sql("SELECT name FROM saved_rules ORDER BY id") == [("Dacha",), ("Home",)]
