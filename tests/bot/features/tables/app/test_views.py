"""What a page is sent, through whole games of every kind."""

import re
from dataclasses import replace
from random import Random

import pytest

from benchmarks.whole_games import tables_of_a_game
from bot.features.tables.app.views import TableViews
from bot.features.tables.model import turns
from bot.games import HOSTED
from bot.web.assets import PAGE
from bot.web.topics import page_words
from engine.cards import DECK_52
from engine.chinese.board import Board
from engine.errors import RuleError
from locales import LANGUAGES, words

VIEWS = TableViews(HOSTED.views)
WATCHER = 99
TRICK_GAMES = [
    ("raspisnoy", 3, {"schedule": "1,4,dark:3,forehead,gold:2,12", "joker_as_card": True}),
    ("raspisnoy", 10, {"deck": 54, "schedule": "forehead,2"}),
    ("raspisnoy", 2, {"deck": 54, "schedule": "3,27,no_trump:2", "blind_bids": True}),
    ("joker", 4, {"mode": "quick", "teams": True}),
]
CHINESE_GAMES = [
    ("chinese", 3, {"orbits": 3, "fantasy": "progressive"}),
    ("chinese", 2, {"variant": "pineapple27", "stack": 5}),
    ("chinese", 4, {"variant": "turbo", "scoring": "2-4", "stack": 8}),
    ("chinese", 4, {"variant": "closed", "moon": True}),
]


def all_that_is_sent(table, user):
    t = words("ru")
    views = [VIEWS.shared(table, t), VIEWS.own(table, user, t), VIEWS.sheet(table, t)]
    try:
        views.append(VIEWS.look_back(table, user, t))
    except RuleError as refusal:
        views.append(refusal.rule)
    return [view.model_dump_json() if hasattr(view, "model_dump_json") else view for view in views]


def swapping(deck, seen, rng):
    """A function that exchanges every other card of the deck for another such."""
    unseen = [card for card in deck if card not in seen]
    swaps = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    return lambda cards: tuple(swaps.get(card, card) for card in cards)


def reshuffled_tricks(table, seat, rng):
    """What is seen is said here from the rules, and not taken from the engine's views."""
    deal = table.state.deal
    cloth, seen = deal.cloth, {deal.cloth.turned, *(play.card for play in deal.plays)}
    if seat is None:
        pass
    elif cloth.naming:
        seen.update(deal.dealt[seat][:3] if seat == cloth.turn else ())
    elif cloth.phase == "bidding" and cloth.kind == "forehead":
        seen.update(hand[0] for other, hand in enumerate(deal.dealt) if other != seat)
    elif not (cloth.phase == "bidding" and (cloth.kind == "dark" or seat in cloth.face_down)):
        seen.update(deal.dealt[seat])
    swap = swapping(table.rules.laws.deck, seen, rng)
    deal = replace(deal, dealt=tuple(map(swap, deal.dealt)), faceless=swap(deal.faceless))
    return replace(table, state=replace(table.state, current=deal))


def reshuffled_boards(table, seat, rng):
    deal, rules = table.state.deal, table.rules
    is_over = all(board.is_full for board in deal.boards)
    seen = {
        card
        for other, board in enumerate(deal.boards)
        if is_over or other == seat or not (rules.closed or deal.fantasy[other])
        for card in board.cards
    }
    if seat is not None:
        seen.update(deal.hand(rules, seat), deal.discards(seat))
    swap = swapping(DECK_52, seen, rng)
    deal = replace(
        deal,
        to_come=tuple(map(swap, deal.to_come)),
        boards=tuple(Board(*map(swap, board.rows)) for board in deal.boards),
        placements=tuple(replace(each, discards=swap(each.discards)) for each in deal.placements),
    )
    seats = [
        each
        if other == seat
        else replace(each, draft=" ".join(f"{card}2" for card in deal.hand(rules, other)[:1]))
        for other, each in enumerate(table.seats)
    ]
    return replace(table, state=replace(table.state, current=deal), seats=tuple(seats))


