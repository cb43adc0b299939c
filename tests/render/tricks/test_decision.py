import pytest

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from render.tricks.decision import draw_decision
from tests.render.looking import AWKWARD, EN, FRIENDS, RU, played


def choices(game, players, **options):
    views = (
        game.seat_view(state, seat)
        for state in played(game, players, **options)
        for seat in game.to_act(state)
    )
    return [view for view in views if len(view.legal) > 1]


def first(views, phase, number=1):
    return next(view for view in views if (view.public.cloth.phase, view.public.number) == (phase, number))


@pytest.mark.parametrize("t", [RU, EN])
@pytest.mark.parametrize(("players", "schedule"), [(2, "27"), (4, "9,dark:9"), (10, "forehead,5")])
def test_both_moves_are_named_in_every_kind_of_decision(look, players, schedule, t):
    views = choices(RASPISNOY, players, deck=54, schedule=schedule, blind_bids=True, joker_as_card=True)
    kinds = {
        (view.public.number, view.is_face_down, view.legal[0][2:7], view.public.cloth.phase): view
        for view in views
    }
    for view in kinds.values():
        page = look(draw_decision, view, view.legal[0], view.legal[-1], AWKWARD[:players], t)
        page.check()
        assert all(
            any(text.startswith(t(key)) for text in page.texts)
            for key in ("picture-played", "picture-better")
        )


def test_a_bid_and_a_trump_are_spelled_out_with_no_points_of_the_deal_before(look):
    views = choices(JOKER, 4, deals=2, mode="quick")
    texts = look(draw_decision, first(views, "bidding", 2), "0", "3", FRIENDS[:4], RU).texts
    assert {"было: пас", "лучше: заказ 3", "Идут заказы"} <= set(texts)
    texts = look(
        draw_decision, first(views, "naming"), "trump:S", first(views, "naming").legal[-1], FRIENDS[:4], RU
    ).texts
    assert {"было: пики", "лучше: без козыря"} <= set(texts)


def test_at_a_lead_the_trick_before_is_called_the_last_one(look):
    views = choices(RASPISNOY, 4, schedule="9")
    view = next(view for view in views if view.public.cloth.tricks and not view.public.cloth.trick.plays)
    assert RU("picture-last-trick") in look(draw_decision, view, *view.legal[:2], FRIENDS[:4], RU).texts


def test_a_forehead_says_whose_it_is(look):
    view = first(choices(RASPISNOY, 3, schedule="forehead"), "bidding")
    texts = look(draw_decision, view, "0", "1", FRIENDS[:3], RU).texts
    assert [texts.count(name.text) for name in FRIENDS[:3]] == [
        1 if seat == view.seat else 2 for seat in range(3)
    ]
