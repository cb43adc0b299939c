"""Bidding before looking, online and on a live sheet."""

from random import Random

import pytest

from bot.features.sheets.model.form import Deal, ScheduledDeal
from bot.games.tricks.form import TrickForm
from tests.bot.club import moves, round_robin
from tests.bot.features.sheets.driver import alone, together


def labels(message):
    return " ".join(button.text + (button.data or "") for button in message.buttons)


async def blind_game(club, options=""):
    users = await club.users(3)
    club.stack(round_robin("AH", "KD", "QC", stock="6S"))
    return users, await club.game(users, f"/raspisnoy blind schedule=1,2 {options}")


async def test_a_hand_reaches_its_owner_only_when_they_look_or_bid(club):
    (anna, boris, vera), group = await blind_game(club)
    for user, card in ((anna, "AH"), (boris, "KD"), (vera, "QC")):
        assert card not in labels(club.panel(user))
    assert "Bid blind for ×2" in club.panel(anna).text
    assert not moves(club.panel(vera)), "looking out of turn is no move"
    late = club.panel(vera).button("Look")
    await club.tap(vera, club.panel(vera), late)
    assert "QC" in labels(club.panel(vera))
    assert (await club.tap(anna, club.panel(anna), "Pass")).text.endswith("blind")
    assert "AH" in labels(club.panel(anna))
    assert "pass🙈" in club.panel(boris).text
    await club.tap(boris, club.panel(boris), "Look")
    await club.tap(boris, club.panel(boris), "Pass")
    await club.tap(vera, club.panel(vera), "Pass")
    await club.wait(10, step=1)
    record, replay = await club.export(anna, group)
    assert (record["deals"][0]["blind"], replay.sheet.totals) == ([True, False, False], (2, 5, 5))
    await club.tap(vera, club.panel(vera), late)
    assert club.panel(vera).button("Look"), "a tap from the deal before turns nothing up"


async def test_looking_gives_no_fresh_clock_and_the_clock_bids_for_an_idle_player(club):
    (anna, boris, _), _ = await blind_game(club, "clock=30")
    await club.wait(25)
    await club.tap(anna, club.panel(anna), "Look")
    await club.wait(6, step=1)
    assert moves(club.panel(boris))
    await club.wait(31, step=1)
    assert "KD" in labels(club.panel(boris))
    assert "🙈" not in club.panel(boris).text, "and looks first"


NAMES = ("Аня", "Борис", "Таня")


@pytest.mark.parametrize("mark", ["т", "Т", "*", " blind", " втёмную", " (в тёмную)"])
def test_any_bids_with_any_marks_read_back_as_themselves(mark):
    rng = Random(0)
    spot = ScheduledDeal(0, 1, Deal(), 2, (0, 1, 2), ("bids", "taken"), cards=12, flag="blind")
    for _ in range(30):
        bids, blind = [rng.randint(0, 12) for _ in NAMES], rng.sample(range(3), rng.randint(1, 3))
        said = [
            f"{bid or rng.choice(['0', 'пас '])}{mark * (seat in blind)}" for seat, bid in enumerate(bids)
        ]
        named = [f"{name} {each}" for name, each in zip(NAMES, said, strict=True)]
        lines = [" ".join(said), ", ".join(said), "заказы " + " ".join(said), " ".join(reversed(named))]
        lines += ["".join(said)] if max(bids) < 10 and "пас" not in lines[0] and len(mark) == 1 else []
        for line in lines:
            meant = {"bids": dict(enumerate(bids)), "blind": dict.fromkeys(blind, 1)}
            assert TrickForm().read(line, spot, "bids", NAMES) == meant, line


@pytest.mark.parametrize(
    ("line", "meant"),
    [("тём 1", {"bids": {1: 1}}), ("1 *0", {"bids": {0: 1, 1: 0}, "blind": {1: 1}})],
)
def test_the_start_of_a_name_is_no_mark_and_a_mark_is_on_the_bid_that_it_touches(line, meant):
    spot = ScheduledDeal(0, 1, Deal(), 1, (0, 1), ("bids", "taken"), cards=3, flag="blind")
    assert TrickForm().read(line, spot, "bids", ("Аня", "Тёма")) == meant


async def test_a_sheet_takes_a_blind_bid_by_button_or_by_mark_and_shows_it(club):
    sheet, _ = await together(club, "raspisnoy quick blind Anna, Boris, Vera")
    await sheet.tap("🙈 Boris")
    await sheet.type("1*", "0", "1")
    assert "Anna: bid 1, blind" in sheet.screen.text
    await sheet.type("1* 0 0")
    assert "Only a bid can be blind" in sheet.screen.text
    await sheet.type("1 0 0")
    record, totals = await sheet.export()
    assert (record["deals"][0]["blind"], totals) == ([True, True, False], [20, 10, -10])
    assert "Anna: blind" in sheet.messages[-1].document.data.decode()


async def test_long_names_are_whole_on_the_ticks(club):
    sheet = await alone(club, "raspisnoy blind Александра, Константин, Вера")
    assert [len(row) for row in sheet.screen.keyboard if "🙈" in row[0].text] == [2, 1]


async def test_a_mark_goes_when_the_bid_is_typed_again_without_it(club):
    sheet = await alone(club, "raspisnoy quick blind Anna, Boris, Vera")
    bids = await sheet.type("1* 0 1")
    await sheet.edit(bids, "1 0* 1")
    await sheet.type("1 0 0")
    assert await sheet.totals() == [10, 10, -10]
    await sheet.edit(bids, "1 0 1")
    assert await sheet.totals() == [10, 5, -10]
    await sheet.tap("More", "Correct", "1")
    await sheet.type("1", "0", "1 blind")
    assert await sheet.totals() == [10, 5, -20]


@pytest.mark.parametrize(
    ("rules", "said"), [("", "no blind bids"), ("blind schedule=dark", "plain and no-trump")]
)
async def test_a_mark_where_no_bid_is_blind_is_refused(club, rules, said):
    sheet = await alone(club, f"raspisnoy {rules} Anna, Boris")
    await sheet.type("1* 1")
    assert said in sheet.screen.text
