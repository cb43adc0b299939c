from dataclasses import replace

import pytest

from engine.cards import DECK_52
from engine.chinese import CHINESE
from render.cards import Deck
from render.chinese.boards import draw_boards, draw_panel
from tests.render.looking import AWKWARD, EN, FRIENDS, RU, played


@pytest.fixture
def faces(monkeypatch):
    """Each card drawn face up, and where."""
    drawn, draw = {}, Deck.draw

    def noting(deck, canvas, card, box):
        drawn[card] = box
        draw(deck, canvas, card, box)

    monkeypatch.setattr(Deck, "draw", noting)
    return drawn


@pytest.mark.parametrize(
    ("variant", "players"), [("pineapple", 2), ("pineapple27", 3), ("turbo", 4), ("closed", 4)]
)
def test_the_group_and_a_seat_are_shown_exactly_the_cards_of_their_views(look, faces, variant, players):
    for state in played(CHINESE, players, deals=1, variant=variant)[::-3]:
        view = CHINESE.seat_view(state, 0)
        open_cards = {card for board in view.public.boards if board for card in board.cards}
        faces.clear()
        look(draw_boards, view.public, AWKWARD[:players], EN).check()
        assert set(faces) == open_cards
        faces.clear()
        look(draw_panel, view, AWKWARD[:players], RU).check()
        assert set(faces) == open_cards | {*view.board.cards, *view.hand, *view.discards}


@pytest.mark.parametrize("size", [13, 14, 15, 16, 17])
def test_a_fantasy_hand_is_legible_with_no_card_on_another(look, faces, size):
    view = CHINESE.seat_view(played(CHINESE, 3, deals=1)[0], 1)
    public = replace(view.public, fantasy=(14, size, 17), boards=(None,) * 3)
    look(draw_panel, replace(view, public=public, hand=DECK_52[:size], to_place=13), FRIENDS[:3], RU).check()
    boxes = list(faces.values())
    assert len(boxes) == size
    for index, box in enumerate(boxes):
        assert box.width >= 25
        assert all(abs(box.x - b.x) >= box.width or abs(box.y - b.y) >= box.height for b in boxes[:index])


def test_a_face_down_board_shows_whether_it_is_set(look):
    view = CHINESE.public_view(played(CHINESE, 4, deals=1, variant="closed")[1])
    texts = look(draw_boards, view, FRIENDS[:4], EN).texts
    assert (texts.count("ready"), texts.count("setting…")) == (1, 3)
