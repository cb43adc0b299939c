import pytest

from engine.chinese import CHINESE
from engine.chinese.board import Board
from engine.chinese.hands import Hand, strength
from engine.chinese.rules import Rules
from engine.chinese.sheet import show_down
from render.chinese.showdown import draw_showdown, hand_words
from tests.render.looking import AWKWARD, EN, FRIENDS, RU, played

QUEENS = "QS QH 2D / KS KH 3D 4D 5C / 6S 6H 6D 9C 9D"
MODEST = "2S 3S 4H / AS AH 7C 8D TC / JS JH JD 2C 3C"
FOULED = "AD AC 5S / 7S 7H 8S 9S TD / 4S 4C 5H 5D KD"
DRAGON = "AS KH QD / JC TS 9H 8D 6C / 7S 5H 4D 3C 2H"


def shown(look, rules, *boards):
    laid = [Board(*(tuple(row.split()) for row in board.split("/"))) for board in boards]
    showdown = show_down(rules, (), 0, (0,) * len(laid), laid)
    page = look(draw_showdown, showdown, rules, FRIENDS[: len(laid)], EN)
    page.check()
    return page


def test_a_pair_of_boards_is_taken_apart_from_the_winners_side(look):
    page = shown(look, Rules(), MODEST, QUEENS)
    assert page.beside("·") == ["Boris", "Anya", "+1", "−1", "+1", "+13", "+14"]
    assert {"Pair of queens", "+7", "+6", "Fantasy next: 14 cards"} <= set(page.texts)


def test_a_foul_says_why_and_is_scooped(look):
    page = shown(look, Rules(), MODEST, FOULED)
    assert EN("foul-top_over_middle") in page.texts
    assert page.beside("·") == ["Anya", "Boris", "+1", "+1", "+1", "+3", "+6"]


def test_a_natural_stands_in_place_of_the_rows(look):
    page = shown(look, Rules(variant="closed"), MODEST, DRAGON)
    assert page.beside(EN("special-dragon")) == ["Boris", "Anya", "+13"]


@pytest.mark.parametrize("t", [RU, EN])
@pytest.mark.parametrize(
    ("variant", "players", "scoring"), [("pineapple27", 3, "1-6"), ("classic", 4, "2-4")]
)
def test_a_full_table_fits(look, variant, players, scoring, t):
    state = played(CHINESE, players, deals=1, variant=variant, scoring=scoring)[-1]
    look(draw_showdown, state.showdown, state.rules, AWKWARD[:players], t).check()


@pytest.mark.parametrize(
    ("cards", "low", "said"),
    [
        ("QS QH 2D", False, "Пара дам"),
        ("KS KH 9D 9C 2S", False, "Две пары, К и 9"),
        ("AS 2H 3D 4C 5S", False, "Стрит до 5"),
        ("TS TH TD TC 2S", False, "Каре десяток"),
        ("8S 6H 4D 3C 2S", True, "Лоу 8-6"),
    ],
)
def test_a_hand_is_named_as_players_say_it(cards, low, said):
    assert hand_words(RU, Hand.of(strength(cards.split())), low) == said
