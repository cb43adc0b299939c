import copy
import csv
import io
import json
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.features.archive.view.grid import grid, to_csv
from bot.games import HOSTED
from engine.errors import RuleError
from locales import words
from tests.hosted import read_record

PLAYED = {
    "kind": "plain",
    "cards": 2,
    "dealer": 2,
    "trump": "H",
    "hands": [["TC", "AH"], ["6D", "TD"], ["7S", "KD"]],
    "bids": [1, 0, 0],
    "plays": ["TC", "6D", "7S:high", "KD", "AH", "TD"],
    "points": [10, 5, 1],
}
GOLD = {"kind": "gold", "cards": 12, "dealer": 0, "taken": [6, 2, 4]}
RECORD = {"format": 1, "game": "raspisnoy", "players": ["Аня", "=1+1", "[b]Vera"], "deals": [PLAYED, GOLD]}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)
BOARDS = [
    {
        "top": ["QH", "QD", "3S"],
        "middle": ["KH", "KD", "9H", "5D", "2C"],
        "bottom": ["AH", "AS", "8H", "7D", "4C"],
    },
    {
        "top": ["3H", "5C", "TS"],
        "middle": ["TC", "8D", "4H", "3C", "6H"],
        "bottom": ["JD", "4S", "JC", "QC", "7H"],
    },
]
CHINESE = {"format": 1, "game": "chinese", "players": ["A", "B"], "deals": [{"dealer": 0, "boards": BOARDS}]}


@pytest.fixture
def replay(tmp_path):
    def run(*contents, flags=("--json",)):
        paths = [tmp_path / f"{index}.json" for index in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(app, ["replay", *map(str, paths), *flags])

    return run


def with_deal(**changes):
    return RECORD | {"deals": [PLAYED | changes]}


def test_each_file_gets_a_line_and_any_refusal_exits_1(replay):
    result = replay(RECORD, with_deal(plays=["TC", "6D", "7S:high", "KD", "AH", "6D"]))
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {
            "deals": [
                {"winners": [2, 0], "taken": [1, 0, 1], "points": [10, 5, 1]},
                {"taken": [6, 2, 4], "points": [120, 40, 80]},
            ],
            "totals": [130, 45, 81],
        },
        {"error": "deal 1, plays[5] = 6D: 6♦ is not in the hand."},
    ]
    assert result.exit_code == 1
    assert replay(RECORD).exit_code == 0


def test_points_that_differ_from_the_recorded_are_reported(replay):
    result = replay(with_deal(points=[10, 5, 2]))
    assert json.loads(result.stdout)["differs"] == [
        {"deal": 1, "recorded": [10, 5, 2], "computed": [10, 5, 1]}
    ]
    assert result.exit_code == 1


def test_an_unfinished_deal_says_who_is_next(replay):
    result = replay(with_deal(bids=[1, 0, None], plays=[], points=None))
    assert json.loads(result.stdout)["next"] == {"seat": 2, "legal": [0, 2]}


@pytest.mark.parametrize("record", [RECORD, CHINESE])
def test_the_sheet_is_printed_and_drawn(replay, tmp_path, record):
    result = replay(record, flags=("--png", str(tmp_path / "sheet.png")))
    assert record["players"][-1] in result.stdout
    assert str(read_record(json.dumps(record).encode()).replay().sheet.totals[0]) in result.stdout
    with Image.open(tmp_path / "sheet.png") as picture:
        assert picture.format == "PNG"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1251"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"TC"', '" 10c "').replace("7S:high", "7s:HIGH").replace('"H"', '"h"').encode(),
    ],
    ids=["BOM", "UTF-16", "Windows-1251", "CRLF", "as typed"],
)
def test_records_are_read_as_people_save_them(content):
    record = read_record(content)
    assert (record.players[0], record.replay().sheet.totals) == ("Аня", (130, 45, 81))


