"""/forget in a club: it harms nobody else, and nobody waits for it."""

import asyncio

import pytest

from bot.core.copies import back_up
from bot.core.erasures import digest
from bot.features.people.chat.buttons import Forget
from tests.bot.features.people.driver import DAY, ClubChat
from tests.bot.features.people.test_forget import ID, forget, people, traces  # noqa: F401
from tests.bot.features.sheets.driver import SheetDriver
from tests.bot.features.stats.archive import SHORT

NAMES = ["Зенобия", "Зенобии", "зенобия", "Царица", "царица"]


@pytest.fixture
def friday(club, people):  # noqa: F811
    """Its users are Anna, the admin, then Boris and Zenobia."""
    group = club.sandbox.add_group("Friday", list(people), admins=people[:1])
    group.deny_photos()
    return ClubChat(club, group, list(people))


async def played(friday, names, *lines, keeper=None, in_private=False):
    """Chinese poker for money."""
    sheet = SheetDriver(friday.club, keeper or friday.users[0], None if in_private else friday.group)
    await sheet.command(f"/score chinese stake=1 {names}")
    for line in lines:
        await sheet.type(line)
    return sheet


async def claim(friday, user, name):
    await friday.say(f"/roster {name}")
    await friday.tap("That's me", user=user)


async def fine(sheet, name, note):
    await sheet.tap("More", "Fine", name)
    await sheet.type(f"5 {note}")


async def finish(sheet):
    await sheet.tap("More", "Finish", "Yes")


def columns(club):
    return [names for (names,) in club.sql("SELECT group_concat(name, ', ') FROM players GROUP BY game_id")]


def names_left(club):
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("kozyr.db*"))
    return [name for name in NAMES if name.encode() in stored] + traces(club)


@pytest.mark.parametrize("is_cut_short", [False, True])
async def test_a_namesake_keeps_their_name(club, friday, is_cut_short):
    gleb = club.sandbox.add_user("Глеб")
    gleb.join(friday.group)
    await finish(await played(friday, "Аня, Глеб", "1 -1", keeper=gleb))
    sheet = await played(friday, "Аня, Глеб, Глеб К", "3 -1 -2", keeper=gleb)
    await fine(sheet, "Аня", "Глеб подсказал Глебу К")
    await claim(friday, gleb, "Глеб К")
    if is_cut_short:
        stop_at(club, sheet=2)
    await confirm(club, gleb)
    await club.restart()
    assert columns(club) == ["Аня, Глеб", "Аня, Глеб, N.N. №1"]
    assert "Глеб подсказал N.N. №1" in str(club.sql("SELECT sheet FROM games"))


async def test_two_forgotten_people_pay_apart_and_each_ones_games_still_add_up(club, friday):
    _, boris, zenobia = friday.users
    await finish(await played(friday, "Аня, Зина", "-7 7"))
    await finish(await played(friday, "Аня, Зина", "3 -3"))
    await finish(await played(friday, "Аня, Боря, Вера", "0 -4 4"))
    await friday.played({"Зина": 1, "Вера": 0}, stake=1)  # no sheet is stored for it
    await claim(friday, zenobia, "Зина")
    await claim(friday, boris, "Боря")
    before = await friday.text("/tonight")
    for user in (zenobia, boris):
        await forget(club, user)
    expected = before.replace("Зина", "N.N. №1").replace("Боря", "N.N. №2")
    assert "→" in before
    assert sorted((await friday.text("/tonight")).splitlines()) == sorted(expected.splitlines())


async def test_a_partner_keeps_their_win(club, friday):
    anna, boris, zenobia = friday.users
    await friday.played({anna: 9, boris: 0, zenobia: 9, "Tom": 0}, pairs=True)
    await forget(club, zenobia)
    assert "1. Anna + N.N. №1" in await friday.text("/top")


