"""/tonight, and the sheets that are filed with a club."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.archive.model.players import FormerPlayer, Player
from bot.features.evenings.model import payments, read_evening
from engine.errors import RuleError
from tests.bot.features.people.driver import DAY
from tests.bot.features.stats.archive import correct, ending


@given(st.lists(st.integers(-40, 40), max_size=20))
def test_the_payments_settle_everyone_and_nobody_passes_money_on(cents):
    balances = {who: Decimal(each) / 100 for who, each in enumerate([*cents, -sum(cents)])}
    paid, got = payments(balances), Counter()
    for debtor, creditor, amount in paid:
        assert balances[debtor] < 0 < min(amount, balances[creditor])
        got.update({debtor: -amount, creditor: amount})
    assert all(got[who] == balance for who, balance in balances.items())
    assert len(paid) <= max(0, sum(map(bool, balances.values())) - 1)


def test_those_who_can_settle_among_themselves_do():
    balances = dict(zip("ABCDEF", map(Decimal, (10, -6, -4, 8, -7, -1)), strict=True))
    assert sorted(payments(balances)) == [("B", "A", 6), ("C", "A", 4), ("E", "D", 7), ("F", "D", 1)]


SMALL_HOURS = datetime(2027, 1, 15, 2, tzinfo=UTC).timestamp()
EVENINGS = {"25.12": date(2026, 12, 25), "Сегодня": date(2027, 1, 14), "вчера": date(2027, 1, 13)}


@pytest.mark.parametrize(("text", "day"), EVENINGS.items())
def test_an_evening_is_asked_for_by_its_date_or_a_word(text, day):
    assert read_evening(text, SMALL_HOURS, "UTC") == day


@given(st.sampled_from([*EVENINGS]), st.text("абвxyz019", min_size=1), st.permutations([0, 1]))
def test_a_stray_word_after_tonight_is_refused(text, stray, order):
    with pytest.raises(RuleError):
        read_evening(" ".join((text, stray)[each] for each in order), SMALL_HOURS, "UTC")


async def test_an_evening_adds_up_every_kind_of_game_and_nets_the_debts(club_chat):
    anna, boris, _ = club_chat.users
    await club_chat.played({anna: 30, boris: 10}, live=False, stake=1)
    await club_chat.played({boris: 25, "Granny": 5}, stake=1)
    await club_chat.played({anna: 3, Player("Robo", level="easy"): 50}, live=False, stake=1)
    await club_chat.played({anna: 10, boris: 0, "Granny": 10, "Tom": 0}, pairs=True, stake=0.5)
    text = await club_chat.text("/tonight")
    assert "Raspisnoy poker · 3 games\n1. Boris: 35" in text
    assert "Joker in pairs · 1 game\n1. Anna: 20" in text
    assert "Who owes whom\nBoris → Anna: 5\nGranny → Anna: 15\nTom → Anna: 5\n" in text
    assert "computer players won or lost is left out" in text
    assert "Robo" not in text


async def test_a_guest_with_a_members_name_pays_apart_until_the_member_ties_it(club_chat):
    anna, boris, _ = club_chat.users
    await club_chat.played({anna: 5, boris: 0}, live=False, stake=1)
    await club_chat.played({"Boris": 5, "Granny": 0}, stake=1)
    assert "Boris → Anna: 5\nGranny → Boris (guest): 5" in await club_chat.text("/tonight")
    await club_chat.say("/roster Boris")
    await club_chat.tap("That's me", user=boris)
    assert "Who owes whom\nGranny → Anna: 5\n" in await club_chat.text("/tonight")


async def test_someone_who_gave_a_seat_up_owes_for_their_own_deals(club_chat):
    anna, boris, vera = club_chat.users
    entry = await club_chat.played({anna: 0, vera: 0}, live=False, stake=1)
    taken = Player("Vera", vera.id, former=(FormerPlayer("Boris", boris.id, 1),))
    sheet = replace(entry.sheet, rows=ending(7, 0).rows + ending(0, 10).rows)
    await correct(club_chat.club, entry, players=(entry.players[0], taken), sheet=sheet)
    assert "Won and lost\nVera: +10\nAnna: −3\nBoris: −7\n" in await club_chat.text("/tonight")


async def test_an_evening_runs_past_midnight_in_the_clubs_zone(club_chat):
    await club_chat.played({"Ann": 2, "Bob": 1}, ago=DAY // 2)
    await club_chat.played({"Ann": 2, "Bob": 1}, ago=4 * 3600)  # at 04:00 UTC
    assert "The evening of 14 Jan 2027\n\nRaspisnoy poker · 2 games" in await club_chat.text("/tonight")
    await club_chat.tap("Time zone", "Moscow")
    assert "Tonight · 15 Jan 2027\n\nRaspisnoy poker · 1 game" in club_chat.last.text
    await club_chat.tap("« 14 Jan")
    assert club_chat.last.text == await club_chat.text("/tonight 14.01")
    assert "not a date" in await club_chat.text("/tonight 31.02")


async def test_a_muted_member_may_file_a_sheet_until_they_leave(club_chat):
    club, (anna, boris, _) = club_chat.club, club_chat.users
    await club_chat.sheet("Tom, Granny", private_to=boris)
    link = (await club_chat.say("/file", anna)).buttons[0].url
    club_chat.group.muted.add(boris)
    boris.open_link(link)
    await club.settle()
    assert boris.sees()[-1].button("File 1")
    boris.leave(club_chat.group)
    boris.open_link(link)
    await club.settle()
    assert "Only the group's members" in boris.sees()[-1].text


async def test_a_private_sheet_is_filed_follows_corrections_and_can_be_taken_out(club_chat):
    club, (_, boris, vera) = club_chat.club, club_chat.users
    await club_chat.say("/roster + Tom")
    await club_chat.say("/roster Tom = Tommy")
    sheet = await club_chat.sheet("Tommy, Granny", private_to=boris)
    link = (await club_chat.say("/file", boris)).buttons[0].url
    (stranger,) = await club.users(1, names=["Zed"])
    for user in (stranger, boris):
        user.open_link(link)
    await club.settle()
    assert "Only the group's members" in stranger.sees()[-1].text
    data = boris.sees()[-1].button("File 1").data
    assert "out of date" in (await club.send(vera, vera.sees()[-1], data)).text
    await club.tap(boris, boris.sees()[-1], "File 1")
    assert "Boris filed a sheet" in club_chat.last.text
    assert "Granny → Tom: 20" in await club_chat.text("/tonight")

    await sheet.tap("More", "Correct", "1")
    await sheet.type("tricks 0 1")
    assert "Tom → Granny: 20" in await club_chat.text("/tonight")
    assert "1. Granny" in await club_chat.text("/top")
    await club_chat.say("/history")
    await club.tap(vera, club_chat.last, club_chat.last.buttons[0])
    assert "Who owes whom" in club_chat.last.text

    assert "Only an admin" in await club_chat.tap("Take it out", user=vera)
    await club_chat.tap("Take it out")
    assert "Granny" not in await club_chat.text("/tonight") + await club_chat.text("/top")


async def test_a_long_evening_opens_on_its_debts_and_shows_them_whole(club_chat):
    for _ in range(2):
        await club_chat.played({f"Guest {letter}": ord(letter) ** 2 for letter in "ABCDEF"}, stake=1)
        await club_chat.played({f"Guest {letter}": ord(letter) ** 2 for letter in "GHIJKL"}, stake=1)
    await club_chat.played(
        dict(zip(("Ann", "Bob", "Cid", "Dan"), (9, 0, 9, 0), strict=True)), pairs=True, stake=1
    )
    evening = await club_chat.say("/tonight")
    owing = [line.partition(":")[0] for line in evening.text.splitlines() if ": −" in line]
    assert len(owing) == 5 + 5 + 2, "all but the winners"
    assert all(f"{name} → " in evening.text for name in owing)
    await club_chat.club.tap(club_chat.users[0], evening, "◀")
    assert "Joker in pairs" in evening.text
