import asyncio
import re
from importlib.resources import files

import pytest
from aiogram.types import BufferedInputFile, ForceReply, ReplyParameters
from aiohttp import ClientSession

from bot.cli.playground import wordings
from bot.sandbox import Sandbox
from bot.sandbox.playground import Playground
from bot.sandbox.wire import Upload
from tests.bot.sandbox.helpers import keyboard, picture


@pytest.fixture
def switches():
    return []


@pytest.fixture
def sandbox():
    return Sandbox(limits=None)


@pytest.fixture(autouse=True)
async def playground(sandbox, switches):
    async def set_language(chat, language):
        if chat == playground.group.id:
            switches.append(language)

    playground = Playground(sandbox, wordings(), "en")
    await sandbox.start()
    async with playground.attached(set_language):
        yield playground
    await sandbox.stop()


@pytest.fixture
async def browser(sandbox):
    async with ClientSession(sandbox.url) as browser:
        yield browser


@pytest.fixture
def scene(playground):
    return {"user": playground.users[0].id, "chat": playground.group.id}


async def state(browser, seen=""):
    return await (await browser.get("/api/state", params={"seen": seen})).json()


async def test_all_but_the_last_user_have_pressed_start(playground, news):
    assert [update.message.from_user.id for update in await news()] == [u.id for u in playground.users[:3]]


async def test_a_later_run_has_the_same_people_and_new_message_ids(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    first = Playground(Sandbox(), wordings(), "en")
    monkeypatch.setattr("time.time", lambda: 1_800_000_060)
    second = Playground(Sandbox(), wordings(), "en")
    assert (first.group.id, first.users[3].id) == (second.group.id, second.users[3].id)
    assert max(first.users[0].say("Hello").id for _ in range(100)) < second.users[0].sees()[0].id


async def test_the_page_and_all_it_loads_are_served(browser):
    page = await (await browser.get("/")).text()
    names = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert {(await browser.get(f"/{name}")).status for name in names} == {200}


async def test_the_page_is_sent_every_word_that_it_names(browser):
    source = "".join(
        file.read_text(encoding="utf-8") for file in files("bot.sandbox").joinpath("page").iterdir()
    )
    named = set(re.findall(r'(?:data-word=|data-label=|\bword\()"(\w+)"', source))
    assert set() < named <= set((await state(browser))["words"])


@pytest.mark.parametrize(
    "headers", [{"Host": "site.invalid"}, {"Origin": "https://site.invalid"}, {"Origin": "null"}]
)
async def test_other_sites_are_refused(browser, playground, scene, headers):
    response = await browser.post("/api/say", json=scene | {"text": "/stop"}, headers=headers)
    assert (response.status, playground.group.messages) == (403, {})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": " "}, "1 to 4096"),
        ({"user": 7}, "no user 7"),
        ({"message": 7}, "no message 7"),
        ({"chat": "x"}, "chat"),
    ],
)
async def test_a_bad_request_is_told_its_cause(browser, scene, fields, cause):
    response = await browser.post("/api/say", json=scene | {"text": "Hello"} | fields)
    assert response.status == 400
    assert cause in (await response.json())["error"]


async def test_the_state_waits_for_a_change(browser, scene):
    waiting = asyncio.create_task(state(browser, (await state(browser))["version"]))
    await state(browser)
    assert not waiting.done()
    await browser.post("/api/say", json=scene | {"text": "<b>Hello"})
    assert [message["text"] for message in (await waiting)["messages"][str(scene["chat"])]] == ["<b>Hello"]


async def test_a_tap_returns_the_bots_answer(bot, browser, scene):
    sent = await bot.send_message(scene["chat"], "Lobby", reply_markup=keyboard(["Join"]))
    offset = (await bot.get_updates())[-1].update_id + 1
    tap = asyncio.ensure_future(
        browser.post("/api/tap", json=scene | {"message": sent.message_id, "text": "Join"})
    )
    [update] = await bot.get_updates(offset=offset, timeout=10)
    await update.callback_query.answer("Seated")
    assert await (await tap).json() == {"text": "Seated", "alert": False, "url": None}


async def test_files_can_be_fetched(bot, browser, scene):
    photo = await bot.send_photo(scene["chat"], picture())
    document = await bot.send_document(scene["chat"], BufferedInputFile(b"<p>", "игра.html"))
    response = await browser.get("/api/file", params=scene | {"message": photo.message_id})
    assert await response.read() == picture().data
    response = await browser.get("/api/file", params=scene | {"message": document.message_id})
    assert (response.content_disposition.type, response.content_disposition.filename) == (
        "attachment",
        "игра.html",
    )


async def test_a_reply_to_a_file_quotes_its_name(browser, playground, scene):
    anna = playground.users[0]
    anna.say("/import", playground.group, anna.say("", playground.group, document=Upload("club.csv", b"1")))
    file, reply = (await state(browser))["messages"][str(scene["chat"])][-2:]
    assert file["gist"] == reply["quote"]["text"] == "club.csv"


async def test_a_selective_question_asks_only_whom_it_answers(bot, browser, playground, scene):
    reply = ReplyParameters(message_id=playground.users[0].say("/score", playground.group).id)
    await bot.send_message(
        scene["chat"], "Who?", reply_parameters=reply, reply_markup=ForceReply(selective=True)
    )
    assert (await state(browser))["messages"][str(scene["chat"])][-1]["asks"] == [scene["user"]]


async def test_the_switch_changes_names_and_languages(browser, scene, switches, news):
    await browser.post("/api/language", json={"language": "ru"})
    await browser.post("/api/say", json=scene | {"text": "/play"})
    sender = (await news())[-1].message.from_user
    assert (sender.first_name, sender.language_code, switches) == ("Аня", "ru", ["ru"])
