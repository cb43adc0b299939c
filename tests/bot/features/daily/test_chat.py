import asyncio
import json
import re
from urllib.parse import unquote

from bot.features.archive.chat.buttons import OwnReview, replay_button
from bot.features.daily.chat.buttons import Daily, DailyMonth, DailyResult, PlayDaily
from bot.features.hosting.store import figures
from bot.features.tables.chat.buttons import LastDeal, Menu
from locales import words
from tests.bot.club import moves
from tests.bot.core.test_restoring import copy_of, restore
from tests.bot.features.daily.driver import DAY, HOUR, TO_CLOSING, TO_MIDNIGHT, first_legal, last_legal

t = words("en")
FINISH_FIRST = t("error-daily-finish-first")


def texts(user, chat=None):
    return "\n".join(message.text or "" for message in user.sees(chat))


def percent(message):
    return int(re.search(r"(\d+)%", message.text)[1])


async def test_a_day_from_start_to_share_and_the_next_with_a_streak(daily):
    club, (anna,) = daily.club, await daily.users(1)
    await club.tap(anna, await club.say(anna, "/daily raspisnoy"), "Start")
    await club.play([anna])
    result = club.find(anna, "Share")
    earned = percent(result)
    assert "of 4" in result.text
    assert "percentage is the share of results that you beat" in result.text
    assert all(f"🤖 {level}" in result.text for level in ("easy", "normal", "strong"))
    record, _ = await club.export(anna)
    assert len(record["deals"]) == 2

    await club.tap(anna, result, "Share")
    card = anna.sees()[-1]
    assert card.photo
    assert re.search(rf"Raspisnoy poker · 15 Jan\n[🟥🟨🟩]{{2}} {earned}%$", unquote(card.buttons[0].url))
    await club.tap(anna, result, "2")
    deal = club.find(anna, "Best line")
    assert f"bid {record['deals'][1]['bids'][0]}, took" in deal.text
    await club.tap(anna, deal, "Best line")
    assert "Anna" not in anna.sees()[-1].text
    assert anna.sees()[-1].photo

    await club.wait(DAY)
    front = await club.say(anna, "/daily")
    assert "1 day in a row" in front.text
    await club.tap(anna, front, "Start: Chinese")
    await club.play([anna])
    assert "2 days in a row" in club.find(anna, "Share").text
    await club.wait(2 * DAY)
    front = await club.say(anna, "/daily")
    assert "in a row" not in front.text
    await club.tap(anna, front, "Past days")
    assert club.find(anna, f"15 Jan · {earned}%")


async def test_there_is_one_try_which_waits_and_cannot_be_stopped(daily):
    club, (anna,) = daily.club, await daily.users(1)
    person = await club.app.core.accounts.person(anna.id)
    twice = await asyncio.gather(*(daily.features.daily_tries.play(person, "raspisnoy") for _ in range(2)))
    assert twice[0].table.id == twice[1].table.id
    await club.settle()
    assert (await figures.totals(club.app.core.database))["lobbies"] == 0
    assert "cannot be stopped" in (await club.say(anna, "/stop")).text
    seen = len(anna.sees())
    await club.wait(HOUR, step=600)
    assert len(anna.sees()) == seen, "nobody waits, so there is no nudge"
    await club.say(anna, "/leave")
    await daily.restart(after=HOUR)
    await club.tap(anna, await club.say(anna, "/daily"), "Continue")
    assert moves(anna.sees()[-1])
    await club.play([anna])
    await club.send(anna, anna.sees()[-1], PlayDaily(game="raspisnoy").pack())
    assert club.find(anna, "Share") is anna.sees()[-1]
    assert club.sql("SELECT count(*) FROM daily_runs WHERE user") == [(1,)]


