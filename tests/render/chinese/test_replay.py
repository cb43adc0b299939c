from dataclasses import replace

import pytest

from engine.cards import DECK_52
from engine.chinese import CHINESE
from engine.chinese.retracing import retrace
from locales import LANGUAGES, words
from render.chinese.replay import draw_moment
from tests.render.looking import AWKWARD, played


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("variant", "players"), [("pineapple", 3), ("classic", 4)])
def test_every_discard_and_the_largest_fantasy_hand_fit(look, language, variant, players):
    state = played(CHINESE, players, deals=1, variant=variant)[-1]
    moment = replace(retrace(CHINESE.written(state))[-1], next_seat=0, next_hand=DECK_52[:17])
    look(draw_moment, CHINESE.public_view(state), moment, AWKWARD[:players], words(language)).check()
