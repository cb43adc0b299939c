from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from engine.sheet import Extra
from render.tricks.strip import draw_strip
from tests.render.looking import AWKWARD, EN, FRIENDS, RU, played


def views(game, players, **options):
    return [game.public_view(state) for state in played(game, players, **options)]


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 11))
def test_every_stage_fits_and_stays_under_45_kb(look, players):
    game = views(RASPISNOY, players, deck=54, max_cards=3, ladder="up", special_deals="once")
    stages = {(v.cloth.phase, v.cloth.kind, len(v.cloth.trick_on_show.plays) >= players - 1): v for v in game}
    for index, view in enumerate(stages.values()):
        sheet = replace(view.sheet, extras=tuple(Extra(0, seat, -12000) for seat in range(players)))
        page = look(draw_strip, replace(view, sheet=sheet), AWKWARD[:players], (RU, EN)[index % 2])
        page.check()
        assert len(page.photo) <= 45_000
        width, height = Image.open(BytesIO(page.photo)).size
        assert width > height * (1.9 if players <= 6 else 1.15)


@pytest.mark.parametrize("t", [RU, EN], ids=["ru", "en"])
def test_a_deal_of_joker_fits_from_the_naming_of_the_trump(look, t):
    for view in views(JOKER, 4, deals=2, mode="quick")[::3]:
        page = look(draw_strip, view, AWKWARD[:4], t)
        page.check()
        assert len(page.photo) <= 45_000


def test_every_move_changes_the_picture():
    deal = [view for view in views(RASPISNOY, 4, deals=3) if view.number == 3]
    assert len({draw_strip(view, FRIENDS[:4], EN) for view in deal}) == len(deal)


def test_bids_and_tricks_are_in_the_players_words(look):
    view = views(RASPISNOY, 4, deals=3)[-1]
    view = replace(view, cloth=replace(view.cloth, bids=(2, 0, 0, 0)))
    assert {"заказ 2", "пас", f"взято {view.cloth.taken[0]}"} <= set(
        look(draw_strip, view, FRIENDS[:4], RU).texts
    )


def test_the_last_deals_trick_is_not_shown_as_this_ones():
    first = next(view for view in views(RASPISNOY, 4, deals=2) if view.number == 2)
    assert first.last_trick
    assert draw_strip(first, FRIENDS[:4], EN) == draw_strip(replace(first, last_trick=None), FRIENDS[:4], EN)
