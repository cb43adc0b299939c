"""Georgian as people type it: with no capitals, with case endings, and with «და» for "and"."""

import json

import pytest

from tests.bot.club import moves
from tests.bot.features.sheets.driver import SheetDriver, alone

NAMES = ["ნინო", "გიორგი", "თამარი", "დათო"]


async def in_group(club, count=2):
    users = await club.users(count, "ka", NAMES)
    return users[0], club.sandbox.add_group("პარასკევი", users, admins=users[:1])


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("/play ჯოკერი ცხრიანები პულკა 2 ხიშტი 500", {"mode": "nines", "pulkas": 2, "hisht": "500"}),
        ("/joker წყვილებში პრემია მოშლის გარეშე", {"teams": True, "premia": "no_strike"}),
        ("/play წერითი ბრმად ფსონი 0,5 მიზერი -20", {"blind_bids": True, "stake": 0.5, "misere_trick": -20}),
        ("/raspisnoy განრიგი 1-3, ბნელი 3ხ2, ბეზი", {"schedule": "1-3,dark:3x2,no_trump"}),
        ("/play ჩინური ტურბო ფანტაზია კაროლები", {"variant": "turbo", "fantasy": "KK"}),
    ],
)
async def test_games_presets_and_options(club, command, options):
    nino, group = await in_group(club)
    await club.say(nino, f"{command} დრო 2 წუთი", group)
    table = await club.table(group)
    assert table.rules.changed(options) == table.rules
    assert "სვლაზე 120 წმ" in nino.sees(group)[-1].text


@pytest.mark.parametrize(
    "typed",
    [
        "დყ დგ / 9აგ / ტყ 10ჯ",
        "ზედა დყდგ, შუა 9 აგური, ქვედა ტ♠ Tჯ",
        "ყვავის დამა, გულის დამა ზემოთ, აგურის ცხრიანი შუაში, ყვავის ტუზი, ჯვრის 10-იანი ქვემოთ",
    ],
)
async def test_cards_are_placed_by_letters_or_words(club, typed):
    nino, giorgi = users = await club.users(2, "ka", NAMES)
    club.stack(["QS", "QH", "9D", "AS", "TC"])
    group = await club.game(users, "/chinese")
    await club.say(nino, typed)
    await club.tap(nino, club.panel(nino), "✅")
    assert moves(club.panel(giorgi))
    table = await club.table(group)
    assert str(table.game.public_view(table.state).boards[0]) == "QS QH / 9D / AS TC"


async def test_and_is_not_the_queen_of_diamonds(club):
    nino, _ = users = await club.users(2, "ka", NAMES)
    club.stack(["QS", "QH", "QD", "AS", "TC"])
    await club.game(users, "/chinese")
    await club.say(nino, "დყ და დგ / ტყ / 10ჯ")
    assert any("რა კარტია „და“" in message.text for message in nino.sees())


@pytest.mark.parametrize(
    "bids",
    [
        "1 პასი 1 პასი",
        "ნინო 1, თამარი 1, დანარჩენები პასი",
        "ნინომ 1, გიორგიმ 0, თამარმა 1 და დათომ პასი",
        "თქვეს: 1 0 1 0",
    ],
)
async def test_a_deal_of_joker_is_written(club, bids):
    kitchen = await alone(club, "ჯოკერი ნინო, გიორგი, თამარი და დათო", "ka")
    await kitchen.type(bids, "წაიღო ნინომ 1, სხვებმა 0")
    record, totals = await kitchen.export()
    assert (record["players"], record["deals"][0]["bids"]) == (NAMES, [1, 0, 1, 0])
    assert totals == [100, 50, -200, 50]


async def test_a_name_with_an_ending_is_not_taken_for_the_start_of_another(club):
    kitchen = await alone(club, "წერითი ანა, ანასტასია, დატა", "ka")
    await kitchen.type("ანას 1")
    assert any("ვერ გავიგე: „ანას“" in message.text for message in kitchen.messages)
    await kitchen.type("ანამ 1, ანასტასიას 1, დატას 0", "1 0 0")
    assert (await kitchen.export())[0]["deals"][0]["bids"] == [1, 1, 0]


async def test_a_blind_bid_is_marked(club):
    kitchen = await alone(club, "წერითი ბრმად ნინო, დათო, ეკა", "ka")
    await kitchen.type("1ბ 1 პასი ბრმად", "1 0 0")
    assert (await kitchen.export())[0]["deals"][0]["blind"] == [True, False, True]


async def test_boards_and_a_foul_are_scored(club):
    kitchen = await alone(club, "ჩინური ნინო, დათო", "ka")
    await kitchen.type("ნინო დყ დგ 2აგ / 9აგ 9გ 5ყ 5ჯ 3გ / ტყ კყ 8ყ 7ყ 4ყ\nდათო ფოლი")
    assert await kitchen.totals() == [17, -17]  # a scoop, the queens and the flush


async def test_a_name_that_is_also_an_option_is_seated_as_the_refusal_says(club):
    (nino,) = await club.users(1, "ka", NAMES)
    kitchen = SheetDriver(club, nino)
    assert "სახელები მერე დაწერეთ" in (await kitchen.command("/score წერითი ოქრო, ნინო")).text
    await kitchen.command("/score წერითი")
    await kitchen.type("ოქრო, ნინო")
    await kitchen.tap("სახელებია", "დაწყება")
    await kitchen.type("1 1", "1 0")
    assert (await kitchen.export())[0]["players"] == ["ოქრო", "ნინო"]


@pytest.mark.parametrize(
    ("words", "has_final"), [("და ფინალი", True), ("ფინალით", True), ("ფინალის გარეშე", False)]
)
async def test_a_tournaments_terms(club, words, has_final):
    nino, group = await in_group(club)
    await club.say(nino, f"/tournament ჯოკერი {'უფინალოდ' if has_final else 'ფინალი'}", group)
    await club.say(nino, f"/tournament ჯოკერი სწრაფი 5 ტური {words}", group)
    terms = (await club.app.features.tournaments.at(group.id)).terms
    assert (terms.rules.mode, terms.rounds, terms.has_final) == ("quick", 5, has_final)


async def test_guests_need_no_capitals_and_talk_is_still_no_guest(club):
    nino, group = await in_group(club)
    await club.say(nino, "/tournament ჯოკერი ცოცხლად", group)
    for talk in ("ყველას გამარჯობა", "კარგი, ხუთ წუთში დავიწყოთ"):
        answer = await club.say(nino, talk, group, reply_to=club.find(nino, "✋", group))
        assert "მხოლოდ სახელები" in answer.text
    for names in ("ეკა, ლევან ბერიძე და ზურა", "ლიკა", "ნანა კაპანაძე,"):
        await club.say(nino, names, group, reply_to=club.find(nino, "✋", group))
    overview = club.find(nino, "✋", group).text
    assert all(name in overview for name in ("ეკა", "ლევან ბერიძე", "ზურა", "ლიკა", "ნანა კაპანაძე"))
    assert "გამარჯობა" not in overview
    assert "კარგი" not in overview


async def test_a_seasons_dates_take_their_endings(club):
    nino, group = await in_group(club)
    await club.say(nino, "/season ზამთარი 01.12-დან 28.02-მდე ცოცხლად ქულები=4,2,1", group)
    terms = json.loads(club.sql("SELECT terms FROM seasons")[0][0])
    wanted = {"name": "ზამთარი", "first_day": "2026-12-01", "last_day": "2027-02-28", "mode": "live"}
    assert {key: terms[key] for key in wanted} == wanted
