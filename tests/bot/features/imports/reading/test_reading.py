"""A club's file gives the same games however it was kept and saved, or a refusal that names the cause."""

import io
from datetime import date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from bot.features.imports.model.reading import found, worksheets
from bot.features.imports.model.reading.found import MOST_BYTES
from bot.features.imports.model.reading.reader import read_file
from bot.features.imports.view import left_out_words
from engine.errors import RuleError
from locales import LANGUAGES, words

TODAY = date(2026, 6, 1)
GAMES = [
    ("2012-03-23", {"Аня": 1250, "Борис": -30}),
    ("2012-03-23", {"Аня": 0, "Борис": 75, "Вера": 210}),
    ("2012-04-06", {"Борис": 90, "Вера": 140}),
]
USUAL = "Дата;Аня;Борис;Вера\n23.03.2012;1250;-30;\n23.03.2012;0;75;210\n06.04.2012;;90;140\n"
SHAPES = {
    "usual": USUAL,
    "title and sums": "Клуб 2012;;;\n;;;\n" + USUAL + "Итого;1250;135;350\nСреднее;625;45;175\n",
    "sums with no label": USUAL + ";1250;135;350\n",
    "an evening's sums": USUAL.replace("06.04", ";1250;45;210\n06.04"),
    "an evening's sums under its date": USUAL.replace("06.04", "23.03.2012;1250;45;210\n06.04"),
    "outdated sums, apart": USUAL + ";;;\n;1250;45;200\n",
    "labelled figures below": "№;Дата;Аня;Борис;Вера\n1;23.03.2012;1250;-30;\n2;23.03.2012;0;75;210\n"
    "3;06.04.2012;;90;140\nПобед;;1;0;2\nМаксимум;;1250;90;210",
    "side by side": "Дата;Аня;Борис;Вера;;№;Дата;Борис;Вера\n23.03.2012;1250;-30;;;3;06.04.2012;90;140\n"
    "23.03.2012;0;75;210",
    "a leaderboard beside": "Дата;Аня;Борис;Вера;;Лидеры;Набрано\n23.03.2012;1250;-30;;;Аня;1250\n"
    "23.03.2012;0;75;210;;Вера;350\n06.04.2012;;90;140;;Борис;135",
    "a running total": "Дата;Аня;Борис;Борис+;Вера\n23.03.2012;1250;-30;-30;\n23.03.2012;0;75;45;210\n"
    "06.04.2012;;90;135;140",
    "a row a player, with gaps": "Дата;Игрок;Очки\n23.03.2012;Аня;1250\n;Борис;-30\n\n;Аня;0\n;Борис;75\n"
    ";Вера;210\n\n06.04.2012;Борис;90\n;Вера;140",
    "a date for the evening": USUAL.replace("23.03.2012;0", ";0"),
    "a date above the evening": "Дата;Аня;Борис;Вера\n23.03.2012\n;1250;-30\n;0;75;210\n06.04.2012\n;;90;140",
    "other headings below": USUAL.replace("06.04.2012;;90;140", "\nДата;Вера;Борис\n06.04.2012;140;90"),
    "a row of remarks": USUAL.replace("06.04", ";болела;отпуск;\n06.04"),
    "the year in the corner": USUAL.replace("Дата", "2012").replace(".2012", ""),
    "absences": USUAL.replace("-30;", "-30;—").replace(";;90", ";не играла;90"),
    "other columns": "№,Date,Аня,Борис,Вера,Total,Winner,Late,Note\n1,2012-03-23,1250,-30,,1220,Аня,TRUE,\n"
    '2,2012-03-23,0,75,210,285,Вера,FALSE,"a, b"\n3,2012-04-06,,90,140,230,Вера,FALSE,7',
    "headings in two rows": ";Аня;;Борис;;Вера;\nДата;Очки;Место;Очки;Место;Очки;Место\n"
    "23.03.2012;1250;1;-30;2;;\n23.03.2012;0;3;75;2;210;1\n06.04.2012;;;90;2;140;1",
    "a column a game": "Клуб\nИгрок\t23.03.2012\t\t06.04.2012\tВсего\nАня\t1250\t0\t\t1250\n"
    "Борис\t-30\t75\t90\t135\nВера\t\t210\t140\t350\nСумма\t1220\t285\t230\t1735",
    "a row a player": "№;Дата;Партия;Игрок;Очки;Место\n1;23.03.2012;1;Аня;1250;1\n2;;;Борис;-30;2\n"
    "3;;2;Аня;0;3\n4;;;Борис;75;2\n5;;;Вера;210;1\n6;06.04.2012;1;Борис;90;2\n7;;;Вера;140;1",
    "a row a player, with the game's name": "Date,Game,No,Player,Score\n"
    + "".join(
        f"{day},Joker,{number},{name},{total}\n"
        for number, (day, totals) in enumerate(GAMES)
        for name, total in totals.items()
    ),
    "lines": "Наши игры\n23 марта 2012 г. Аня 1 250, Борис −30\nАня: 0; Борис: 75; Вера: 210 (у Веры)\n\n"
    "пт, 6.04.12: Борис - 90, Вера - 140.",
    "names beside totals": "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n"
    "2012-03-23,Аня,1250,Борис,-30,,\n2012-03-23,Аня,0,Борис,75,Вера,210\n2012-04-06,Борис,90,Вера,140,,",
}


