"""A K Q J in a language that has letters of its own for cards."""

import re

import pytest

from engine.errors import MalformedError
from locales import LANGUAGES, words
from locales.spelling import require_clear_ranks
from tests.bot.club import moves, round_robin

RU = words("ru")
SWITCH = "A K Q J"
BOARD = "{ace}п {ace}ч 2т / 9т 9ч 9п 5т 3ч / Кп Кч Кб Кт 4п"


async def choose_latin(club, user, chat=None):
    settings = await club.say(user, "/settings", chat)
    await club.tap(user, settings, f"⬜ {SWITCH}")
    assert settings.button(f"✅ {SWITCH}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_can_have_them_and_keeps_its_words(language):
    own, latin = words(language), words(language).with_ranks(latin=True)
    assert [latin.rank(rank + "S") for rank in "AKQJT"] == ["A", "K", "Q", "J", "10"]
    assert latin("page-rank-A") == "A"
    assert latin("game-joker") == own("game-joker")
    assert latin.with_ranks(latin=False) is own
    assert (repr(latin) != repr(own)) == own.has_own_ranks  # pictures are told apart by it


@pytest.mark.parametrize("language", ["ru", "uk"])
def test_no_text_has_a_card_in_the_other_letters(language):
    own, latin = words(language), words(language).with_ranks(latin=True)
    keys = ("place-or-type", "keeper-or-boards", "error-three-rows", "error-which-row", "error-unclear-card")
    for key in keys:
        said = [re.findall(r"\b[ТКДВ][пчбт♦]", t(key, card="", text="")) for t in (own, latin)]
        assert [bool(cards) for cards in said] == [True, False], key


@pytest.mark.parametrize("text", ["Тп", "т♠️", "Т ♠", "ДпТч/9б", "низ: Т пик", "пик Т", "Аня 9т Тт"])
def test_the_letter_that_may_be_an_ace_or_a_ten_is_noticed(text):
    with pytest.raises(MalformedError, match="ace-or-ten"):
        require_clear_ranks(text)


@pytest.mark.parametrize("text", ["Ts Aп 10ч", "9т Дт/2т", "9 т 8 т", "туз пик, десятка треф", "Таня тут Кп"])
def test_clubs_words_and_names_with_that_letter_are_left_alone(text):
    require_clear_ranks(text)


async def test_the_choice_is_one_players_and_the_group_makes_its_own(club):
    anna, boris = users = await club.users(2, "ru")
    club.stack(round_robin("AS QH", "AD JH", stock="7C"))
    group = await club.game(users, "/raspisnoy schedule=2 joker=none hook=never")
    await choose_latin(club, anna)
    await club.move(anna)
    await club.move(boris)
    assert {button.text.strip("• ")[0] for button in moves(club.panel(anna))} == {"A", "Q"}
    assert "Т♦" in "".join(button.text for button in club.panel(boris).buttons)
    assert RU in (await club.table_screen(group)).picture.arguments
    await choose_latin(club, boris, group)
    assert RU.with_ranks(latin=True) in (await club.table_screen(group)).picture.arguments


async def test_a_language_with_no_other_letters_has_no_such_switch(club):
    [anna] = await club.users(1)
    settings = await club.say(anna, "/settings")
    assert not any(SWITCH in button.text for button in settings.buttons)


async def test_the_app_has_them_too(app_club, pages):
    anna, _ = users = await app_club.users(2, "ru")
    await choose_latin(app_club, anna)
    await app_club.game(users)
    letters = [(await pages.open(user)).latest("welcome")["words"]["rank-A"] for user in users]
    assert letters == ["A", "Т"]


async def test_a_placement_with_the_doubtful_letter_is_asked_about(club):
    anna, _ = users = await club.users(2, "ru")
    await choose_latin(club, anna)
    club.stack(["AS", "TS", "QH", "9D", "2C"])
    await club.game(users, "/chinese")
    assert (await club.say(anna, "/ / Тп")).text == RU("error-ace-or-ten")
    placed = (await club.say(anna, "/ / Aп 10п")).text
    assert "[A♤] [10♤]" in placed


async def test_a_board_with_the_doubtful_letter_is_not_written_on_a_sheet(club):
    [anna] = await club.users(1, "ru")
    await choose_latin(club, anna)
    await club.say(anna, "/score chinese Аня, Боря")
    await club.say(anna, BOARD.format(ace="Т"))
    assert any(RU("error-ace-or-ten") in message.text for message in anna.sees())
    await club.say(anna, BOARD.format(ace="A"))
    sheet = await club.app.features.sheets.last_used_at(anna.id, None)
    assert [sorted(board.split()[:2]) for board in sheet.paper.current.deal["boards"].values()] == [
        ["AH", "AS"]
    ]