def test_a_whole_number_may_have_a_point():
    floats = json.loads(TEXT, parse_int=float) | {"rules": {"gold_trick": 10.0}, "deals": []}
    assert read_record(json.dumps(floats).encode()).rules.gold_trick == 10


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not JSON"),
        (b'{"format": 1,\n}', "line 2"),
        (b"[]", "JSON object"),
        (b"[" * 100_000, "16 levels deep"),
        (b" " * 2_000_001, "2 MB"),
        (b"9" * 5000, "too big"),
        (RECORD | {"format": 2}, "format 2"),
        (RECORD | {"game": "durak"}, "no game “durak”"),
        (RECORD | {"rules": {"deck": 52}}, "36, 54"),
        (RECORD | {"players": ["Anna"]}, "2 to 6 players, not 1"),
        (RECORD | {"deals": [GOLD, {"kind": "gold"}]}, "deal 2: “cards” is missing"),
        (RECORD | {"deals": [GOLD | {"taken": [6, 2, 3]}]}, "add up to 11; this deal has 12"),
        (with_deal(bids=[1, 0, 1]), "deal 1, bids[2] = 1: The dealer may not bid 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_cause(replay, content, said):
    assert said in json.loads(replay(content).stdout)["error"]


def test_a_missing_file_is_named():
    result = CliRunner().invoke(app, ["replay", "nowhere.json"])
    assert (result.exit_code, "Cannot open nowhere.json" in result.stderr) == (1, True)


def test_what_is_written_reads_back_the_same():
    fine = {"after": 1, "seat": 0, "points": -50, "note": "wrong card"}
    record = read_record(json.dumps(RECORD | {"adjustments": [fine]}).encode())
    assert read_record(record.to_json()) == record
    assert record.replay().sheet.totals == (80, 45, 81)


@pytest.mark.parametrize(("language", "separator"), [("ru", ";"), ("en", ",")])
def test_the_csv_opens_in_excel_and_runs_no_formula(language, separator):
    record = read_record(TEXT.encode())
    content = to_csv(record.replay().sheet, words(language), record.players)
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
    assert rows[0][4].startswith("Аня: ")
    assert not any(cell.startswith("=") for row in rows for cell in row)
    assert [cell for cell in rows[-1][1:] if cell] == ["130", "45", "81"]


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 60)
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["AS", "7S:as"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["top", "deck", "stake"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=400)
@given(st.sampled_from([RECORD, RECORD | {"game": "joker"}, CHINESE]), st.data())
def test_a_spoiled_record_is_scored_or_refused_in_words(original, data):
    record = place = copy.deepcopy(original | {"rules": {}, "adjustments": []})
    while True:
        key = data.draw(st.sampled_from(["deals", *place] if place is record else list(_keys(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = data.draw(JUNK)
    try:
        replayed = read_record(json.dumps(record).encode()).replay()
    except RuleError as error:
        said = [words(language).refusal(error) for language in ("ru", "en")]
    else:
        said = [json.dumps(replayed.report)]
    assert all(said)


def _keys(place):
    with suppress(AttributeError):
        return place.keys()
    return range(len(place))


def test_the_turned_card_and_the_movers_read_back():
    given = with_deal(turned="9h", by=[["person"] * 3, ["clock"] * 3, ["computer"] * 3])
    record = read_record(json.dumps(given).encode())
    assert json.loads(record.to_json())["deals"] == given["deals"]


def test_the_turned_card_alone_names_the_trump():
    deal = {key: value for key, value in PLAYED.items() if key != "trump"} | {"turned": "9H"}
    assert read_record(json.dumps(RECORD | {"deals": [deal]}).encode()).replay().sheet.totals == (10, 5, 1)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (with_deal(turned="9S"), "9♠, does not show that trump"),
        (with_deal(turned="AH"), "A♥ appears twice"),
        (with_deal(by=[["person"]]), "“by”"),
        (with_deal(by=[["dog"], [], []]), "by.0.0"),
    ],
)
def test_a_turned_card_or_movers_that_cannot_be_are_refused(replay, content, said):
    assert said in json.loads(replay(content).stdout)["error"]


HUGE = "9" * 30


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            with_deal(cards=HUGE),
            "deal 1: The record holds a number that is too big: the limit is 1,000,000,000",
        ),
        (with_deal(dealer=f"-{HUGE}"), "too big"),
        (RECORD | {"deals": [GOLD | {"taken": [HUGE, 0, 0]}]}, "too big"),
        (RECORD | {"adjustments": [{"after": 0, "seat": 0, "points": HUGE}]}, "too big"),
        (CHINESE | {"deals": [{"dealer": 0, "points": [HUGE, 0]}]}, "too big"),
        (RECORD | {"format": HUGE}, "too big"),
        (RECORD | {"format": "2"}, "format 2"),
        (with_deal(cards=float("nan")), "holds NaN where a number should be"),
        (b" \r\n", "the file is empty"),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "",
)
def test_a_number_is_checked_in_quotes_too_and_the_next_file_is_read(replay, content, said):
    refused, scored = map(json.loads, replay(content, RECORD).stdout.splitlines())
    assert said in refused["error"]
    assert scored["totals"] == [130, 45, 81]


def test_no_name_or_note_can_break_the_terminal(replay):
    fine = {"after": 1, "seat": 0, "points": -5, "note": "late\ud800"}
    result = replay(
        RECORD | {"players": ["A\ud800", "B\x1b[2J", "Щ" * 9000], "adjustments": [fine]}, flags=()
    )
    assert (result.exit_code, "\x1b" in result.stdout) == (0, False)
    assert result.stdout.count("Щ") < 200


def test_a_sheet_too_long_to_draw_is_refused_and_the_next_is_drawn(replay, tmp_path):
    result = replay(RECORD | {"deals": [GOLD] * 926}, RECORD, flags=("--png", str(tmp_path / "sheet.png")))
    assert "25 pages at most, and this sheet takes 26" in result.stderr
    assert [file.name for file in tmp_path.glob("*.png")] == ["sheet-2.png"]


def test_the_picture_is_not_drawn_over_a_record(replay, tmp_path):
    assert "would overwrite it" in replay(RECORD, flags=("--png", str(tmp_path / "0.json"))).stderr
    assert json.loads((tmp_path / "0.json").read_bytes()) == RECORD


PULKA = {"kind": "plain", "cards": 1, "dealer": 0, "bids": [1, 0, 0], "taken": [1, 0, 0], "ends_pulka": True}
FANTASY = {"dealer": 0, "fantasy": [14, 0], "points": [1, -1], "next_fantasy": [14, 0]}


@pytest.mark.parametrize(
    ("record", "deal"),
    [
        (RECORD, GOLD),
        (RECORD | {"game": "joker"}, PULKA),
        (CHINESE | {"rules": {"fantasy_cap": None}}, FANTASY),
    ],
    ids=["raspisnoy", "joker", "chinese"],
)
def test_the_work_of_a_replay_grows_no_faster_than_its_deals(record, deal):
    def lines_run(deals):
        fines = [{"after": after, "seat": 0, "points": 1} for after in range(deals)]
        content = json.dumps(record | {"deals": [deal] * deals, "adjustments": fines}).encode()
        count, before = 0, sys.gettrace()

        def trace(*_):
            nonlocal count
            count += 1
            return trace

        read = read_record(content)
        sys.settrace(trace)
        try:
            sheet = read.replay().sheet
            grid(sheet, words("en"), read.players)
            HOSTED.screens[read.game.name].sheet_pages(sheet)
        finally:
            sys.settrace(before)
        return count

    lines_run(1)  # texts are loaded
    assert lines_run(400) < 4.1 * lines_run(100)