def read(content, order=None):
    return read_file(content.encode() if isinstance(content, str) else content, TODAY, order)


def games(content, order=None):
    return [(game.day.isoformat(), game.totals) for game in read(content, order).games]


def reasons(content):
    return [left_out_words(each, words("en")) for each in read(content).left_out]


def refusal(content):
    with pytest.raises(RuleError) as raised:
        read(content)
    return raised.value.rule


def workbook(**sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.removeprefix("y"))
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_games(shape):
    assert games(SHAPES[shape]) == GAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("separator", ";,\t|")
def test_any_encoding_and_separator(encoding, separator):
    assert games(USUAL.replace(";", separator).replace("\n", "\r\n").encode(encoding)) == GAMES


@pytest.mark.parametrize(
    "written",
    [
        *("2012-03-23 19:30:00", "2012-03-23T00:00:00Z", "2012/3/23", "23.3.12", "23/03/2012", "3/23/12"),
        *(
            "23-Mar-12",
            "Friday, March 23rd, 2012",
            "23 березня 2012 р.",
            "23 მარტი, 2012",
            "40991",
            "20120323",
        ),
    ],
)
def test_a_date_in_any_spelling(written):
    assert games(USUAL.replace("23.03.2012", written)) == GAMES


@pytest.mark.parametrize("written", ["1 250", "1\u00a0250", "1,250", "1.250", "1250,00", "1,250.0", "+1250"])
def test_a_number_in_any_spelling(written):
    assert games(USUAL.replace("1250", written).replace("-30", "(30)")) == GAMES


def test_three_decimals_on_every_number_are_not_thousands():
    assert games("Date;A;B\n1.2.2012;5.000;40.000") == [("2012-02-01", {"A": 5, "B": 40})]


def test_slashes_are_settled_by_the_other_dates_or_by_the_person():
    table = "Date,A,B\n3/4/2021,1,2\n"
    assert refusal(table) == "import-date-order"
    assert games(table, "mdy")[0][0] == games(table + "3/14/2021,1,2")[0][0] == "2021-03-04"
    assert games(table, "dmy")[0][0] == games(table + "14/3/2021,1,2")[0][0] == "2021-04-03"
    assert refusal(table + "3/14/2021,1,2\n14/3/2021,1,2") == "import-date-order"


def test_every_worksheet_is_read_and_may_give_the_year():
    content = workbook(
        y2012=[["Дата", "Аня", "Борис"], [datetime(2012, 3, 23), 1250.0, -30]],
        y2013=[["Дата", "Борис", "Вера"], ["6 апреля", 90, 140]],
        Totals=[["Year", "Аня", "Борис"], ["first", 1250, 60]],
    )
    assert games(content) == [GAMES[0], ("2013-04-06", GAMES[2][1])]
    assert reasons(content) == ["Totals, row 2: There is no date."]


def test_a_worksheet_that_shows_the_games_again_adds_none():
    head, first, second = ["Дата", "Аня", "Борис"], ["1.2.2012", 100, 200], ["2.2.2012", 50, 60]
    content = workbook(
        Standings=[head, first, ["2.2.2012", 150, 260]],
        All=[head, first, second],
        y2012=[head, second, second],
    )
    assert [totals["Аня"] for _, totals in games(content)] == [100, 50, 50]
    assert reasons(content)[-1] == "2012, row 2: This game is already on the worksheet “All”."


def test_the_small_figures_of_games_that_come_to_nothing_are_totals():
    rows = [f"{day}.2.2012;{60 + day * day};{-60 - day * day - day};{day}" for day in range(1, 6)]
    assert games("\n".join(["Date;A;B;C", *rows]))[0][1] == {"A": 61, "B": -62, "C": 1}
    assert len(games("Date;A;B\n1.2.2012;5;-5\n;-3;3\n;2;-2\n;7;-7")) == 4


def test_a_titles_year_does_not_reach_past_new_year():
    content = "2011\nДата;Аня;Борис\n20.12;1;2\n28.12;3;5\n05.01;6;9"
    assert [day for day, _ in games(content)] == ["2011-12-20", "2011-12-28"]
    assert "no year" in reasons(content)[-1]


def test_a_player_whose_only_total_is_mistyped_takes_the_game_along():
    assert games("Date,A,B,C\n1.2.2012,5,7,1о0\n2.2.2012,5,7-,") == [("2012-02-02", {"A": 5, "B": -7})]


@pytest.mark.parametrize("name", ["Zoë", "Ёж", "ნინო"])
def test_one_unusual_name_does_not_change_the_encoding(name):
    table = "date,game,player,score\n" + "".join(
        f"2011-03-11,{n},Boris,2\n2011-03-11,{n},{name},1\n" for n in range(3)
    )
    assert games(table)[0][1] == {"Boris": 2, name: 1}


