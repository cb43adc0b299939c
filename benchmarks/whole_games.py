"""A table of people through a whole game, with no bot round it."""

from collections.abc import Iterator, Mapping
from random import Random

from bot.features.tables.model import lobby, turns
from bot.features.tables.model.table import AnyTable, Seat, Table
from bot.features.tables.model.turns import Moment
from bot.features.tables.model.venues import GroupVenue
from bot.games import HOSTED
from engine.game import default_rules

NAMES = ("Аня", "Борис", "Вера", "Гоша", "ნინო", "Дима", "Kate", "Лёва", "Маша", "Константин")


def tables_of_a_game(
    name: str, players: int, options: Mapping[str, object], seed: int = 1
) -> Iterator[AnyTable]:
    """The table after each deal and each move, as easy computer players would play. Users count from 1."""
    game, moment = HOSTED.engines[name], Moment(now=1000, rng=Random(seed), pace=1)
    table: AnyTable = Table(
        id=1,
        venue=GroupVenue(-1),
        game=game,
        rules=default_rules(game).changed(options),
        clock=60,
        host=1,
        invite="",
        touched=0,
        seats=tuple(Seat(name=NAMES[seat], user=seat + 1) for seat in range(players)),
    )
    table = lobby.start(table, moment).value
    while True:
        table = turns.settle(table, moment).value
        yield table
        if not table.is_open:
            return
        waiting = [(index, seat.turn) for index, seat in enumerate(table.seats) if seat.turn]
        if waiting:
            index, turn = moment.rng.choice(waiting)
            advice = game.advise(table.view_of(index), "easy", moment.rng, lambda: False)
            table = turns.move(table, index + 1, turn.number, advice.move).value
        else:
            table = turns.deal(table, moment.rng).value
