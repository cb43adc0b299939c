"""Nothing but a name takes a seat unasked."""

import pytest

from bot.features.sheets.model.typed.score_command import Circle, read_setup
from engine.errors import RuleError
from engine.game import default_rules
from tests.bot.features.sheets.driver import alone, together
from tests.hosted import GAMES


def setup(text, players=()):
    game = GAMES["raspisnoy"]
    return read_setup(game, default_rules(game), text, Circle(players=frozenset(players)))


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Аня 2, Борис", "Аня 2"),
        ("Аня 412, Борис 380", "Аня 412"),
        ("играем до 500 Аня, Борис", "до 500 Аня"),
        ("Аня, Борис, Вера сдаёт", "Вера сдаёт"),
        ("Аня, Борис, Мизер", "Мизер"),
        ("Аня, Борис Без Очков", "Борис Без Очков"),
        ("Аня Борис Вера, Глеб", "Аня Борис Вера"),
        ("аня, борис потом вера", "борис потом вера"),
        ("ნინო, გიორგი არიგებს", "გიორგი არიგებს"),
        ("аня борис на деньги", "на"),
        ("Аня, Борис, Темные", "Темные"),
        ("Аня - Борис", "-"),
        ("Аня-Вера, Борис-Глеб", "Аня-Вера"),
        ("аня борис вера наконец", "наконец"),
        ("ნინო, გიორგი, ახლავე", "ახლავე"),
        ("Аня, Борис, Давай", "Давай"),
        ("Новая Аня Борис", "Новая"),
        ("Я, Аня, Борис", "Я"),
        ("Аня, Борис, Поехали!", "Поехали!"),
    ],
)
def test_a_name_that_may_hold_something_else_is_in_doubt(text, doubt):
    assert setup(text).doubt == doubt


@pytest.mark.parametrize(
    "text",
    [
        "Аня К., Аня С., Борис Петров",
        "аня, борис, дядя ваня",
        "Аня, борис, вера",
        "мама, Аня, Анна-Мария, Марта, Лари",
        "ნინო ბ., ძია გია, Anna",
        "ნინო ბერიძე, ზვიადი",
        "Лысый, Кот, Рыжий",
        "Мар’яна, Ludwig van Beethoven",
    ],
)
def test_ordinary_names_are_not(text):
    assert (setup(text).names, setup(text).doubt) == (tuple(text.split(", ")), None)


def test_a_heading_a_full_stop_and_capitals_are_no_part_of_the_names():
    assert setup("Игроки: Аня К., Борис. СТАВКА 5 РУБ").names == ("Аня К.", "Борис")


def test_the_chats_own_players_raise_no_doubt_unless_two_run_together():
    assert setup("Аня 2, Борис", ["аня 2"]).doubt is None
    assert setup("Аня Борис, Вера", ["аня", "борис"]).doubt == "Аня Борис"


@pytest.mark.parametrize(
    "date",
    [
        "12.03",
        "12.03.2019",
        "2019-03-12",
        "12/3/19",
        "12 марта",
        "12-го березня",
        "March 12",
        "вчера",
        "12 მარტს",
    ],
)
@pytest.mark.parametrize(
    "line", ["{} Аня, Борис", "Аня Борис {}", "{} Аня 412, Борис 380", "{} ставка 5 Аня Борис"]
)
def test_a_date_is_refused_as_one(date, line):
    with pytest.raises(RuleError, match="keeper-date"):
        setup(line.format(date))


async def test_a_yes_seats_them_and_they_are_not_asked_about_again(club):
    table = await alone(club, "raspisnoy quick Anna 2, Boris")
    assert "Are these the players?" in table.screen.text
    assert "“Anna 2” may not be just a name" in table.screen.text
    await club.restart()
    await table.tap("Yes")
    await table.type("1 1", "1 0")
    assert await table.totals() == [10, -10]
    await table.command("/score raspisnoy Boris, Anna 2")
    await table.tap("start")
    assert "Deal 1" in table.screen.text


async def test_other_names_are_typed_in_reply_and_the_rules_stay(club):
    table, _ = await together(club, "raspisnoy 10 for a pass Anna deals, Boris")
    await table.type("Anna, Boris")
    assert all(each in table.screen.text for each in ("A made pass: +10", "Deal 1", "Anna:"))


async def test_the_command_may_be_edited_instead(club):
    (anna,) = await club.users(1)
    command = anna.say("/score joker Anna deals, Boris")
    await club.settle()
    anna.edit(command, "/score joker Anna, Boris")
    await club.settle()
    assert "Deal 1" in anna.sees()[-1].text


async def test_so_may_names_that_were_typed_to_the_first_screen(club):
    table = await alone(club, "joker")
    await table.edit(await table.type("Anna deals, Boris"), "Anna, Boris")
    assert "1. Anna\n2. Boris" in table.screen.text


async def test_names_typed_to_the_first_screen_are_read_as_after_the_command(club):
    table = await alone(club, "joker")
    await table.type("no premia Anna, Boris 2")
    assert "Are these the players?" in table.screen.text
    await table.tap("Back")
    await table.type("Anna, Boris")
    assert all(each in table.screen.text for each in ("Premia: none", "1. Anna", "2. Boris"))
