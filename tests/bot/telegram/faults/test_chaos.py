"""A short chaos run on a real process, and proof that its checker notices each kind of breach."""

import asyncio
from dataclasses import replace

import pytest

from benchmarks.chaos import DURING_A_BACKUP, Plan, Run
from benchmarks.cup_promise import cup_breaches
from benchmarks.promise import Sent, Sighting, breaches, cards_in
from bot.sandbox import Answer, Tap

pytestmark = pytest.mark.slow  # whichever of them runs first plays the games

PLAN = Plan(
    games=4,
    kills=2,
    stops=1,
    backup_kills=1,
    sheets=2,
    tournaments=1,
    seed=1,
    tables=4,
    faults=0.2,
    slow_faults=False,
)


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    return asyncio.run(Run(PLAN, tmp_path_factory.mktemp("chaos")).play())


@pytest.fixture
def game(outcome):
    """One of the run's games, whose testimony is the test's to tamper with."""

    def of(name):
        testimony, books = next(game for game in outcome.games if game[1].record.game.name == name)
        return replace(testimony, left_at={}, sightings=[]), books

    return of


def kinds(testimony, books):
    return {breach.partition(":")[0] for breach in breaches(testimony, books)}


def acknowledged(testimony):
    """A user, and one of their acknowledged moves."""
    attempts = ((user, attempt) for user, own in testimony.attempts.items() for attempt in own)
    return next((user, attempt) for user, attempt in attempts if attempt.made and attempt.ends_turn)


def test_the_promise_holds(outcome):
    assert outcome.breaches == []
    assert len(outcome.games) == PLAN.games + sum(len(books.games) for _, books in outcome.cups)
    # Whoever has blocked the bot as the second round is drawn sits it out, and the rest may fit one table.
    assert sorted(game.round for game in outcome.cups[0][1].games) in ([1, 1, 2, 2], [1, 1, 2])
    assert {books.record.game.name for _, books in outcome.games} == {"raspisnoy", "joker", "chinese"}
    assert outcome.faults["SIGKILL"] == PLAN.kills
    assert outcome.faults["SIGTERM"] == PLAN.stops
    assert outcome.faults[DURING_A_BACKUP] == PLAN.backup_kills
    assert any(kept for _, kept in outcome.sheets)
    assert len(outcome.faults) > 5
    sightings = [seen for testimony, _ in outcome.games for seen in testimony.sightings]
    assert {seen.is_frame for seen in sightings if seen.cards} == {True, False}
    assert any(seen.is_frame and not seen.panel_of for seen in sightings), "a watcher's"


@pytest.mark.parametrize("name", ["raspisnoy", "joker", "chinese"])
def test_the_checker_notices_an_acknowledgement_that_the_record_lacks(game, name):
    testimony, books = game(name)
    user, attempt = acknowledged(testimony)
    testimony.attempts = testimony.attempts | {user: [*testimony.attempts[user], attempt]}
    assert "lost" in kinds(testimony, books)


def test_the_checker_notices_a_turn_taken_twice_through_a_socket(outcome):
    testimony, books = outcome.games[0]
    user, first = acknowledged(testimony)
    again = Sent(first.time, testimony.game_id, first.deal, first.turn, "0", is_acknowledged=True)
    tampered = replace(testimony, attempts=testimony.attempts | {user: [*testimony.attempts[user], again]})
    assert "repeated" in kinds(tampered, books)


def test_cards_are_found_in_texts_and_anywhere_in_a_frame():
    assert cards_in('10♤ {"dead":["TH"],"calls":{"6S":"7C:high"},"text":"Q♣ 25S"}') == {
        "TS",
        "TH",
        "6S",
        "7C",
        "QC",
    }


def test_the_checker_notices_a_move_that_nobody_tapped_for(game):
    testimony, books = game("chinese")
    user, attempt = acknowledged(testimony)
    others = [each for each in testimony.attempts[user] if each.deal != attempt.deal]
    testimony.attempts = testimony.attempts | {user: others}
    assert any(
        breach.startswith("repeated") and f"deal {attempt.deal}, seat {books.seats[user]}" in breach
        for breach in breaches(testimony, books)
    )


@pytest.mark.parametrize("viewer", [-1, 1])
def test_the_checker_notices_a_card_shown_before_it_was_played(game, viewer):
    testimony, books = game("raspisnoy")
    assert "leaked" not in kinds(testimony, books)
    testimony.sightings = [Sighting(0, viewer, 1, frozenset(books.record.deals[0].hands[0]), None)]
    assert "leaked" in kinds(testimony, books)


def test_the_checker_notices_a_discard_shown_even_after_the_game(game):
    testimony, books = game("chinese")
    discards = books.record.deals[0].placements[-1].discards
    testimony.sightings = [Sighting(1e12, -1, 1, frozenset(discards), None)]
    assert "leaked" in kinds(testimony, books)


def test_the_checker_notices_another_tables_panel(game):
    testimony, books = game("joker")
    testimony.sightings = [Sighting(0, 1, 1, frozenset(), testimony.game_id + 1)]
    assert "leaked" in kinds(testimony, books)


def test_the_checker_notices_a_seats_view_sent_to_a_watcher(game):
    testimony, books = game("joker")
    testimony.sightings = [
        Sighting(0, max(books.seats) + 1, 1, frozenset(), testimony.game_id, is_frame=True)
    ]
    assert "leaked" in kinds(testimony, books)


def test_the_checker_notices_a_forged_move(game):
    testimony, books = game("joker")
    testimony.forgeries = [Tap("1", None, None, "", 0, Answer("✓ Pass"))]
    assert "forged" in kinds(testimony, books)


@pytest.mark.parametrize("times", [0, 2])
def test_the_checker_notices_a_game_not_counted_once(game, times):
    testimony, books = game("raspisnoy")
    for figures in ("counted", "rated"):
        assert "miscounted" in kinds(
            testimony, replace(books, **{figures: dict.fromkeys(books.seats, times)})
        )


def test_the_checker_notices_a_stuck_table(game):
    testimony, books = game("joker")
    assert kinds(testimony, None) == kinds(replace(testimony, saw_the_end=False), books) == {"stuck"}


def test_the_checker_notices_a_typed_line_lost_or_taken_twice(outcome):
    typed, kept = next(sheet for sheet in outcome.sheets if sheet[1])
    for tampered in (kept[:-1], [*kept, kept[-1]], [(tricks, bids) for bids, tricks in kept]):
        assert list(typed.breaches(tampered))


def test_the_checker_notices_a_round_or_a_result_not_counted_once(outcome):
    told, books = outcome.cups[0]
    told, first, (champion,) = replace(told, left_at={}), books.games[0], books.titles

    def found(told=told, **tampered):
        return {breach.partition(":")[0] for breach in cup_breaches(told, replace(books, **tampered))}

    assert {"rounds", "results"} <= found(games=[*books.games, first])
    assert {"rounds", "results"} <= found(games=books.games[1:])
    assert "rounds" in found(replace(told, rounds=told.rounds + 1))
    assert "results" in found(games=[replace(first, places=dict.fromkeys(first.places, 9)), *books.games[1:]])
    assert "points" in found(replace(told, points={user: 2 * each for user, each in told.points.items()}))
    assert "champion" in found(titles=[]) & found(titles=[champion] * 2) & found(
        replace(told, champions={"?"})
    )
    assert "doubled" in found(in_its_chat=2)
    assert found(replace(told, saw_the_end=False)) == {"stuck"}
