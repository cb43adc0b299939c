"""The players' names, typed for a sheet that has not started. One that may be no name is asked about."""

from collections.abc import Sequence

from bot.features.sheets.chat.dialog import Page
from bot.features.sheets.chat.exchange import Exchange
from bot.features.sheets.model import seating, writing
from bot.features.sheets.model.typed import lines
from bot.features.sheets.model.typed.score_command import Setup, read_setup
from engine.errors import RuleError


def take_names(exchange: Exchange, text: str) -> Exchange:
    """The line may hold rules too, as after /score."""
    if lines.is_figures(text):
        raise RuleError("keeper-start-first")
    sheet = exchange.sheet
    setup = read_setup(sheet.game, sheet.paper.rules, text, exchange.circle, is_answer=True)
    ruled = exchange if setup.rules == sheet.paper.rules else exchange.run(writing.set_rules, setup.rules)
    starts = exchange.page.starts
    if setup.doubt:
        return ruled.turn_to(question(setup, starts=starts))
    return seat(ruled, setup.names, starts=starts and bool(setup.names))


def question(setup: Setup, *, starts: bool) -> Page:
    return Page("names", text="\n".join(setup.names), doubt=setup.doubt, starts=starts)


def seat(exchange: Exchange, names: Sequence[str], *, starts: bool) -> Exchange:
    people = [*exchange.sheet.header.people, *exchange.nicknames.columns(names)]
    seated = exchange.run(seating.seat, people).turn_to(Page())
    return seated.run(seating.start) if starts else seated
