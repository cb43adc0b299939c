import pytest

from bot.core.names import distinct
from bot.features.people.model.typed_names import read_name, read_names
from engine.errors import RuleError
from locales.typed.tokens import tokenize


@pytest.mark.parametrize(
    "blank", "\u200b\u200d\u2800\u3164\ufe0f\u034f\xad\ufffc\U0001d159\U000e0041", ids=ascii
)
def test_a_name_that_does_not_show_is_refused_alone_and_in_a_list(blank):
    with pytest.raises(RuleError, match="keeper-no-name"):
        read_name(blank * 2)
    with pytest.raises(RuleError, match="keeper-no-name"):
        read_names(tokenize(f"Аня, {blank}, Боря"))


def test_a_spare_comma_is_no_name():
    assert read_names(tokenize("Аня,, Боря, ")) == ("Аня", "Боря")


def test_nobody_can_pass_for_a_forgotten_person():
    with pytest.raises(RuleError, match="club-nameless"):
        read_name("N.N. №1")


def test_namesakes_are_told_apart_as_the_roster_matches_them():
    assert distinct("Петр", ["Пётр"]) == "Петр 2"
