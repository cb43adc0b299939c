from dataclasses import replace

import pytest

from bot.features.imports.model.reading.found import MOST_BYTES
from bot.sandbox.wire import Upload
from tests.bot.features.imports.driver import add, admin_of, stored

ROWS = "Date,Mish,<Olga>,Beer\n03/04/2011,412,230,55\n05/04/2011,100,200,60\n" + "06/04/2011,77,,\n" * 9
FILE = Upload("club.csv", ROWS.encode())


async def test_a_file_is_previewed_mended_imported_once_and_taken_back(club, club_chat):
    anna, boris, _ = club_chat.users
    await club_chat.played({"Mikhail": 1, "Lev": 0})
    preview = await club_chat.say("/import", document=FILE)
    await club_chat.tap("Month first")
    assert "New games: 2" in preview.text
    assert "4 May 2011" in preview.text
    assert "<Olga> (2): new" in preview.text
    assert "row 4; row 5; row 6: A game needs at least two totals.\n…" in preview.text
    await club_chat.tap("Raspisnoy")
    outdated = preview.button("✅")
    await club_chat.tap("Left out", "▶")
    assert "row 12: A game needs at least two totals" in preview.text
    await club_chat.tap("Back", "Names", "Mish", "Mikhail", "Beer", "leave out", "Back")
    assert "Mish (2) → Mikhail" in preview.text
    assert "just changed" in (await club.tap(anna, preview, outdated)).text
    assert "admins" in await club_chat.tap("✅", user=boris)
    assert len(stored(club)) == 1
    for _ in range(2):
        anna.tap(preview, preview.button("✅"))
    await club.settle()
    assert stored(club)[:-1] == [{"Mikhail": 412, "<Olga>": 230}, {"Mikhail": 100, "<Olga>": 200}]
    assert "Imported" in preview.text
    await club.restart()
    await club_chat.say("/import")
    await club_chat.tap("Earlier imports", "↩️ 1", "Yes")
    assert len(stored(club)) == 1
    assert "taken back" in (await club.tap(anna, preview, "Take it back")).text


async def test_an_admin_sends_the_file_in_private_and_nobody_else_can(club, club_chat):
    anna, boris, _ = club_chat.users
    assert "admins" in await club_chat.text("/import 12.03.2011 Misha 1, Olga 2", boris)
    link = (await club_chat.say("/import")).button("in private").url
    for user in (boris, anna):
        user.open_link(link)
    await club.settle()
    assert "admins" in boris.sees()[-1].text
    preview = await club.say(anna, "joker", document=Upload("a.txt", b"12.03.2011 Misha 1, Olga 2"))
    assert "Friday" in preview.text
    await club.tap(anna, preview, "✅")
    assert club.sql("SELECT chat, game FROM games") == [(club_chat.group.id, "joker")]


async def test_in_private_one_picks_the_club_or_ones_own_games(club, club_chat):
    anna = club_chat.users[0]
    await club_chat.played({anna: 1, "Lev": 0})
    await club_chat.say("/history")
    preview = await club.say(anna, "/import joker 12.03.2011 Anna 412, Olga 2")
    assert preview.button("Friday")
    for label in ("my own", "✅"):
        await club.tap(anna, preview, label)
    assert club.sql("SELECT user, total FROM results WHERE chat > 0") == [(anna.id, 412), (0, 2)]


async def test_a_long_paste_is_read_and_a_restart_closes_its_preview(club, club_chat):
    invitation = await club_chat.say("/import")
    preview = await club_chat.say("Joker\n" + "12.03.2011 Misha 412, Olga 230\n" * 100, reply_to=invitation)
    assert "Joker: 100" in preview.text
    await club.restart()
    assert "send the file again" in await club_chat.tap("✅")
    assert stored(club) == []


async def test_forgetting_closes_a_preview_of_ones_club(club, club_chat):
    boris = club_chat.users[1]
    await club_chat.played({boris: 1, "Lev": 0})
    lines = boris.say("12.03.2011 Boris 412, Olga 230", club_chat.group)
    assert "Boris 412" in (await club_chat.say("/import joker", reply_to=lines)).text.replace("\u00a0", " ")
    await club.app.core.erasures.begin(boris.id)
    await club.settle()
    assert "closed" in await club_chat.tap("✅")


async def test_a_large_file_is_refused_before_it_is_fetched_and_a_bad_one_with_the_cause(club, club_chat):
    assert "10 MB" in (await club_chat.say("/import", document=Upload("a", bytes(MOST_BYTES + 1)))).text
    assert "getFile" not in {call.method for call in club.sandbox.calls}
    assert "damaged" in (await club_chat.say("/import", document=Upload("a", b"PK\0\0"))).text


@pytest.mark.parametrize(
    ("content", "answer"), [(b"25.03.2011 A 4, B 2", "Old results"), (b"PK\0\0", "damaged")]
)
async def test_a_line_stands_in_while_a_big_file_is_read(club, club_chat, content, answer):
    before = len(club.sandbox.calls)
    await club_chat.say("/import", document=Upload("a", content + b"\n" * 21_000))
    sent = [call.parameters["text"] for call in club.sandbox.calls[before:] if call.method == "sendMessage"]
    assert len(sent) == 2
    assert "Reading the file" in sent[0]
    assert answer in sent[1]
    assert not any("Reading the file" in each.text for each in club_chat.users[0].sees(club_chat.group))


async def test_a_closed_season_follows_an_import_that_spans_it(club, club_chat):
    await club_chat.played({"Misha": 10, "Olga": 0})
    seasons, group = club.app.features.seasons, club_chat.group
    admin = replace(admin_of(group), user=club_chat.users[0].id)
    season = await seasons.start(group.id, admin, "Winter", {})
    await club.wait(8 * 3600)
    await seasons.close(group.id, admin, season.id)
    await club.settle()
    await add(club, group, "12.03.2011 Lev 1, Olga 0\n" + "15.01.2027 Misha 1, Olga 5\n" * 2)
    await club.settle()
    assert "Olga" in club_chat.last.text.partition("Misha")[0]
