"""All the rules in one machine. A new feature adds its rules here, and its check in `checks.py`."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize

from tests.bot.recount.rules.calendar import CalendarRules
from tests.bot.recount.rules.daily import DailyRules
from tests.bot.recount.rules.imports import ImportRules
from tests.bot.recount.rules.people import PeopleRules
from tests.bot.recount.rules.tournaments import TournamentRules
from tests.bot.recount.stories import OPENINGS


class WholeClub(TournamentRules, PeopleRules, CalendarRules, ImportRules, DailyRules):
    @initialize(opening=st.sampled_from(OPENINGS))
    def begin(self, opening):
        """An empty club gives most rules nothing to do."""
        self.is_checking = False
        opening(self)
        self.is_checking = True
