"""Keys made from names are in databases and in buttons already sent, so these values can never change."""

import pytest

from bot.core.names import checksum
from locales.spelling import folded, plain, squeezed


@pytest.mark.parametrize(
    ("name", "guests_key", "roster_key", "saved_rules_key", "in_a_button"),
    [
        ("Пётр", "петр", "петр", "петр", 1993960219),
        ("Пе\u0308тр", "пе\u0308тр", "петр", "петр", 1993960219),
        ("Мар’яна", "марʼяна", "марʼяна", "маряна", 3661084551),
        ("O`Neil", "oʼneil", "oʼneil", "oneil", 3758641107),
        ("Анна—Мария", "анна—мария", "анна-мария", "аннамария", 4013873655),
        ("Groß", "gross", "gross", "gross", 2727588601),
        ("İpek", "i\u0307pek", "i\u0307pek", "ipek", 1414085387),
        ("ᲜᲘᲜᲝ", "ნინო", "ნინო", "ნინო", 1532452676),
        ("Ａnna\u00a0№2", "ａnna\u00a0№2", "anna no2", "ａnna2", 4237236191),
        ("Anna ♥\ufe0f", "anna ♥\ufe0f", "anna ♥", "anna", 942519783),
        ("2\ufe0f\u20e3🔟", "2\ufe0f\u20e3🔟", "210", "2", 942333938),
        ("\u200fדנה", "\u200fדנה", "דנה", "דנה", 1941899313),
    ],
)
def test_a_name_keeps_its_keys(name, guests_key, roster_key, saved_rules_key, in_a_button):
    assert (plain(name), folded(name), squeezed(name)) == (guests_key, roster_key, saved_rules_key)
    assert checksum(folded(name)) == in_a_button
