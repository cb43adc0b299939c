"""Sheets as plain values, for tests that need no bot."""

from bot.core.actor import Actor
from bot.features.sheets.model import seating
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


def rules_and_names(game, rules, text):
    """What the words after /score ask for, in a chat that has had no game."""
    setup = read_setup(game, rules, text, Circle())
    return setup.rules, setup.names
