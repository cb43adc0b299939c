import pytest

from render.chinese.decision import draw_decision
from tests.hosted import GAMES
from tests.render.looking import AWKWARD, RU, played

CHINESE = GAMES["chinese"]


@pytest.mark.parametrize(
    ("players", "variant", "moves"), [(2, "pineapple", 0), (3, "pineapple", 9), (4, "classic", 9)]
)
def test_it_shows_both_placements(look, players, variant, moves):
    state = played(CHINESE, players, 1, variant=variant)[moves]
    view = CHINESE.seat_view(state, min(CHINESE.to_act(state)))
    one, *_, other = view.board.placements(view.hand, view.to_place)
    pages = [
        look(draw_decision, view, *ways, AWKWARD[:players], RU)
        for ways in ((one, other), (one, one), (other, other))
    ]
    pages[0].check()
    assert len({page.photo for page in pages}) == 3
    assert pages[0].beside("было") == ["лучше"]
    assert ("Сброс" in pages[0].texts) == (view.to_place < len(view.hand))
