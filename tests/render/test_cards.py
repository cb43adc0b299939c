from colorsys import rgb_to_hls
from xml.etree.ElementTree import fromstring

import pytest
from PIL import ImageColor

from engine.cards import DECK_52
from render import drawings
from render.canvas import Box, Canvas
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


def shades(card, **how):
    """The card's paper, and the heart of its suit's sign."""
    canvas = Canvas.plain(140, "black", scale=1)
    Deck(EN).draw(canvas, card, Box(0, 0, 100, 136), **how)
    return [rgb_to_hls(*(part / 255 for part in canvas.image.getpixel(at))) for at in ((85, 15), (63, 99))]


def test_a_barred_card_stays_light_and_its_suit_stays_red():
    (_, paper, _), (hue, ink, saturation) = shades("9H", dim=True)
    assert 0.7 < paper < shades("9H")[0][1] - 0.15
    assert (hue > 0.95, ink > 0.45, saturation > 0.35) == (True, True, True)


@pytest.mark.parametrize("name", [*drawings.COURTS.values(), "joker", "back"])
def test_a_drawing_uses_nothing_that_only_the_app_could_show(name):
    drawing = fromstring(drawings.svg(name))
    known = {"d", "cx", "cy", "r", "fill", "stroke", "stroke-width"}
    assert {each.tag.partition("}")[2] for each in drawing} <= {"path", "circle"}
    assert {attribute for each in drawing for attribute in each.attrib} <= known
    assert drawings.image(name).getbbox()


@pytest.mark.parametrize("name", drawings.COURTS.values())
def test_a_court_card_wears_its_suits_colour(name):
    robe, hair = drawings.dress("D", four_colour=True)
    worn = {colour[:3] for count, colour in drawings.image(name, robe, hair).getcolors(99_999) if count > 300}
    assert {ImageColor.getrgb(robe), ImageColor.getrgb(hair)} <= worn
