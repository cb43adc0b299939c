"""Joker, two against two."""

import pytest

from bot.features.archive.store import games, ratings
from bot.features.archive.store.rating import rate
from engine.errors import RuleError
from engine.joker import JOKER
from tests.bot.features.sheets.drafts import rules_and_names
from tests.bot.features.sheets.driver import together


def sides(lobby):
    return [line.removesuffix(" 👑") for line in lobby.text.splitlines() if line[:1] in ("🔵", "🟠")]


async def test_players_choose_sides_and_partners_sit_opposite(club):
    anna, boris, vera, gleb = users = await club.users(4)
    group = club.sandbox.add_group("Friday", members=users)
    _, lobby = await club.lobby([anna, boris, vera], "/joker pairs", group)
    assert sides(lobby) == ["🔵 Anna", "🔵 Vera", "🟠 Boris"]
    assert "needs all four" in (await club.tap(anna, lobby, "Draw")).text
    await club.tap(boris, lobby, "Blue")
    await club.tap(gleb, lobby, "Blue")  # and sits down by it
    assert "Two have chosen" in (await club.tap(vera, lobby, "Blue")).text
    assert sides(lobby) == ["🔵 Boris", "🔵 Gleb", "🟠 Anna", "🟠 Vera"]
    await club.tap(anna, lobby, "Start")
    assert (await club.export(anna, group))[0]["players"] == ["Boris", "Anna", "Gleb", "Vera"]


async def test_the_buttons_for_pairs_and_for_a_length_go_together(club):
    (anna,) = await club.users(1)
    group, lobby = await club.lobby([anna], "/joker")
    await club.tap(anna, lobby, "Rules")
    editor = club.find(anna, "✓ Classic", group)

    async def ticks_after(label):
        await club.tap(anna, editor, label)
        return [button.text[2:] for button in editor.buttons if button.text.startswith("✓")]

    assert await ticks_after("Quick") == ["Quick"]
    assert await ticks_after("Pairs") == ["Quick", "Pairs"]
    assert await ticks_after("Nines") == ["Nines", "Pairs"]
    assert await ticks_after("Pairs") == ["Nines"]
    await club.tap(anna, editor, "Pairs")
    assert lobby.text.splitlines()[0] == "🃏 Joker · Nines · Pairs"


async def test_the_draw_can_pair_anyone_with_anyone(club):
    users = await club.users(4)
    _, lobby = await club.lobby(users, "/joker pairs")
    drawn = set()
    for _ in range(12):
        await club.tap(users[1], lobby, "Draw")
        names = [line[2:] for line in sides(lobby)]
        drawn.add(names[names.index("Anna") ^ 1])
    assert drawn == {"Boris", "Vera", "Gleb"}


async def test_a_game_in_pairs_is_won_owed_and_rated_by_sides(club):
    anna, *_ = users = await club.users(4)
    group = await club.game(users, "/joker quick pairs stake=1")
    await club.play(users)
    result = club.find(anna, "Rematch", group).text
    _, replay = await club.export(anna, group)
    ours, theirs = replay.report["team_totals"]
    assert f"🔵Anna + Vera: {ours}".replace("-", "−") in result
    assert result.count(f": {abs(ours - theirs) // 2}\n") == result.count("→") == 2
    rated = club.sql("SELECT game, change FROM ratings ORDER BY user")
    change = rated[0][1]
    assert rated == [("joker-pairs", each) for each in (change, -change, change, -change)]
    assert (change > 0) == (ours > theirs)
    card = await club.say(anna, "/stats", group)
    assert "Joker in pairs" in card.text
    assert "Joker in pairs" in (await club.say(anna, "/top", group)).text


async def test_a_partner_who_is_left_alone_is_rated_as_a_whole_side(club):
    database = club.app.core.database
    async with database.transaction() as transaction:
        game = await games.create(transaction, -1, 0, "joker", live=False, now=0)
        await rate(transaction, game, "joker-pairs", {1: 1, 2: 2, 3: 5, 4: 2}, sides=[[1, 3], [2, 4]])
    changes = {each.user: each.rating.change for each in await ratings.after_game(database, game)}
    assert changes[1] == -changes[3] > 0 == changes[2] == changes[4]


@pytest.mark.parametrize(
    "text",
    [
        "пары Аня, Борис, Вера, Глеб",
        "Аня+Вера, Борис+Глеб",
        "Аня + Вера Борис + Глеб",
        "Аня и Вера против Борис и Глеб",
        "Аня, Вера против Борис, Глеб",
        "пары Аня и Вера, Борис и Глеб",
        "пара на пару Аня Борис Вера Глеб",
        "классика пары: Аня, Борис, Вера, Глеб",
    ],
)
def test_a_sheet_in_pairs_is_opened_in_any_usual_way(text):
    assert rules_and_names(JOKER, JOKER.presets["classic"], text) == (
        JOKER.presets["pairs"],
        ("Аня", "Борис", "Вера", "Глеб"),
    )


def test_an_ampersand_that_makes_no_pairs_is_part_of_a_name():
    assert rules_and_names(JOKER, JOKER.presets["classic"], "Tom&Jerry, Борис, Вера")[1][0] == "Tom&Jerry"


@pytest.mark.parametrize("text", ["Аня+Вера, Борис, Глеб", "Аня+Вера+Борис, Глеб", "Аня+Вера"])
def test_uneven_pairs_are_refused(text):
    with pytest.raises(RuleError, match="keeper-pairs"):
        rules_and_names(JOKER, JOKER.presets["classic"], text)


async def test_the_card_names_the_best_partner_and_the_leaderboard_lists_pairs(club):
    sheet, (anna, *_) = await together(club, "joker Anna+Vera, Boris+Gleb")
    sheet.chat.deny_photos()  # so that the pictures come as words
    for pairs in ("", "Anna+Boris, Vera+Gleb", "Gleb+Boris, Vera+Anna"):
        if pairs:
            await sheet.command(f"/score joker {pairs}")
        await sheet.tap("🙋")
        await club.tap(anna, sheet.messages[-1], "Anna")
        await sheet.type("all 0", "Boris 1 others 0")
        await sheet.tap("More", "Finish", "Yes")
    assert "Vera · won 2 of 2 Best partner" in (await sheet.command("/stats")).text
    leaders = (await sheet.command("/top joker pairs")).text
    assert ("1. Anna + Vera" in leaders, leaders.count(" + ")) == (True, 4)
    assert "Anna +" not in (await sheet.command("/top joker")).text


async def test_a_host_takes_an_absent_person_off_the_table(club):
    anna, boris, vera = users = await club.users(3)
    group, lobby = await club.lobby(users, "/joker")
    assert "Only whoever opened" in (await club.tap(boris, lobby, "Remove…")).text
    await club.tap(anna, lobby, "Remove…")
    page = anna.sees(group)[-1]
    of_boris, of_vera = page.button("Boris"), page.button("Vera")
    assert "Only whoever opened" in (await club.tap(boris, page, of_vera)).text
    await club.tap(anna, page, of_boris)
    assert "freed your seat" in boris.sees()[-1].text
    await club.tap(anna, page, of_boris)  # Vera has his number now
    assert (await club.table(group)).players == [anna.id, vera.id]
