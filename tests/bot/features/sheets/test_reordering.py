"""People sit down in another order."""

from tests.bot.features.sheets.driver import alone, together


async def reorder(table, line):
    await table.tap("More", "seating")
    await table.type(line)


async def test_everyone_keeps_their_score_and_the_deal_goes_round_the_new_way(club):
    table, _ = await together(club, "raspisnoy quick Anna, Boris, Vera, Gleb")
    await table.type("1 0 0 1", "1 0 0 0")  # Gleb dealt
    await table.tap("More", "Fine", "Boris", "−20", "More", "seating", "Anna", "Gleb", "Vera")
    assert "Vera deals" in table.screen.text
    await table.type("2 0 0 1", "2 0 0 0")
    await club.restart()
    record, totals = await table.export()
    assert dict(zip(record["players"], totals, strict=True)) == {
        "Anna": 30,
        "Gleb": -5,
        "Vera": 10,
        "Boris": -25,
    }
    assert [record["players"][deal["dealer"]] for deal in record["deals"]] == ["Gleb", "Vera"]


async def test_undo_puts_everyone_back(club):
    table = await alone(club)
    await table.type("1 0 1", "1 0 0", "2")
    before = await table.export()
    await reorder(table, "Vera Anna Boris")
    await reorder(table, "Bor, Anna, Vera")
    assert (await table.export())[0]["players"] == ["Boris", "Anna", "Vera"]
    await table.tap("Undo", "Undo")
    assert await table.export() == before
    assert "Boris: bid 2" in table.screen.text


async def test_a_name_stays_its_owners_and_an_old_button_ties_the_name_that_it_shows(club):
    table, (anna, boris, _) = await together(club)
    await table.tap("🙋")
    names = table.messages[-1]
    await club.tap(anna, names, "Anna")
    await reorder(table, "Vera, Anna, Boris")
    await club.tap(boris, names, "Boris")
    assert club.sql("SELECT name, user FROM players ORDER BY seat") == [
        ("Vera", None),
        ("Anna", anna.id),
        ("Boris", boris.id),
    ]


async def test_pair_stakes_go_with_their_pair(club):
    table = await alone(club, "chinese pair_stakes=[[0,1,5]] Anna, Boris, Vera")
    await reorder(table, "Vera, Boris, Anna")
    assert (await table.export())[0]["rules"]["pair_stakes"] == [[1, 2, 5]]


async def test_what_could_be_misread_is_refused(club):
    table = await alone(club)
    old = await table.type("1 0 1")
    await reorder(table, "Vera, Anna")
    assert "Boris is missing" in table.screen.text
    await table.type("Vera, Anna, Gleb")
    assert "called “gleb”" in table.screen.text
    await table.type("Vera, Anna, Boris")
    await table.edit(old, "0 0 0")
    assert "seating has changed since" in table.screen.text
