from engine.cards import DECK_52
from render.canvas import Canvas
from render.cards import Deck, card_box
from tests.render.looking import EN, RU


def face(deck, card):
    canvas = Canvas.plain(60, "black")
    deck.draw(canvas, card, card_box(30, 30, 30))
    return canvas.image.crop((0, 0, 150, 150)).tobytes()


def differing(one, other):
    return {card for card in DECK_52 if face(one, card) != face(other, card)}


def test_no_two_cards_look_alike():
    assert len({face(Deck(RU), card) for card in (*DECK_52, "X1")}) == 53


def test_only_the_cards_that_act_as_jokers_are_marked():
    assert differing(Deck(EN), Deck(EN, jokers=("6S", "6C"))) == {"6S", "6C"}


def test_the_four_colour_deck_changes_clubs_and_diamonds():
    assert {card[1] for card in differing(Deck(EN), Deck(EN, four_colour=True))} == {"C", "D"}


def test_russian_cards_have_their_own_indices():
    assert {card[0] for card in differing(Deck(EN), Deck(RU))} >= set("JQA")
