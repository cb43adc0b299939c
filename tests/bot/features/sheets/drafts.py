"""Sheets as plain values, for tests that need no bot."""

from bot.core.actor import Actor
from bot.features.sheets.model import seating
from bot.features.sheets.model.delivery import deliver
from bot.features.sheets.model.queued import QueuedEntry
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.sheet import ColumnOwner
from bot.features.sheets.model.typed.score_command import Circle, read_setup
from engine.game import default_rules
from tests.hosted import FORMS, GAMES

GROUP = -1
KEEPER = Writer(Actor(1, GROUP))


def drafted(game, names=("Anna", "Boris", "Vera"), **options):
    """With names, it has started."""
    rules = default_rules(GAMES[game]).changed(options)
    return seating.draft(
        (GROUP, 0), KEEPER.actor, GAMES[game], FORMS[game], rules, list(map(ColumnOwner, names))
    )


def delivered(sheet, *entries, writer=KEEPER, device="a-phone"):
    """All of a queue, however many commits it would take."""
    first = deliver(sheet, writer, device, list(map(QueuedEntry.model_validate, entries)))
    if first.conflict or not (rest := entries[len(first.done) :]):
        return first
    return first.then(delivered(first.outcome.value, *rest, writer=writer, device=device))


def rules_and_names(game, rules, text):
    """What the words after /score ask for, in a chat that has had no game."""
    setup = read_setup(game, rules, text, Circle())
    return setup.rules, setup.names