def test_two_equal_rows_are_two_games_even_under_one_date():
    assert len(games("Date,A,B\n1.2.2012,5,7\n,5,7\n1.2.2012,5,7")) == 3


def test_columns_that_are_no_players_are_known_by_their_figures():
    rows = [f"{n + 7};{n}.02.2012;{100 + n * n};{50 * n};{n % 2};{100 + n * n + 50 * n}" for n in range(1, 6)]
    content = "\n".join(["Лист;Дата;Аня;Борис;Опоздал;Банк", *rows])
    assert games(content)[0] == ("2012-02-01", {"Аня": 101, "Борис": 50})
    assert [why.split(":")[0] for why in reasons(content)] == ["column A", "column E", "column F"]


def test_what_is_left_out_is_listed_with_its_row_and_reason():
    content = USUAL + "31.04.2012;1;2\n;3;4\n07.04.2012;1о0;5;6\n08.04.2012;2,5;1\n09.04.2012;5\n1.1.2030;1;2"
    assert games(content) == GAMES
    assert reasons(content) == [
        "row 5: “31.04.2012” is not a date.",
        "row 6: There is no date.",
        "row 7: Аня has “1о0”, which is not a whole number of up to 1,000,000.",
        "row 8: Аня has “2,5”, which is not a whole number of up to 1,000,000.",
        "row 9: A game needs at least two totals.",
        "row 10: “1.1.2030” is not between 1950 and today.",
    ]


@pytest.mark.parametrize(
    "line", ["Аня 10, Борис - 20", "джокер Аня 10, Борис 20", "Аня 10, Борис", "Аня 1, аня 2"]
)
def test_a_doubtful_line_is_left_out(line):
    content = f"1.2.2012 Аня 1, Борис 2\n2.2.2012 {line}"
    assert len(games(content)) == len(reasons(content)) == 1


def test_rows_of_players_are_not_guessed_into_games():
    day = "Date,Player,Score\n" + "".join(f"1.2.2012,{name},5\n" for name in "ABAB")
    assert len(games(day)) == 2
    assert games(day + "1.2.2012,C,5") == []


@pytest.mark.parametrize(
    ("content", "rule"),
    [
        ("Аня,Борис\n1,2\n3,4", "import-no-dates"),
        ("1.2.2012,1,2\n2.2.2012,3,4", "import-no-table"),
        ("Дата,Саша,Вера,саша\n1.2.2012,1,2,3", "import-name-twice"),
        ("Date,Player,Score,Points\n1.2.2012,A,1,2\n1.2.2012,B,1,2", "import-which-totals"),
        (b"", "import-not-a-table"),
        (b"PK\x03\x04 broken", "import-not-a-table"),
        (b"\xd0\xcf\x11\xe0", "import-old-excel"),
    ],
)
def test_a_refusal_names_its_cause(content, rule):
    assert refusal(content) == rule


def test_a_file_past_a_limit_is_refused(monkeypatch):
    assert refusal(bytes(MOST_BYTES + 1)) == "import-large"
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(worksheets.MOST_UNPACKED_MEGABYTES + 1 << 20))
    assert refusal(packed.getvalue()) == "import-unpacks-large"
    monkeypatch.setattr(found, "MOST_GAMES", 2)
    assert refusal(USUAL) == "import-many-games"
    monkeypatch.setattr(worksheets, "MOST_CELLS", 5)
    assert refusal(USUAL) == "import-many-rows"


PIECES = [
    *';,\t\n\n"-./() 0ё№²٣',
    "\r",
    "12",
    "2012",
    "Итого",
    "Игрок",
    "Очки",
    "мая",
    "Аня",
    "1.2.2012",
    "\u200b",
]
WORKBOOK = workbook(Games=[["Date", "A", "B"], [date(2012, 1, 2), 1, 2]])


@st.composite
def spoiled(draw):
    is_workbook = draw(st.integers(0, 9)) == 0
    content = WORKBOOK if is_workbook else draw(st.sampled_from(list(SHAPES.values())))
    for _ in range(draw(st.integers(1, 6))):
        at, piece = draw(st.integers(0, len(content))), draw(st.sampled_from(PIECES))
        content = (
            content[:at]
            + (piece.encode() if is_workbook else piece)
            + content[at + draw(st.integers(0, 9)) :]
        )
    return content


@settings(max_examples=400)
@given(spoiled())
def test_a_spoiled_file_gives_sound_games_or_reasons_in_words(content):
    try:
        result = read(content)
    except RuleError as error:
        result = found.Found(left_out=[found.LeftOut(found.Place("", 1), error)])
    for game in result.games:
        assert len(game.totals) >= 2
        assert all(name.strip() and type(total) is int for name, total in game.totals.items())
    for language in LANGUAGES:
        assert not any("{" in left_out_words(each, words(language)) for each in result.left_out)
