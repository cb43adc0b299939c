"""A deal in which a seat changed hands is the leaver's, but the newcomer's moves in it are not."""

from tests.bot.club import round_robin


async def test_a_leaver_is_not_reviewed_for_the_moves_of_whoever_took_the_seat(club):
    anna, boris, vera = users = await club.users(3)
    group = club.sandbox.add_group("Friday", users)
    club.stack(round_robin("AH 7S", "6D 8C", stock="6H"))
    await club.game([anna, boris], "/raspisnoy schedule=2 joker=none hook=never", group=group)
    await club.tap(anna, club.panel(anna), "1")
    await club.say(boris, "/pause", group)
    await club.say(anna, "/leave", group)
    await club.tap(vera, club.find(vera, "Take over", group), "Take over")
    await club.say(boris, "/resume", group)
    await club.play([vera, boris])
    await club.say(anna, "/review")
    assert club.sql("SELECT user, decisions FROM reviews") == [(anna.id, 1)]
