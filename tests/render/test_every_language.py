"""No label of a game's pictures is cut or covered, in any language. Nor is a computer player's name."""

from dataclasses import replace
from itertools import product

import pytest

from engine.chinese import CHINESE
from engine.chinese.notation import read_placement
from engine.chinese.rules import Rules
from engine.chinese.sheet import show_down
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from locales import LANGUAGES, words
from render.chinese import boards
from render.chinese import decision as placement
from render.chinese import sheet as chinese_sheet
from render.chinese.showdown import draw_showdown
from render.names import Name
from render.tricks.decision import draw_decision
from render.tricks.review import draw_review
from render.tricks.sheet import draw_sheet
from render.tricks.strip import draw_strip
from render.tricks.table import draw_table
from tests.render.looking import played

pytestmark = pytest.mark.parametrize("t", [words(language) for language in LANGUAGES], ids=LANGUAGES)

EVERY_KIND = {"deck": 54, "schedule": "2,dark:2,no_trump:2,gold:2,misere:2,forehead", "blind_bids": True}
TRICK_GAMES = [
    (RASPISNOY, 2, {"schedule": "18", "joker_as_card": True}),
    *((RASPISNOY, players, EVERY_KIND) for players in (4, 6, 10)),
    (JOKER, 4, {"deals": 1, "mode": "quick"}),
]
UNFINISHED = {"…", *(words(language)("picture-setting") for language in LANGUAGES)}
BOARDS = [  # with the longest names of hands, each beside a crown and a royalty, and every remark
    "QS QH QD / KS KH KD KC 2C / TH 9H 8H 7H 6H",
    "JS JH JD / 6S 6D 6C 9C 9D / AS AH AD AC 3C",
    "KD KH 2D / 8S 8H 8D TC TD / AS KS QS JS TS",
    "9S 9H 2D / 8S 8H 8D 3C 4D / TS TH TD TC 2S",
    "KS 4H 2D / QS QH TD TC 3S / AS KH QD JC TH",
    "AD AC 5S / 7S 7H 8S 9S TD / 4S 4C 5H 5D KD",
    "2D 3C 5S / AS AH AD 9S TD / 4S 4C 5H 5D KD",
    "KD 9D 2D / JS 9S 7S 4S 2S / AH 9H 7H 4H 3H",
    "AD KH QS / 5S 4C 3D 2H AS / 7S 6C 5D 4H 3S",
    "5S 5H 4D / 9S 9H 7S 7H 2H / KS KH JS JH 2S",
]


def seated(players, t):
    computers = (Name(name, computer=True) for name in t("computer-names").split(", "))
    return (Name("Борис"), *computers)[:players]


def whole(page):
    page.check()
    assert [text for text in page.texts if text.endswith("…") and text not in UNFINISHED] == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "options"), TRICK_GAMES)
def test_a_trick_game(look, t, game, players, options):
    names, stages = seated(players, t), {}
    for state in played(game, players, **options):
        cloth = state.deal.cloth
        stages[cloth.kind, cloth.phase, bool(cloth.tricks), bool(cloth.trick.plays)] = state
    for state in stages.values():
        view, cloth = game.public_view(state), state.deal.cloth
        whole(look(draw_strip, view, names, t))
        whole(look(draw_table, view, names, t))
        for own in (game.seat_view(state, seat) for seat in game.to_act(state)):
            whole(look(draw_decision, own, own.legal[0], own.legal[-1], names, t))
        points = state.sheet.rows[-1].points if cloth.phase == "done" else None
        stage = t("picture-trick-of", number=cloth.cards, tricks=cloth.cards)
        whole(look(draw_review, cloth, state.deal.dealt, points, state.number, stage, state.rules, names, t))
    whole(look(draw_sheet, state.sheet, state.rules, names, t))


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "players"), [("pineapple", 2), ("pineapple27", 3), ("closed", 4)])
def test_chinese_boards(look, t, variant, players):
    names, states = seated(players, t), played(CHINESE, players, deals=1, variant=variant)
    for state, fantasy in product((states[0], states[-2]), (0, 14)):
        view = CHINESE.seat_view(state, min(CHINESE.to_act(state)))
        view = replace(view, public=replace(view.public, fantasy=(fantasy,) * players))
        whole(look(boards.draw_boards, view.public, names, t))
        whole(look(boards.draw_panel, view, names, t))
        if not view.sets_whole_board:
            one, *_, other = view.board.placements(view.hand, view.to_place)
            whole(look(placement.draw_decision, view, one, other, names, t))
    whole(look(chinese_sheet.draw_sheet, states[-1].sheet, states[-1].rules, names, t))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [Rules(variant="classic", scoring="2-4"), Rules(variant="closed"), Rules(variant="pineapple27")]
)
def test_a_showdown(look, t, rules):
    weakest = read_placement("2H 3D 4C / 2C 3H 4D 5C 7D / 2S 3S 4S 6H 8C")
    laid = [read_placement(board) for board in BOARDS]
    for table in (*([board, weakest] for board in laid), laid[:4], laid[3:7], laid[6:]):
        showdown = show_down(rules, (), 0, (14,) * len(table), table)
        whole(look(draw_showdown, showdown, rules, seated(len(table), t), t))
