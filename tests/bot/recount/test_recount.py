"""A whole club on the real bot: after every step, each screen shows what a naive recount comes to.

For a long run with a fresh seed: RECOUNT_RUNS=200 pytest tests/bot/recount -k any_run
"""

import os
from collections import Counter
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.bot.recount import stories
from tests.bot.recount.ledger import figures
from tests.bot.recount.machine import RULES
from tests.bot.recount.whole_club import WholeClub

pytestmark = pytest.mark.usefixtures("errors_logged")

LONG_RUNS = int(os.environ.get("RECOUNT_RUNS", 0))

CROSSINGS = {
    "two who have met stay two",
    "a name beside its nickname",
    "That's me on a private sheet",
    "a claim taken back",
    "a merge taken back",
    "a nickname taken back",
    "a new usual name",
    "a guest renamed on a sheet",
    "a column given to somebody else",
    "a champion's name changes hands",
    "an entrant by name joins",
    "a partner forgotten",
    "a namesake forgotten",
    "a second person forgotten",
    "a filed sheet's keeper forgotten",
    "a player forgotten in a game",
    "an entrant forgotten",
    "an undo on a later evening",
    "an undo of a filed sheet",
    "an undo in a closed season",
    "an undo in a tournament: round",
    "an undo in a tournament: break",
    "an undo in a tournament: finished",
    "a correction on a later evening",
    "a correction of a filed sheet",
    "a correction in a closed season",
    "a correction in a tournament: finished",
    "a sheet with no deal",
    "a stopped game with a deal",
    "a newcomer who earned the seat",
    "a newcomer who came too late",
    "a game mostly played by the computer",
    "a leaver's partner",
    "a round held by a reopened sheet",
    "a table seated again",
    "a bye",
    "a removal in a game: live",
    "a removal in a game: online",
    "a part-played sheet called off",
    "a restart in a game",
    "a restart with a sheet reopened",
}


@contextmanager
def whole_club():
    club = WholeClub()
    try:
        yield club
    finally:
        club.teardown()


def test_the_stories_agree_and_reach_every_rule_and_crossing():
    reached = Counter()
    for story in stories.STORIES:
        with whole_club() as club:
            story(club)
            reached += club.reached
    assert (RULES | CROSSINGS) - reached.keys() == set()


def test_any_run_agrees():
    run_state_machine_as_test(
        WholeClub,
        settings=settings(
            max_examples=LONG_RUNS or 5,
            stateful_step_count=50 if LONG_RUNS else 20,
            derandomize=not LONG_RUNS,
            database=None,
            deadline=None,
            phases=[Phase.generate],  # shrinking would replay the whole bot hundreds of times
            suppress_health_check=list(HealthCheck),
        ),
    )


def test_the_chat_prints_the_same_figures():
    with whole_club() as club:
        stories.a_closed_season_and_a_champion(club)
        ledger, kind = club.ledger, ("joker", "live")
        champion, rival = (each.entrant.members[0] for each in ledger.cups[0].standings()[:2])
        people = {name: club.people.whose(name) for name in sorted(ledger.names)}
        (evening,) = figures.evenings(ledger).values()

        def shown(command):
            return club.runner.run(club.driver.say(command)).replace("−", "-").replace("\xa0", " ")

        posts = club.driver.group.messages.values()
        assert any(f"The champion is {champion}!" in post.text for post in posts)
        career, card = (
            figures.careers(ledger, ledger.games)[people[champion]][kind],
            shown(f"/stats {champion}"),
        )
        assert f"\n{len(career)} games\n" in card
        assert f"\n{max(total for _, total in career)} best score" in card
        assert card.count("🏆") == sum(bool(won[people[champion]]) for won in figures.titles(ledger)) > 0
        meetings = [places for *_, places in figures.meetings(ledger, people[champion], people[rival])]
        score = f"{sum(a < b for a, b in meetings)} : {sum(a > b for a, b in meetings)}"
        assert shown(f"/stats {champion}, {rival}").startswith(f"{champion} {score} {rival}")

        top, history, tonight, season = map(shown, ("/top", "/history", "/tonight", "/season"))
        for name, person in people.items():
            if line := figures.top(ledger, kind, since=0).get(frozenset([person])):
                assert f"{line[0]}. {name}: won {line[2]} of {line[1]}" in top
            for game in ledger.games_of(person):
                assert f"{name} {figures.placings(ledger, game)[person].total}" in history
            assert f"\n{name}: {int(figures.balances(ledger, evening)[0][person]):+}\n" in tonight
            line = figures.season_table(ledger, ledger.seasons[0])[person]
            assert f"{line.place}. {name}: {line.points / line.games:.2f} · {line.games} game" in season
