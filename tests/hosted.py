"""The hosted games, for tests that need no bot."""

from functools import partial

from bot.features.archive.model import record
from bot.games import HOSTED

GAMES = HOSTED.engines
FORMS = HOSTED.forms
SCREENS = HOSTED.screens
read_record = partial(record.read_record, games=GAMES)