async def test_no_name_of_theirs_is_left_anywhere_after_a_long_history(club, friday):
    anna, boris, zenobia = friday.users
    await friday.say("/season Winter least=1")
    sheet = await played(friday, "Аня, Зенобия", "6 -6")
    await fine(sheet, "Зенобия", "опоздала, Zenobia")
    await fine(sheet, "Аня", "подсказала Зенобии")
    await finish(sheet)
    await claim(friday, zenobia, "Зенобия")
    await friday.say("/roster Зенобия = Царица")
    await sheet.command("/undo")  # reopened, with its last result kept
    without_her = await played(friday, "Боря, Вера", "1 -1", keeper=boris)
    await fine(without_her, "Боря", "царица видела, и @queen_of_palmyra")
    await finish(without_her)
    await finish(await played(friday, "Боря, Царица", keeper=boris))  # no deal was played
    await without_her.command("/score chinese")
    await without_her.tap("Same players")
    await finish(await played(friday, "Аня, Зенобия", "2 -2", keeper=zenobia, in_private=True))
    zenobia.open_link((await friday.say("/file", zenobia)).buttons[0].url)
    await club.settle()
    await club.tap(zenobia, zenobia.sees()[-1], "File 1")
    assert club.sql("SELECT count(*) FROM games WHERE filed_with") == [(1,)]
    await club.game([zenobia, anna], SHORT, group=friday.group)
    await club.play(friday.users)
    await friday.say("/season close")
    await friday.tap("Close it")
    assert club.sql("SELECT 1 FROM season_standings WHERE user = ?", ID)
    await friday.say("/tournament chinese live")
    await friday.tap("Join", user=zenobia)
    assert len(names_left(club)) >= 8

    await forget(club, zenobia)
    assert names_left(club) == []
    assert "опоздала" not in str(club.sql("SELECT * FROM sheet_entries") + club.sql("SELECT * FROM games"))
    assert "Аня, N.N. №1" in columns(club)
    assert club.sql("SELECT digest FROM erasures") == [(digest(ID),)]
    await club.wait(86_400)
    assert club.sql("SELECT * FROM outbox") == club.sql("PRAGMA foreign_key_check") == []


async def test_their_name_goes_from_the_titles_of_seasons_and_saved_rules(club, friday):
    await finish(await played(friday, "Аня, Зенобия, Зенобия К", "6 -6 0"))
    await claim(friday, friday.users[2], "Зенобия")
    await friday.say("/roster Зенобия = Зина")
    await friday.say("/season Кубок Зины")
    for name in ("Как у Зенобии", "Как у Зины", "Как у Зенобии К"):
        club.sql(
            "INSERT INTO saved_rules VALUES (NULL, ?, ?, 'joker', '{}', 0, ?)",
            friday.group.id,
            name,
            name[::-1],
        )
    evening = await friday.say("/tonight")
    await forget(club, friday.users[2])
    assert "Зенобия:" not in evening.text
    await club.restart()
    assert (await friday.text("/season")).startswith("Кубок N.N. №1")
    assert club.sql("SELECT name FROM saved_rules") == [
        ("Как у N.N. №1",),
        ("Как у N.N. №1 2",),
        ("Как у Зенобии К",),
    ]


async def test_a_leaver_is_rated_under_their_usual_name_which_goes_from_the_result(club, friday):
    anna, boris, zenobia = friday.users
    await friday.say("/roster + Зина")
    await claim(friday, zenobia, "Зина")
    await club.game([anna, zenobia], "/raspisnoy quick max_cards=2 specials=", group=friday.group)
    for _ in range(4):
        await club.move(club.on_turn(friday.users))
    await friday.say("/leave", zenobia)
    await friday.tap("Take over", user=boris)
    await club.play(friday.users)
    result = club.find(anna, "Rematch", friday.group)
    assert "Зина: 14" in result.text
    await forget(club, zenobia)
    assert "N.N. №1" in result.text
    assert not any(name in result.text for name in ("Зина", "Zenobia"))