async def test_nothing_opens_until_one_has_finished(daily):
    club, (anna, boris) = daily.club, await daily.users(2)
    annas, own = await daily.play(anna), await daily.play(boris, deals=1)
    panel = club.panel(boris)
    for data in (DailyResult(day=1), DailyResult(day=1, deal=1), DailyResult(day=1, do="share")):
        assert await daily.refusal(boris, data) == FINISH_FIRST
    assert await daily.refusal(boris, LastDeal(table=own, number=1, step=0)) == FINISH_FIRST
    assert await daily.refusal(boris, Menu(table=own, do="hint"), panel) == t("error-no-hints")
    seen = len(boris.sees())
    for button in (replay_button(1, t, source="best"), replay_button(annas, t), replay_button(own, t)):
        assert (await club.send(boris, panel, button.data)).text
    for game_id in (annas, own):
        assert await daily.refusal(boris, OwnReview(game_id=game_id)) == t("error-review-not-yours")
    assert len(boris.sees()) == seen
    await club.tap(boris, await club.say(boris, "/daily"), "Month")
    assert t("daily-month-empty") in boris.sees()[-1].text
    for command in ("/export", "/history", "/review", f"/start app-{annas}"):
        await club.say(boris, command)
    assert not any(message.document for message in boris.sees())
    assert "Anna" not in texts(boris)
    assert await daily.features.archive.get(own) is None


async def test_a_result_is_against_everyone_and_names_nobody(daily):
    club, (anna, boris, vera) = daily.club, await daily.users(3)
    for user, choose in ((anna, first_legal), (boris, first_legal), (vera, last_legal)):
        await daily.play(user, choose)
    results = [await daily.features.daily_results.of(1, user.id) for user in (anna, boris, vera)]
    assert results[0].percent == results[1].percent != results[2].percent
    everyone = [*(result.percent for result in results), *results[0].levels.values()]
    assert abs(sum(everyone) - 50 * 6) <= 3
    assert sum(results[0].spread) == results[0].finished == 6
    best = await daily.features.daily_results.best_lines(1, anna.id)
    assert [row.points[0] for row in best.sheet.rows] == [
        deal.scores[0].score.points for deal in results[0].deals
    ]
    await club.tap(vera, club.find(vera, "Share"), "1")
    assert "2 players" in vera.sees()[-1].text
    await club.send(vera, await club.say(vera, "/daily"), DailyMonth(game="raspisnoy").pack())
    assert vera.sees()[-1].text.count("A player") == 2
    assert not re.search("Anna|Boris", texts(vera))


async def test_a_result_waits_for_the_computers_to_play_the_seat(daily):
    club, (anna,) = daily.club, await daily.users(1)
    held = club.app.core.outbox._kinds.pop("daily-levels")
    club.app.core.outbox._kinds["daily-levels"] = held[0], lambda _, report: asyncio.sleep(0, report(False))
    await daily.play(anna)
    assert club.find(anna, "Share") is None
    assert "still playing" in (await club.tap(anna, anna.sees()[-1], "Your result")).text
    assert (await daily.features.daily.month("raspisnoy", anna.id, is_current=True)).rows == []
    club.app.core.outbox._kinds["daily-levels"] = held
    await club.wait(60)
    assert len([message for message in anna.sees() if "place" in (message.text or "")]) == 1


async def test_the_days_deals_count_in_no_ordinary_figure(daily):
    club, (anna,) = daily.club, await daily.users(1)
    commands = ("/stats", "/history", "/tonight", "/records")
    before = [(await club.say(anna, command)).text for command in commands]
    await daily.play(anna)
    assert [(await club.say(anna, command)).text for command in commands] == before
    assert [club.sql(f"SELECT * FROM {table}") for table in ("results", "ratings", "house_rules")] == [[]] * 3


