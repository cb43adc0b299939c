"""Games from the lobby to the podium, played as people play them."""

import pytest


async def finished(club, users, group):
    """Play on to the end, and check that the podium, the record and a fresh scoring of it agree."""
    await club.play(users)
    result = club.find(users[0], "🔁", group)
    assert result.photo
    record, replayed = await club.export(users[0], group)
    assert "differs" not in replayed.report
    for name, total in zip(record["players"], replayed.sheet.totals, strict=True):
        assert f"{name}: {total}".replace("-", "−") in result.text
    return record


async def test_four_friends_play_the_quick_preset_across_a_restart(club):
    users = await club.users(4)
    group = await club.game(users)
    await club.play(users, until=lambda: "Deal 5 of 13" in club.panel(users[0]).text)
    await club.restart(after=3600)
    record = await finished(club, users, group)
    assert [deal["cards"] for deal in record["deals"]] == [1, 2, 3, 4, 5, 4, 3, 2, 1, 5, 5, 5, 5]
    posted = [m for m in users[0].sees(group) if m.from_bot and not m.document]
    assert len(posted) == 3, "the sheet, the table and the result"
    table = posted[1]
    assert table.edits <= 45 + 1, "once a trick, and once after the restart"


async def test_two_play_in_russian_with_every_special_deal(club):
    users = await club.users(2, "ru")
    specials = "specials=dark,gold,misere,no_trump,forehead"
    group = await club.game(users, f"/raspisnoy быстрая max_cards=3 joker_as_card=true {specials}")
    record = await finished(club, users, group)
    assert [deal["kind"] for deal in record["deals"]][5:] == [
        "dark",
        "gold",
        "misere",
        "no_trump",
        "forehead",
    ]
    assert "Игра окончена" in users[1].sees()[-1].text


async def test_ten_play_with_54_cards(club):
    users = await club.users(10)
    group = await club.game(users, "/raspisnoy quick deck=54 max_cards=2 specials=dark")
    assert len((await finished(club, users, group))["players"]) == 10


@pytest.mark.parametrize(
    ("mode", "deals", "pulkas"), [("classic", 24, 4), ("nines", 16, 4), ("quick", 4, 1), ("sixes", 18, 4)]
)
async def test_joker_in_every_mode(club, mode, deals, pulkas):
    users = await club.users(1)
    group = await club.game(users, f"/joker {mode}", computers=1)
    record = await finished(club, users, group)
    assert len(record["deals"]) == deals
    assert sum(deal.get("ends_pulka", False) for deal in record["deals"]) == pulkas


@pytest.mark.parametrize("variant", ["pineapple", "classic", "turbo", "pineapple27", "closed"])
async def test_chinese_poker_in_every_variant(club, variant):
    users = await club.users(2)
    group = await club.game(users, f"/ofc {variant} stake=2")
    record = await finished(club, users, group)
    assert record["rules"]["variant"] == variant
    assert len(record["deals"]) >= 2
    assert len([m for m in users[0].sees(group) if m.photo]) == 4, "boards, showdown, sheet and podium"


@pytest.mark.smoke
async def test_alone_against_computer_players(club):
    (anna,) = await club.users(1)
    lobby = await club.say(anna, "/raspisnoy quick max_cards=2")
    assert lobby.text.count("🤖") == 3
    await club.tap(anna, lobby, "Start")
    table, panel = anna.sees()[-2:]
    assert table.photo
    assert panel is club.panel(anna)
    await finished(club, [anna], anna.private)
