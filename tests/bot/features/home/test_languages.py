"""Who is spoken to in which language, and what it takes to add one."""

import asyncio
import shutil
import sys
from pathlib import Path

import pytest

from locales import LANGUAGES, words

ROOT = Path(__file__).parents[4]
PARTIAL = """
language = Esperanto
lobby-join = ✋ Sidiĝi
command-play = Malfermi tablon
called-joker = ĵokero
preset-quick = Rapida
keeper-typed-pass = pasas
rank-Q-typed = damo
suit-H = keroj
page-close = { close }
settings-group = { this is a slip
"""
# Run in a process of its own, since the folders are listed once.
PLAY_IN_IT = """
import asyncio
from pathlib import Path

from bot.cli.playground import wordings
from bot.web.topics import page_words
from engine.typed_cards import read_cards
from locales import words
from locales.spelling import card_spelling
from tests.bot.club import Club

async def main():
    club = Club(Path())
    await club.start(default_language="eo")
    try:
        (anna,), (otto,) = await club.users(1, "eo"), await club.users(1, "xx")
        assert dict(club.sandbox.profile.menu(anna, anna.private))["play"] == "Malfermi tablon"
        assert "✓ Esperanto" in [button.text for button in (await club.say(otto, "/settings")).buttons]
        group = club.sandbox.add_group("Friday", [anna])
        assert "This group's language" in (await club.say(anna, "/settings", group)).text
        lobby = await club.say(anna, "/play ĵokero rapida", group)
        assert lobby.button("Sidiĝi") and lobby.button("Add computer") and "Rapida" in lobby.text
        await club.say(anna, "/score raspisnoy Anna, Boris")
        assert "How many tricks" in (await club.say(anna, "pasas pasas")).text
    finally:
        await club.stop()
        await club.sandbox.stop()
    assert read_cards("damo keroj", card_spelling()) == ("QH",)
    assert page_words(words("eo")).keys() == page_words(words("en")).keys()
    assert page_words(words("eo"))["close"] == "Close"
    assert (wordings()["eo"].title, wordings()["eo"].people[0]) == ("Esperanto", "Anna")

asyncio.run(main())
"""


@pytest.mark.slow
async def test_a_folder_with_a_few_texts_is_a_language(tmp_path):
    folder = shutil.copytree(ROOT / "locales", tmp_path / "locales") / "eo"
    folder.mkdir()
    (folder / "some.ftl").write_text(PARTIAL, encoding="utf-8-sig")
    script = tmp_path / "play.py"
    script.write_text(f"import sys\nsys.path.insert(1, {str(ROOT)!r})\n{PLAY_IN_IT}", encoding="utf-8")
    process = await asyncio.create_subprocess_exec(
        sys.executable, script, cwd=tmp_path, stderr=asyncio.subprocess.PIPE
    )
    _, errors = await process.communicate()
    assert (errors.decode(), process.returncode) == ("", 0)


async def test_a_phones_language_is_spoken_and_has_its_menu(club):
    for language in LANGUAGES:
        t, (user,) = words(language), await club.users(1, f"{language}-XX")
        assert user.sees()[-1].button(t("play-alone"))
        group = club.sandbox.add_group("Friday", [user])
        assert (await club.say(user, "/joker", group)).button(t("lobby-join"))
        user.language = language
        assert dict(club.sandbox.profile.menu(user, group))["play"] == t("command-play")


async def test_a_choice_and_a_groups_language_outlast_the_phones(club):
    (anna,) = await club.users(1, "ru")
    group = club.sandbox.add_group("Friday", [anna])
    await club.say(anna, "/help", group)
    await club.tap(anna, anna.sees()[-1], "English")
    anna.language = "uk"
    assert "Settings" in (await club.say(anna, "/settings")).text
    settings = await club.say(anna, "/settings", group)
    assert "Язык этой группы" in settings.text
    await club.tap(anna, settings, "Українська")
    assert "Мова цієї групи" in settings.text


@pytest.mark.parametrize(("phone", "heading"), [("uk", "Налаштування"), ("xx", "Настройки")])
async def test_a_language_whose_folder_is_gone_gives_way(club, phone, heading):
    (anna,) = await club.users(1, phone)
    group = club.sandbox.add_group("Friday", [anna])
    await club.say(anna, "/help", group)
    club.sql("UPDATE users SET chosen_language = 'eo'")
    club.sql("UPDATE chats SET language = 'eo'")
    await club.restart()
    assert heading in (await club.say(anna, "/settings")).text
    assert "Язык этой группы" in (await club.say(anna, "/settings", group)).text
