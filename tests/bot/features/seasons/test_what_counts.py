"""Leavers and stopped games, in a season and in an evening."""

from bot.features.archive.model.players import FormerPlayer, Player


async def test_a_leaver_comes_last_without_the_computers_win_and_the_others_close_up(club_chat):
    anna, boris, vera = club_chat.users
    await club_chat.say("/season points 4,2,1 least 1")
    left = Player("Robo", level="easy", came_late=True, former=(FormerPlayer("Boris", boris.id, 0),))
    covered = Player("Vera", vera.id, forfeit="covered")
    await club_chat.played({left: 50, covered: 40, anna: 9, Player("Gleb", 77): 5}, live=False)
    assert (await club_chat.text("/season")).endswith(
        "1. Anna: 4.00 · 1 game\n2. Gleb: 2.00 · 1 game\n3. Boris: 0.00 · 1 game\n3. Vera: 0.00 · 1 game"
    )
    (totals,) = (await club_chat.club.app.features.evenings.add_up(club_chat.group.id)).totals.values()
    assert [(each.member.name, each.wins, each.forfeits) for each in totals] == [
        ("Anna", 1, 0),
        ("Gleb", 0, 0),
        ("Boris", 0, 1),
        ("Vera", 0, 1),
    ]


async def test_a_stopped_game_gives_no_points_and_its_debts_stand(club_chat):
    await club_chat.say("/season least 1")
    await club_chat.played({"Ann": 9, "Bob": 5}, stake=1, status="stopped")
    assert "Ann" not in await club_chat.text("/season")
    evening = await club_chat.text("/tonight")
    assert "Bob → Ann: 4" in evening
    assert "1. Ann: 9 · won 0 of 1" in evening