def offered_again(table, rng):
    """Whether a move will make itself depends on the hand."""
    for index, seat in enumerate(table.seats):
        if seat.turn:
            table = turns.offer(table, index, turns.Moment(seat.turn.since, rng, 1)).value
    return table


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "options"), TRICK_GAMES + CHINESE_GAMES)
def test_reshuffling_what_a_seat_cannot_see_leaves_its_frames_unchanged(game, players, options):
    rng, changed = Random(1), 0
    reshuffled = reshuffled_boards if game == "chinese" else reshuffled_tricks
    for table in tables_of_a_game(game, players, options):
        for user in (*rng.sample(table.players, min(players, 3)), WATCHER):
            other = offered_again(reshuffled(table, table.index_of(user), rng), rng)
            changed += other.state != table.state
            assert all_that_is_sent(other, user) == all_that_is_sent(table, user)
    assert changed > 30


def test_those_games_include_a_fantasy():
    assert any(any(table.state.deal.fantasy) for table in tables_of_a_game(*CHINESE_GAMES[0]))


def moves_offered(hand):
    moves = {choice.move for choice in hand.choices if not choice.barred}
    moves |= set(hand.playable or ()) - set(hand.calls)
    for joker, calls in hand.calls.items():
        moves |= {choice.move for choice in (*calls.high, *calls.low, calls.face_value) if choice}
        moves |= {f"{joker}:as:{rank}{suit}" for rank in calls.as_ranks for suit in "SHCD"}
    return moves


@pytest.mark.parametrize(("game", "players", "options"), TRICK_GAMES)
def test_a_seat_is_offered_its_legal_moves_and_told_why_there_are_no_others(game, players, options):
    t = words("en")
    for table in tables_of_a_game(game, players, options):
        for seat in table.game.to_act(table.state):
            hand = VIEWS.own(table, seat + 1, t).play
            assert moves_offered(hand) == set(table.view_of(seat).legal)
            barred = {choice.move: choice.barred for choice in hand.choices if choice.barred}
            barred |= {
                card: hand.barred for card in hand.cards if hand.playable and card not in hand.playable
            }
            for move, why in barred.items():
                with pytest.raises(RuleError) as refusal:
                    table.game.apply(table.state, seat, move)
                assert why == t.refusal(refusal.value)


@pytest.mark.parametrize(("game", "players", "options"), CHINESE_GAMES)
def test_the_count_of_a_showdown_comes_to_its_points(game, players, options):
    ended = [
        table for table in tables_of_a_game(game, players, options) if not table.game.to_act(table.state)
    ]
    assert ended
    for table in ended:
        accounts = VIEWS.shared(table, words("en")).play.showdown.accounts
        counted = tuple(sum(account.row_points) + sum(account.extras.values()) for account in accounts)
        assert counted == table.sheet.rows[-1].points


def test_royalties_are_a_boards_own_and_each_opponent_pays_them():
    seen = set()
    for table in tables_of_a_game(*CHINESE_GAMES[0]):
        if showdown := VIEWS.shared(table, words("en")).play.showdown:
            own = [sum(row.royalty for row in account.rows) for account in showdown.accounts]
            seen.add(sum(map(bool, own)))
            for account, royalties in zip(showdown.accounts, own, strict=True):
                assert account.extras.get(f"royalties {royalties}×2", 0) == 2 * royalties
                assert account.extras.get("others’ royalties", 0) == royalties - sum(own)
    assert max(seen) > 1, "only then do the gross and the net figures differ"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "players", "options"), [*TRICK_GAMES, CHINESE_GAMES[1]])
def test_the_sheet_adds_up_and_the_rules_hold_no_markup(game, players, options, language):
    *_, table = tables_of_a_game(game, players, options)
    sheet = VIEWS.sheet(table, words(language))
    columns = zip(*(line.cells for line in sheet.lines if line.kind != "sum"), strict=True)
    assert [sum(cell.points for cell in column) for column in columns] == sheet.totals
    assert not re.search("<|&[a-z]+;", VIEWS.rules(table, words(language)).model_dump_json())


def test_the_page_asks_only_for_words_that_exist_and_is_sent_no_others():
    source = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))
    sent = page_words(words("en"))
    assert set(re.findall(r'word\("([^"]+)"\)', source)) <= set(sent)
    families = tuple(re.findall(r"word\(`([a-z]+-)\$", source))
    assert [key for key in sent if f'"{key}"' not in source and not key.startswith(families)] == []
