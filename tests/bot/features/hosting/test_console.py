"""The console, announcements, reports and alerts."""

import logging
import sqlite3

import pytest
from playwright.async_api import expect

from bot.features.hosting.commands import alerts
from bot.features.hosting.commands.reports import MOST_A_DAY, MOST_PASSED_ON, MOST_REPORTED
from bot.features.hosting.view import Day
from tests.bot.core.test_restoring import copy_of, forget, restore
from tests.bot.web.phones import axe_findings


def heard(user, words):
    return [message for message in user.sees() if message.from_bot and words in message.text]


async def test_only_an_owner_in_private_has_the_console(club, owned):
    anna, boris, _ = users = await owned(club)
    group = await club.game(users)
    front = await club.say(anna, "/admin")
    assert front.photo
    assert "Tables: 1" in front.text
    unknown = await club.say(boris, "/nonsense")
    for text in ("/admin", f"/ban {anna.id}", "/announce hi"):
        assert (await club.say(boris, text)).text == unknown.text
        assert not (await club.say(anna, text, group)).from_bot
    stale = (await club.send(boris, unknown, "nonsense")).text
    for data in (*(key.data for key in front.buttons), f"admin-who|{group.id}|ban", "admin-lift|1"):
        assert (await club.send(boris, unknown, data)).text == stale
    for page, words in (("Playing now", "Friday"), ("People", "Boris"), ("Groups", str(group.id))):
        await club.tap(anna, club.find(anna, "Playing now"), page)
        assert words in anna.sees()[-1].text
        await club.tap(anna, anna.sees()[-1], "Back")


async def test_only_owners_have_it_in_their_menu(club, owned):
    def menu(user):
        return club.sandbox.profile.menu(user, user.private)

    anna, boris = await owned(club, 2)
    assert "admin" in menu(anna)
    assert len(menu(anna)) <= 10
    assert "admin" not in menu(boris)
    await club.restart(owner_ids=[boris.id])
    assert "admin" in menu(boris)
    assert "admin" not in menu(anna)


async def test_a_day_counts_each_person_and_group_once(club):
    users = await club.users(2)
    group = club.sandbox.add_group("Friday", members=users)
    for _ in range(3):
        await club.game(users, "/chinese", group=group)
        await club.app.features.tables.call_off((await club.table(group)).id)
    now = club.clock.now()
    club.sql("UPDATE games SET status = 'finished', ended_at = ? - 86400 * (id = 1)", now)
    *_, before, yesterday, today = (await club.app.chat.given["console"].overview()).days
    assert (before, yesterday, today) == (
        Day(before.date),
        Day(yesterday.date, 2, 1, 1),
        Day(today.date, 2, 1, 2),
    )


async def test_an_announcement_reaches_each_once_across_a_double_tap_and_a_restart(club, owned):
    anna, *others = await owned(club, 6)
    await club.restart(rate_global=2)
    await club.wait(5, step=1)
    preview = await club.say(anna, "/announce <b>Friday</b> & on")
    key = preview.button("people: 6")
    anna.tap(preview, key)
    await club.tap(anna, preview, key)
    await club.wait(2, step=1)
    assert 0 < sum(len(heard(user, "📣")) for user in others) < 5
    await club.restart()
    await club.wait(10, step=1)
    assert [[each.text for each in heard(user, "📣")] for user in others] == [["📣 <b>Friday</b> & on"]] * 5
    assert len(heard(anna, "has been sent. Delivered: 6")) == 1


async def test_an_announcement_yields_to_an_answer_and_can_be_stopped(club, owned):
    anna, *others = await owned(club, 6)
    await club.tap(anna, await club.say(anna, "/admin"), "Announce")
    preview = await club.say(anna, "Friday", reply_to=anna.sees()[-1])
    await club.restart(rate_global=1)
    await club.tap(anna, preview, "people")
    await club.wait(2, step=1)
    reached = sum(len(heard(user, "📣")) for user in others)
    await club.say(others[-1], "/help")
    await club.wait(1)
    assert others[-1].sees()[-1].buttons
    await club.tap(anna, preview, "Stop")
    await club.wait(10, step=1)
    assert sum(len(heard(user, "📣")) for user in others) == reached < 5


async def test_a_restore_does_not_send_an_announcement_again(club, owned):
    anna, *others = await owned(club, 6)
    await club.restart(rate_global=2)
    await club.wait(5, step=1)
    await club.tap(anna, await club.say(anna, "/announce Friday"), "people")
    assert club.sql("SELECT state FROM broadcasts") == [("sending",)]
    copy = copy_of(club)
    await club.wait(10, step=1)
    await club.stop()
    assert restore(club, copy).exit_code == 0  # beside the alerts' folder
    await club.start()
    await club.wait(10, step=1)
    assert [len(heard(user, "📣")) for user in others] == [1] * 5
    assert club.sql("SELECT state FROM broadcasts") == [("stopped",)]


