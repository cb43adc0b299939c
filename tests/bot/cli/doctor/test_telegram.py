"""The doctor's report as a whole, and its lines on the settings and on Telegram."""

import pytest
from aiohttp import web

from bot.cli.doctor import finding
from bot.core.http import free_port, serving
from bot.sandbox import ApiError, FloodWait
from tests.bot.waiting import until


def failed(report):
    return [subject for subject, line in report.items() if line.startswith("FAIL")]


async def test_beside_a_running_bot_it_only_asks_and_the_game_goes_on(club, doctor, tmp_path):
    users = await club.users(2)
    group = await club.game(users, "/raspisnoy quick max_cards=1 specials=")
    files, calls = set(tmp_path.iterdir()), len(club.sandbox.calls)
    report = await doctor()
    assert list(report) == [
        *("Version", "Token", "Groups", "Privacy mode", "Private topics", "Main Mini App"),
        *("Updates", "App", "Database", "Backups", "Fonts", "Owners"),
    ]
    assert failed(report) == []
    assert report["Owners"].startswith("note: None is set, so nobody would hear of a failed backup")
    assert club.sandbox.username in report["Token"]
    assert [call.method for call in club.sandbox.calls[calls:]] == ["getMe", "getWebhookInfo"]
    assert set(tmp_path.iterdir()) == files
    await club.play(users)
    assert club.find(users[0], "Rematch", group)


@pytest.mark.parametrize(
    ("token", "words"), [("", "not set"), ("hunter2", "not a bot token"), ("1:made-up-and-wrong", "rejected")]
)
async def test_without_a_good_token_the_machine_is_still_checked(doctor, token, words):
    report = await doctor(bot_token=token, web_url="")
    assert failed(report) == ["Token"]
    assert words in report["Token"]
    assert "BotFather" in report["Token"]
    assert report["Groups"].startswith("skip")
    assert report["Database"].startswith("ok")
    assert not token or token not in str(report)


@pytest.mark.parametrize(("method", "subject"), [("getMe", "Token"), ("getWebhookInfo", "Updates")])
@pytest.mark.parametrize("outage", ["drop", "500", "502", FloodWait(3)], ids=str)
async def test_an_outage_is_not_blamed_on_the_token(club, doctor, outage, method, subject):
    club.sandbox.fail(outage, method)
    report = await doctor()
    assert failed(report) == [subject]
    assert "Cannot ask Telegram" in report[subject]


async def test_it_does_not_wait_for_a_telegram_that_hangs(club, doctor, monkeypatch):
    monkeypatch.setattr(finding, "PATIENCE_SECONDS", 0.2)
    club.sandbox.fail("hang", "getMe")
    assert "no answer in 0.2 seconds" in (await doctor())["Token"]


async def test_what_it_quotes_has_no_token_and_stays_one_line(club, doctor):
    club.sandbox.fail(ApiError(400, f"No /bot{club.sandbox.token}/getMe\r\x1b[2J here"), "getMe")
    assert "No /bot***/getMe  [2J here" in (await doctor())["Token"]
    report = await doctor(webhook_url=f"example/{club.sandbox.token}")
    assert report["Settings"].startswith("FAIL: Bad setting WEBHOOK_URL='example/***'")


@pytest.mark.parametrize(
    ("switch", "subject", "verdict", "cure"),
    [
        ("disable_groups", "Groups", "FAIL", "/setjoingroups"),
        ("disable_privacy_mode", "Privacy mode", "note", "/setprivacy"),
        ("enable_private_topics", "Private topics", "FAIL", "BotFather"),
    ],
)
async def test_each_of_botfathers_switches_has_its_line(club, doctor, switch, subject, verdict, cure):
    before = await doctor()
    getattr(club.sandbox, switch)()
    after = await doctor()
    assert [each for each in after if after[each] != before[each]] == [subject]
    assert before[subject].startswith("ok")
    assert after[subject].startswith(verdict)
    assert cure in after[subject]


async def test_the_main_mini_app_goes_with_web_url(club, doctor):
    async def verdicts():
        return [(await doctor(**how))["Main Mini App"].partition(":")[0] for how in ({}, {"web_url": ""})]

    assert await verdicts() == ["note", "ok"]
    club.sandbox.set_main_app(club.settings["web_url"])
    assert await verdicts() == ["ok", "note"]


async def test_updates_that_nobody_fetches_are_counted(club, doctor):
    await club.stop()
    club.sandbox.add_user("Anna").say("/start")
    assert (await doctor())["Updates"].startswith("note: By polling. 1 waiting")


async def test_a_webhook_must_be_the_one_in_the_settings(club, doctor):
    url = f"{club.settings['web_url']}/private-path"
    assert (await doctor(webhook_url=url))["Updates"].startswith("FAIL: Telegram has no webhook")
    await club.restart(webhook_url=url, webhook_port=club.settings["web_port"])
    assert failed(await doctor()) == []
    for other in ("", f"{url}-2"):
        line = (await doctor(webhook_url=other))["Updates"]
        assert line.startswith("FAIL: Telegram sends them to a webhook at 127.0.0.1")
        assert "private-path" not in line
    assert club.sandbox.webhook == url


@pytest.mark.parametrize(("minutes_ago", "once_mended"), [(0, "FAIL"), (60, "ok")])
async def test_a_webhooks_last_error_is_a_fault_while_it_is_fresh_or_updates_wait(
    club, doctor, minutes_ago, once_mended
):
    club.clock.time -= minutes_ago * 60
    port = free_port()
    await club.restart(webhook_url=f"http://127.0.0.1:{port}", webhook_port=free_port())
    club.sandbox.add_user("Anna").say("/start")

    async def has_failed():
        return (await club.app.chat.bot.get_webhook_info()).last_error_message

    await until(has_failed)
    assert (await doctor())["Updates"].startswith(
        f'FAIL: The webhook fails. Last error, {minutes_ago} min ago: "Connection refused"'
    )
    async with serving([web.post("/", accept)], "127.0.0.1", port):
        await club.sandbox.until_idle()
    line = (await doctor())["Updates"]
    assert line.startswith(once_mended)
    assert "Connection refused" in line


async def accept(_):
    return web.Response()