async def test_midnight_leaves_a_quarter_of_an_hour_to_finish(daily):
    club, (anna, boris, vera) = daily.club, await daily.users(3)
    given_up = await daily.play(vera, deals=1)
    await club.wait(TO_MIDNIGHT - 60)
    annas, boriss = await daily.begin(anna), await daily.begin(boris)
    await club.wait(10 * 60)
    await daily.go_on(anna, annas)
    await daily.go_on(boris, boriss, deals=1)
    assert "15 Jan" in club.find(anna, "Share").text
    assert await daily.cards(await daily.begin(anna)) != await daily.cards(annas)
    await club.wait(10 * 60)
    assert "day has closed" in boris.sees()[-1].text
    assert "day has closed" not in texts(vera)
    assert club.panel(boris) is club.panel(vera) is None
    assert await daily.features.archive.get(given_up) is None
    assert (await daily.features.daily_results.of(1, anna.id)).is_final
    assert club.sql("SELECT count(*) FROM daily_answers WHERE day = 1") == [(0,)]


async def test_continue_means_the_same_try_after_midnight_too(daily):
    club, (anna,) = daily.club, await daily.users(1)
    await club.wait(TO_MIDNIGHT - 60)
    await daily.play(anna, deals=1)
    await club.say(anna, "/leave")
    front = await club.say(anna, "/daily")
    await club.wait(120)
    await club.tap(anna, front, "Continue")
    assert "Deal 2 of 2" in anna.sees()[-1].text
    await club.wait(HOUR)
    assert (await club.tap(anna, front, "Continue")).text == t("error-daily-closed")
    assert club.sql("SELECT date FROM daily_days") == [("2027-01-15",)]


async def test_cards_that_were_dealt_after_a_backup_do_not_come_again_with_it(daily):
    club, (anna,) = daily.club, await daily.users(1)
    copy = copy_of(club)
    seen = await daily.cards(await daily.begin(anna, "chinese"))
    await club.stop()
    assert restore(club, copy).exit_code == 0
    await daily.restart(after=60)
    assert set(await daily.cards(await daily.begin(anna, "chinese"))).isdisjoint(seen)


async def test_a_day_that_ended_while_the_bot_was_down_is_not_brought_back_by_a_new_zone(daily):
    (anna,) = await daily.users(1)
    cards = await daily.cards(await daily.play(anna, deals=1))
    await daily.restart(after=TO_CLOSING + 60)
    assert daily.club.panel(anna) is None
    await daily.restart(time_zone="America/New_York")
    assert "16 Jan" in (await daily.club.say(anna, "/daily")).text
    assert await daily.cards(await daily.begin(anna)) != cards