async def test_being_forgotten_again_and_again_floods_no_owner(club, owned):
    anna, boris = await owned(club, 2)
    for _ in range(MOST_PASSED_ON // MOST_A_DAY + 1):
        for number in range(MOST_A_DAY):
            await club.say(boris, f"/report spam {number}")
        await forget(club, boris)
    assert club.sql("SELECT * FROM reports") == []
    assert len(heard(anna, "spam")) == MOST_PASSED_ON
    await club.wait(3601)
    await club.say(boris, "/report it hangs")
    assert heard(anna, "it hangs")


async def test_the_apps_menu_leads_to_a_report_on_its_game(app_club, phones, owned):
    club = app_club
    _, boris = users = await owned(club, 2)
    table = await club.table(await club.game(users, "/chinese"))
    page = await phones.open(boris, is_native=True, is_hasty=True)
    await page.get_by_role("button", name="Menu").tap()
    await expect(key := page.get_by_role("button", name="Report a problem")).to_be_in_viewport()
    assert await axe_findings(page) == []
    await key.tap()
    await page.wait_for_function("() => posted.web_app_close")
    boris.open_link("https://t.me" + await page.evaluate("JSON.parse(posted.web_app_open_tg_link).path_full"))
    await club.settle()
    assert heard(boris, f"№{table.id}")


async def test_a_report_names_its_game_stays_text_and_is_limited(club, owned):
    anna, boris = users = await owned(club, 2)
    table = await club.table(await club.game(users, "/chinese"))
    await club.tap(boris, panel := club.panel(boris), "☰")
    await club.tap(boris, panel, "Report a problem")
    await club.say(boris, "<i>it</i> hangs", reply_to=boris.sees()[-1])
    (report,) = heard(anna, "<i>it</i> hangs")
    assert f"Game {table.id}" in report.text
    assert "too long" in (await club.say(boris, f"/report {'x' * (MOST_REPORTED + 1)}")).text
    for number in range(MOST_A_DAY):
        answer = await club.say(boris, f"/report again {number}")
    assert "a day" in answer.text
    assert len(heard(anna, "A problem")) == MOST_A_DAY
    anna.open_link((await club.say(anna, "/help")).button("Report a problem").url)
    await club.settle()
    assert heard(anna, "What went wrong")


async def test_with_no_owner_no_report_is_offered(club):
    anna, _ = users = await club.users(2)
    await club.game(users, "/chinese")
    await club.tap(anna, club.panel(anna), "☰")
    await club.say(anna, "/help")
    assert club.find(anna, "Report") is None
    assert "no owner" in (await club.say(anna, "/report it hangs")).text


async def test_a_failed_backup_is_told_once_a_day_across_restarts(club, owned, errors_logged, monkeypatch):
    def fail(*_):
        raise OSError("no <room>")

    monkeypatch.setattr("bot.core.backup_folder.BackupFolder.make_daily", fail)
    (anna,) = await owned(club, 1)
    await club.wait(1300, step=650)
    await club.restart()
    assert len(heard(anna, "no <room>")) == 1
    await club.restart(after=86_400)
    assert len(heard(anna, "no <room>")) == 2
    errors_logged.clear()


async def test_a_full_disk_is_told_without_the_database(club, owned, errors_logged, monkeypatch):
    def refuse(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    (anna,) = await owned(club, 1)
    monkeypatch.setattr(alerts, "free_megabytes", lambda _: 7)
    await club.wait(10)
    assert len(heard(anna, "nearly full")) == 1
    monkeypatch.setattr(club.app.core.database, "transaction", refuse)
    await club.wait(40, step=10)
    monkeypatch.undo()
    assert len(heard(anna, "cannot write")) == 1
    errors_logged.clear()


async def test_damage_and_errors_are_told_without_their_text(club, owned, errors_logged, monkeypatch):
    monkeypatch.setattr(alerts, "free_megabytes", lambda _: 7)  # one trouble does not hide another
    anna, _ = users = await owned(club, 2)
    await club.game(users, "/chinese")
    await club.stop()
    club.sql("UPDATE tables SET snapshot = '{'")
    await club.start()
    await club.say(anna, "/table")
    assert len(heard(anna, "is damaged")) == 1
    for _ in range(alerts.MANY_ERRORS):
        with pytest.raises(KeyError) as caught:
            raise KeyError("AS KH")
        logging.getLogger("bot.test").error("Held %s", "AS KH", exc_info=caught.value)
    await club.wait(30, step=10)
    await club.tap(anna, await club.say(anna, "/admin"), "Errors")
    assert len(heard(anna, "Errors keep coming")) == 1
    assert "×5\nKeyError" in anna.sees()[-1].text
    assert not heard(anna, "AS KH")
    errors_logged.clear()
