"""A forgotten name in the notes of fines."""

import pytest

from bot.features.people.model.names_in_text import replaced


@pytest.mark.parametrize(
    ("name", "other", "note", "after"),
    [
        ("Глеб", "Глеб К", "глеб подсказал Глебу К", "? подсказал Глебу К"),
        ("Глеб К", "Глеб", "Глеб подсказал Глебу К.", "Глеб подсказал ?."),
        ("Глеб", "Глеб", "Глеб", "Глеб"),
        ("Александр", "Александра", "Александра и Александр", "Александра и ?"),
        ("Вера", "Аня", "вернул Вере карту, спорил с Верой", "вернул ? карту, спорил с ?"),
        ("Пётр", "Аня", "ПЕТР и Пётр", "? и ?"),
        ("Мар’яна", "Аня", "підказав Мар'яні", "підказав ?"),
        ("Андрій", "Аня", "винен Андрієві", "винен ?"),
        ("გიორგი", "ნინო", "გიორგიმ უთხრა ნინოს", "? უთხრა ნინოს"),
        ("Ann", "Bob", "Ann's card, not Anna's", "?'s card, not Anna's"),
        ("A (1)*", "Bob", "A (1)* again", "? again"),
    ],
)
def test_a_name_goes_in_any_case_and_a_longer_or_equal_one_of_anothers_stays(name, other, note, after):
    assert replaced(note, [name], "?", [other]) == after
