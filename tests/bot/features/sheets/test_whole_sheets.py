import csv
import io

import pytest

from tests.bot.features.sheets.driver import BOARDS, alone, together
from tests.hosted import GAMES


@pytest.mark.smoke
async def test_a_raspisnoy_sheet_is_kept_by_two_typed_lines_a_deal(club):
    table = await alone(club, "raspisnoy quick max_cards=2 stake=2 Anna, Boris, Vera")
    assert "Deal 1 of 7" in table.screen.text
    assert "Vera deals" in table.screen.text
    await table.type("1 1 0", "1 0 0", "2, pass, 1", "2;0;0", "Vera 1 boris 1 ANNA -", "001")
    await table.type("1 1 0\n1 1 0", "0 0 2", "1 1 0", "0 0 1", "0 0 2")  # dark, gold, misère, no trump
    record, totals = await table.export()
    kinds = ["plain"] * 3 + ["dark", "gold", "misere", "no_trump"]
    assert [(deal["kind"], deal["dealer"]) for deal in record["deals"]] == list(
        zip(kinds, [2, 0, 1, 2, 0, 1, 2], strict=True)
    )
    assert totals == [10 + 20 + 5 + 10 - 10 + 5, -10 + 5 - 10 + 10 - 10 + 5, 5 - 10 + 10 + 5 + 40 + 2]
    assert table.screen.photo
    assert table.screen.button("Rematch")
    assert "Boris → Vera: 124" in table.screen.text
    assert club.sql("SELECT live, status FROM games") == [(1, "finished")]


@pytest.mark.parametrize("words", ["raspisnoy quick max_cards=2 hook=never", "joker quick hook=never"])
async def test_a_deal_of_four_costs_at_most_eight_taps(club, words):
    table, _ = await together(club, f"{words} Anna, Boris, Vera, Gleb")
    name, preset, *changes = words.split()
    rules = GAMES[name].presets[preset].changed(dict(change.split("=") for change in changes))
    for number, plan in enumerate(rules.schedule(4), start=1):
        assert f"Deal {number} of" in table.screen.text
        assert not any(button.style for button in table.screen.buttons)
        taps = [plan.cards, 0, 0, 0] * (1 if plan.kind in ("gold", "misere") else 2)
        assert (await table.tap(*taps)).text.startswith("✓")
        picture, screen = [message for message in table.messages if message.from_bot]
        assert picture.photo
        assert f"deal {number}" in picture.text.lower()
        assert screen is table.screen
    assert table.screen.button("Rematch")
    record, _ = await table.export()
    for deal in record["deals"]:
        assert deal["taken"][(deal["dealer"] + 1) % 4] == deal["cards"]


async def test_a_corrected_joker_deal_recomputes_the_premia_and_keeps_the_bids_half_entered(club):
    table = await alone(club, "joker nines Anna, Boris")
    await table.type(*["5 3\n5 4"] * 4)
    assert await table.totals() == [4 * 300 + 300, 4 * 40 - 40]
    await table.tap(7, "More", "Correct a deal", "2", "Tricks", 5, 4)  # Boris speaks first in that deal
    assert "Anna: 1500 → 940" in table.screen.text
    assert "Boris: 120 → 170" in table.screen.text
    assert "Deal 5 of 16" in table.screen.text
    assert "bid 7" in table.screen.text
    await table.command("/undo")
    assert await table.totals() == [1500, 120]
    assert "bid 7" in table.screen.text


async def test_a_joker_sheet_is_kept_by_typing_in_a_group(club):
    table, _ = await together(club, "джокер Быстрая Anna, Boris, Vera")
    for _ in range(3):
        await table.type("3 3 2", "333")
        assert table.messages[-1] is table.screen
        assert sum(message.from_bot for message in table.messages) == 2
    assert await table.totals() == [800, 800, 90]


async def test_chinese_boards_are_scored_and_fantasy_adds_a_deal(club):
    table = await alone(club, "chinese Anna, Boris")
    await table.type(f"Boris: {BOARDS[1]}")
    await table.type(BOARDS[1])
    assert "twice" in table.screen.text
    await table.type("Qs Qh 2d\n9d 9h 5s 5c 3h\nAs Ks 8s 7s 4s")
    assert "fantasy: Anna" in table.screen.text
    assert "Boris deals" in table.screen.text
    await table.type("6 −5")
    assert "add up to 0" in table.screen.text
    await table.type("6 −6", "Anna -1 Boris +1")
    record, totals = await table.export()
    assert [(deal["dealer"], deal.get("fantasy")) for deal in record["deals"]] == [
        (1, None),
        (1, [14, 0]),
        (0, None),
    ]
    assert totals == [17 + 6 - 1, -17 - 6 + 1]
    assert table.screen.button("Rematch")


async def test_chinese_points_and_fantasy_are_entered_by_taps(club):
    table = await alone(club, "chinese Anna, Boris")
    await table.tap("✨ Boris", "◀", "−20", "+20")
    assert "fantasy: Boris" in table.screen.text
    await table.tap("+3", "−3", "0", "0")
    assert await table.totals() == [-17, 17]
    await table.tap("Play on")
    assert "Deal 4 of 5" in table.screen.text


async def test_the_csv_opens_in_excel_and_a_formula_stays_text(club):
    table = await alone(club, "расписной быстрая Аня, =1+1, <b>", language="ru")
    await table.tap("Да, это имена")
    await table.type("1 1 0", "1 0 0")
    assert "<b>: …" in table.screen.text
    content = (await table.command("/export")).document.data
    assert content.startswith(b"\xef\xbb\xbf")
    head, deal, totals = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    assert head[4] == "Аня: заказ"
    assert head[7] == "'=1+1: заказ"
    assert deal[4:10] == ["1", "1", "10", "1", "0", "-10"]
    assert totals[6::3] == ["10", "-10", "5"]
