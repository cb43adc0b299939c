"""A typed placement puts each card in the row that was meant, or asks."""

import pytest

from bot.games.chinese.chat import read_rows
from engine.chinese.board import Board
from engine.errors import RuleError


@pytest.mark.parametrize(
    "text",
    [
        "низ Дп\n8т середина",
        "8т середина\nниз Дп",
        "низ Дп, 8т середина",
        "Дп вниз и 8т в середину",
        "даму пик в нижний бокс; восьмёрку треф в центр",
        "низ: пиковая дама / середина: восьмерка крестей",
        "верх:\nсередина:\n8т\nниз\nДп",
        "верх - середина 8т низ Дп",
        "даму пік униз, вісімку хрест у середину",
        "queen of spades to the bottom and eight of clubs in the middle",
        "ყვავის დამა ქვედა რიგში\nშუაში 8ჯ",
    ],
)
def test_each_line_names_its_row_before_its_cards_or_after(text):
    assert read_rows(text) == Board((), ("8C",), ("QS",))


@pytest.mark.parametrize(
    ("text", "card"),
    [("низ Дп 8т середина", "8C"), ("низ Дп\n8т", "8C"), ("верх Дп / 8т / Тп", "8C"), ("Дп низ 8т", "QS")],
)
def test_a_card_that_may_be_for_another_row_is_asked_about(text, card):
    with pytest.raises(RuleError) as refusal:
        read_rows(text)
    assert (refusal.value.rule, refusal.value.facts) == ("which-row", {"card": card})


@pytest.mark.parametrize("text", ["top kings", "MİD Qs"])
def test_a_word_that_is_nearly_a_card_or_a_row_is_refused(text):
    with pytest.raises(RuleError, match="unclear-card"):
        read_rows(text)