async def test_forgetting_leaves_a_nameless_score_and_no_second_try(daily):
    club, (anna, boris, vera) = daily.club, await daily.users(3)
    group = club.sandbox.add_group("Friday", [anna, boris])
    await club.say(anna, "/daily", group)
    await club.tap(anna, await club.say(anna, "/daily"), "Remind")
    await daily.play(anna, first_legal)
    await daily.play(vera, deals=1)
    await daily.play(boris, last_legal)
    before = await daily.features.daily_results.of(1, boris.id)
    for user in (anna, vera):
        await club.app.core.erasures.begin(user.id)
    await club.settle()
    await club.wait(120)
    assert await daily.features.daily_results.of(1, boris.id) == before
    tables = [name for (name,) in club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = json.dumps([club.sql(f"SELECT * FROM {name}") for name in tables], default=str)
    assert not re.search(rf"Anna|Vera|\b{anna.id}\b|\b{vera.id}\b", stored)
    for user in (anna, vera):
        await club.say(user, "/start")
        assert "used up" in (await club.say(user, "/daily raspisnoy")).text
        assert await daily.refusal(user, PlayDaily(game="raspisnoy")) == t("error-daily-spent")
    await club.wait(DAY)
    assert club.sql("SELECT * FROM daily_runs WHERE forgotten IS NOT NULL") == []
    assert await daily.begin(anna)


async def test_a_group_that_asks_gets_its_members_results_once_the_day_has_closed(daily):
    club, (anna, boris, vera, gleb) = (
        daily.club,
        await daily.users(4, names=["Anna", "<b>Boris", "Vera", "Gleb"]),
    )
    group = club.sandbox.add_group("Friday", [anna, boris, vera], admins=[anna])
    silent = club.sandbox.add_group("Sunday", [anna])
    await club.say(anna, "/daily", silent)
    front = await club.say(anna, "/daily", group)
    assert (await club.tap(boris, front, "Post results")).text == t("error-club-admins-only")
    await club.tap(anna, front, "Post results")
    for user in (boris, vera):
        assert (await club.tap(user, front, "Play")).url.endswith("start=daily")
    for user in (anna, boris, vera, gleb):
        await daily.play(user)
    vera.leave(group)
    assert await daily.refusal(anna, DailyResult(day=1), front) == t("error-stale-button")
    await club.tap(anna, front, "Month")
    await club.wait(TO_MIDNIGHT)
    assert "%" not in texts(anna, group)

    await club.wait(HOUR)
    await daily.restart()
    (posted,) = (message for message in anna.sees(group) if "%" in (message.text or ""))
    result = await daily.features.daily_results.of(1, anna.id)
    assert f"Anna — {result.percent}%" in posted.text
    assert "<b>Boris" in posted.text
    assert not re.search("Vera|Gleb", posted.text)
    assert "%" not in texts(anna, silent)
    await club.tap(boris, posted, "Month")
    await club.tap(boris, anna.sees(group)[-1], "Month")
    assert f"Anna — {result.percent} · 1 day" in anna.sees(group)[-1].text

    seen = len(anna.sees(group))
    await daily.play(gleb)
    await club.wait(DAY)
    assert len(anna.sees(group)) == seen, "no member played"


async def told_group(daily, users):
    group = daily.club.sandbox.add_group("Friday", users, admins=users[:1], supergroup=False)
    for user in users:
        front = await daily.club.say(user, "/daily", group)
    await daily.club.tap(users[0], front, "Post results")
    return group


async def test_a_groups_message_waits_until_telegram_says_who_is_in_it(daily):
    club, (anna, boris) = daily.club, await daily.users(2)
    group = await told_group(daily, [anna, boris])
    await daily.play(anna)
    await daily.play(boris)
    group.upgrade()
    await club.settle()
    club.sandbox.fail("502", "getChatMember", times=3)
    await club.wait(TO_CLOSING)
    await club.wait(60, step=10)
    (posted,) = (message.text for message in anna.sees(group) if "%" in (message.text or ""))
    assert "Anna" in posted
    assert "Boris" in posted


async def test_namesakes_keep_their_numbers_whoever_has_played(daily):
    club, (first, second) = daily.club, await daily.users(2, names=["Anna", "Anna"])
    group = await told_group(daily, [first, second])
    await daily.play(second)
    await club.wait(DAY)
    assert "Anna 2 —" in first.sees(group)[-1].text


async def test_a_reminder_comes_only_to_those_who_asked_and_have_not_played(daily):
    club, (anna, boris, vera) = daily.club, await daily.users(3)

    def reminders():
        return [texts(user).count("still waiting") for user in (anna, boris, vera)]

    for user in (anna, boris):
        await club.send(user, await club.say(user, "/daily"), Daily(do="remind").pack())
    await daily.play(boris)
    await club.wait(10 * HOUR - 1)
    assert reminders() == [0, 0, 0]
    await club.wait(1)
    assert reminders() == [1, 0, 0]
    await club.tap(anna, anna.sees()[-1], "Stop reminding")
    await daily.restart(after=DAY + 8 * HOUR)
    assert reminders() == [0, 0, 0], "not at night"
    await club.wait(16 * HOUR)
    assert reminders() == [0, 1, 0]


async def test_words_that_name_no_game_are_refused(daily):
    (anna,) = await daily.users(1)
    assert "“yesterday”" in (await daily.club.say(anna, "/daily joker yesterday")).text
    assert await daily.refusal(anna, PlayDaily(game="bridge")) == t("error-stale-button")