async def test_a_damaged_sheet_goes_and_its_score_stays_without_them(club, friday):
    sheet = await played(friday, "Аня, Зенобия", "6 -6")
    await fine(sheet, "Аня", "подсказала Зенобии")
    await finish(sheet)
    await claim(friday, friday.users[2], "Зенобия")
    club.sql("UPDATE sheets SET state = 'damaged', cover = substr(cover, 2)")
    await club.restart()
    await forget(club, friday.users[2])
    assert names_left(club) == []
    assert columns(club) == ["Аня, N.N. №1"]
    assert "N.N. №1" in await friday.text("/history")


async def test_only_their_own_message_or_tap_starts_them_afresh(club, friday):
    anna, _, zenobia = friday.users
    in_group, in_private = zenobia.say("/top", friday.group), zenobia.say("/help")
    await forget(club, zenobia)
    zenobia.react(in_private)
    anna.react(in_group)
    await friday.say("/top", reply_to=in_group)
    zenobia.leave(friday.group)
    zenobia.block()
    await club.settle()
    zenobia.unblock()
    await club.wait(DAY)
    assert traces(club) == []
    await club.say(zenobia, "/stats")
    assert club.sql("SELECT name, erasure FROM users WHERE id = ?", ID) == [("Zenobia", None)]


def stop_at(club, sheet):
    """The erasure stands still after that sheet, until the event that is returned is set."""
    sheets, go_on = club.app.features.sheets, asyncio.Event()
    change = sheets.change

    async def held(sheet_id, command):
        changed = await change(sheet_id, command)
        if sheet_id == sheet:
            await go_on.wait()
        return changed

    sheets.change = held
    return go_on


async def confirm(club, user):
    """Returns the answer, without waiting for the erasure."""
    question = await club.say(user, "/forget")
    user.tap(question, question.button("Yes"))
    await club.sandbox.until(lambda: "forgotten" in question.text)
    return question


async def answer_to(club, user, text, chat=None):
    message = user.say(text, chat)
    await club.sandbox.until(lambda: user.sees(chat)[-1] is not message)
    return user.sees(chat)[-1].text


async def test_others_play_on_while_it_is_under_way_and_a_kill_does_not_stop_it(club, friday, tmp_path):
    anna, _, zenobia = friday.users
    await finish(first := await played(friday, "Аня, Зенобия", "6 -6"))
    rematch = first.screen
    await claim(friday, zenobia, "Зенобия")
    await finish(await played(friday, "Боря, Зенобия", "6 -6"))
    go_on = stop_at(club, sheet=2)
    question = await confirm(club, zenobia)
    await club.sandbox.until(lambda: columns(club) == ["Аня, Зенобия", "Боря, N.N. №1"])

    assert "still erasing" in await answer_to(club, zenobia, "/score chinese Zenobia, Tom")
    second_tap = zenobia.tap(question, Forget().pack())
    anna.tap(rematch, rematch.button("Rematch"))
    await club.sandbox.until(lambda: second_tap.answer and len(columns(club)) == 3)
    back_up(club.path, killed := tmp_path / "killed.db")
    go_on.set()
    await club.settle()
    erased = ["Аня, N.N. №1", "Боря, N.N. №1", "Аня, N.N. №1"]
    assert (columns(club), names_left(club)) == (erased, [])

    await club.stop()
    club.take_database(killed)
    await club.start()
    assert (columns(club), names_left(club)) == (erased, [])


async def test_the_messages_of_many_old_sheets_silence_nobody(club, friday):
    anna, boris, _ = friday.users
    group = friday.group
    for _ in range(25):
        await played(friday, "Anna, Tom", "6 -6", "1 -1")
    await club.restart(rate_group=20)

    def naming_her():
        return [message for message in boris.sees(group) if message.from_bot and "Anna" in message.text]

    assert len(naming_her()) > 25
    count = len(boris.sees(group))
    await forget(club, anna)
    for _ in range(4):
        await club.wait(20, step=2)
        asked = boris.say("/help", group)
        await club.wait(1)
        assert boris.sees(group)[-1] is not asked
    assert naming_her()
    await club.restart()
    await club.wait(400, step=10)
    assert naming_her() == []
    assert len(boris.sees(group)) == count + 8
    assert club.sql("SELECT 1 FROM messages WHERE is_outdated") == []
