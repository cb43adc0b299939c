"""Games with known mistakes, and their players."""

from urllib.parse import urlencode

from bot.sandbox.mini_apps import launch_data
from tests.bot.club import round_robin
from tests.bot.web.phones import Game

DAY = 86_400


def app_address(club, user, query):
    launch = urlencode({"tgWebAppData": launch_data(user.to_json(), club.clock.now())})
    return f"{club.settings['web_url']}/?{query}#{launch}"


async def two_aces(club):
    """Anna has the ace of trumps in both deals, so each pass of hers loses nine points."""
    decks = round_robin("AH", "6D", stock="6H"), round_robin("6D", "AH", stock="6H")
    return await Game.start(club, "/raspisnoy schedule=1,1 joker=none hook=never", 2, *decks)


async def pass_twice(game):
    for _ in range(2):
        await game.move("0", "0")
        await game.club.settle()


async def fouled_closed_hand(club):
    """Anna swaps two rows of her first hand. Returns the game, and how she should have set it."""
    game = await Game.start(club, "/chinese closed orbits=1", 2)
    best = None
    while (table := await game.table()).is_open:
        seat = next(index for index, seat in enumerate(table.seats) if seat.turn)
        sound = club.app.features.tables.computers.at_once(table.game, table.view_of(seat), "strong").move
        top, middle, bottom = sound.split(" / ")
        is_first = seat == 0 and best is None
        best = sound if is_first else best
        await game.move(f"{top} / {bottom} / {middle}" if is_first else sound)
        await club.settle()
    return game, best
