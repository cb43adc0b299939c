"""A file that is sent again: which of its rows are corrections, and which are new games."""

import pytest

from bot.features.imports.model.plan import Choices
from tests.bot.features.imports.driver import add, plan

CHINESE = Choices("chinese")
FIRST = "01.03.2011 Anna 10, Boris -4, Vera -6"
SECOND = "08.03.2011 Anna 20, Boris -5, Vera -15"
CORRECTED = "08.03.2011 Anna 22, Boris -7, Vera -15"
LATER_THAT_EVENING = "08.03.2011 Anna 1, Boris 2, Vera -3"
THIRD = "15.03.2011 Anna 7, Boris 1, Vera -8"


@pytest.fixture
def imported(club, club_chat):
    return lambda *rows, choices=CHINESE: add(club, club_chat.group, "\n".join(rows), choices)


@pytest.fixture
def judged(club, club_chat):
    async def new_and_corrected(*rows, choices=CHINESE):
        planned = await plan(club, club_chat.group, "\n".join(rows), choices)
        assert {each.why.rule for each in planned.left_out} <= {"import-mended"}
        return (
            [rows[game.past.place.row - 1] for game in planned.games],
            [rows[each.place.row - 1] for each in planned.left_out],
        )

    return new_and_corrected


@pytest.mark.parametrize(
    "row",
    [
        CORRECTED,
        "08.03.2011 Anna -20, Boris 5, Vera 15",
        "08.03.2011 Anna 20, Lev -5, Vera -15",
        "08.03.2011 Anna 20, Lev -5, Olga -15",
        "08.03.2011 Anna 20, Boris -5, Vera -15, Lev 0",
        "08.03.2011 Anna 20, Vera -15",
        "08.03.2021 Anna 20, Boris -5, Vera -15",
    ],
)
async def test_a_row_with_new_totals_names_or_date_is_not_a_second_game(imported, judged, row):
    await imported(FIRST, SECOND)
    assert await judged(FIRST, row, THIRD) == ([THIRD], [row])
    assert await judged(FIRST, row, choices=Choices()) == ([], [row])


@pytest.mark.parametrize("row", [CORRECTED, SECOND.replace("08.03", "07.03")])
async def test_a_row_that_was_alone_in_its_import_can_be_corrected(imported, judged, row):
    await imported(FIRST)
    await imported(FIRST, SECOND)
    assert await judged(FIRST, row) == ([], [row])


async def test_the_first_row_can_get_a_later_date(imported, judged):
    await imported(FIRST, SECOND)
    row = FIRST.replace("2011", "2021")
    assert await judged(row, SECOND) == ([], [row])


async def test_the_closest_row_is_the_correction_wherever_it_stands(imported, judged):
    await imported(FIRST, SECOND)
    others = [LATER_THAT_EVENING, "08.03.2011 Lev 20, Olga -5, Misha -15"]
    assert await judged(FIRST, *others, CORRECTED) == (others, [CORRECTED])


async def test_a_renamed_column_does_not_double_its_games(imported, judged):
    await imported(FIRST, SECOND)
    *old, new = (row.replace("Boris", "Bob") for row in (FIRST, SECOND, THIRD))
    assert await judged(*old, new) == ([new], old)


async def test_a_game_whose_date_was_changed_in_the_history_is_still_its_rows(club_chat, imported, judged):
    await imported(FIRST, SECOND)
    await club_chat.say("/history")
    await club_chat.tap("1", "Note, photo, date", "Date")
    await club_chat.reply("9.3.2011")
    assert "9 Mar" in await club_chat.text("/history")
    assert await judged(FIRST, CORRECTED) == ([], [CORRECTED])


async def test_the_game_of_someone_forgotten_can_be_corrected(club, club_chat, imported, judged):
    boris = club_chat.users[1]
    await club_chat.played({boris: 1, "Lev": 0}, live=False)
    await imported(FIRST, SECOND)
    await club.app.core.erasures.begin(boris.id)
    await club.settle()
    assert await judged(FIRST, CORRECTED) == ([], [CORRECTED])


@pytest.mark.parametrize("is_sent_weekly", [False, True])
async def test_a_file_that_begins_in_mid_evening_corrects_nothing_before_it(imported, judged, is_sent_weekly):
    if is_sent_weekly:
        await imported(FIRST)
    await imported(FIRST, SECOND, LATER_THAT_EVENING)
    new = ["08.03.2011 Anna -9, Boris 4, Vera 5", FIRST.replace("2011", "2012")]
    assert await judged(LATER_THAT_EVENING, *new) == (new, [])


async def test_the_first_row_of_a_years_own_file_can_be_corrected(imported, judged):
    await imported(*(row.replace("2011", "2010") for row in (FIRST, THIRD)))
    await imported(SECOND, THIRD)
    assert await judged(CORRECTED, THIRD) == ([], [CORRECTED])


async def test_a_score_that_comes_up_again_is_not_a_corrected_date(imported, judged):
    old = [f"0{day}.03.2011 Anna {day}, Boris -{day}" for day in (1, 2, 3)]
    for row in old:
        await imported(row)
    again = "04.03.2011 Anna 1, Boris -1"
    assert await judged(old[2], again) == ([again], [])
    corrected = "01.03.2011 Anna 9, Boris -9"
    assert await judged(corrected, *old[1:], again) == ([again], [corrected])


async def test_a_file_that_shares_no_row_with_another_corrects_nothing_in_it(imported, judged):
    await imported(FIRST, SECOND)
    assert await judged(LATER_THAT_EVENING) == ([LATER_THAT_EVENING], [])


async def test_a_new_row_does_not_correct_what_was_played_here_or_is_another_game(
    club_chat, imported, judged
):
    await club_chat.played({"Anna": 30, "Boris": 10, "Vera": 0})
    await imported(SECOND)
    await imported(FIRST, THIRD, choices=Choices("raspisnoy"))
    new = [LATER_THAT_EVENING, "15.01.2027 Anna 50, Boris 60, Vera 70"]
    assert await judged(FIRST, THIRD, *new, choices=Choices("raspisnoy")) == (new, [])
    assert await judged(FIRST, THIRD, *new, choices=Choices()) == (new, [])
