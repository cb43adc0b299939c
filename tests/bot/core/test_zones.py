"""Time zones as people type them."""

from datetime import datetime

import pytest

from bot.core.zones import WITH_OTHER_NAMES, find_zone, is_known, rules_of
from bot.features.people.model.zones import OFFERED, zone_title
from locales import LANGUAGES, typed_words, words

TYPED = {
    "Europe/Moscow": ["МСК", "msk", "Москва", "Питер", "Санкт Петербург", "europe/moscow"],
    "Europe/Riga": ["Рига", "рига", "Riga", "რიგა", "Латвия"],
    "Europe/Kyiv": ["Київ", "Киев", "Kiev", "Kyiv", "Харків", "კიევი"],
    "Asia/Tbilisi": ["ბათუმი", "Грузия", "Georgia"],
    "America/New_York": ["new york", "Нью Йорк"],
    "UTC+05:30": ["UTC+5:30", "utc +05:30", "GMT+0530", "+5.30"],
    "UTC-03:30": ["UTC−3:30"],
    "Etc/GMT-3": ["UTC+3", "+3", "GMT + 3", "UTC+03:00"],
    "Etc/GMT-5": ["МСК+2"],
    "Etc/GMT-2": ["мск-1"],
    "UTC": ["UTC", "gmt"],
    None: ["", "3", "Марс", "Россия", "UTC+15", "UTC+5:20", "UTC+5.5", "Рига+2", "Рига завтра", "Europe"],
}


@pytest.mark.parametrize(("text", "zone"), [(text, zone) for zone in TYPED for text in TYPED[zone]])
def test_a_zone_is_read_as_people_type_it(text, zone):
    assert find_zone(text) == zone


@pytest.mark.parametrize(("text", "hours"), [("UTC+5:30", 5.5), ("UTC-3:30", -3.5), ("-8", -8), ("МСК+4", 7)])
def test_an_offset_sets_the_clock(text, hours):
    assert rules_of(find_zone(text)).utcoffset(datetime(2027, 1, 1)).total_seconds() == hours * 3600


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_zone_can_be_typed_as_it_is_shown(language):
    for zone in (*OFFERED, *filter(None, TYPED)):
        assert is_known(zone)
        assert find_zone(zone_title(zone, words(language))) == zone


def test_no_other_name_means_two_zones():
    for zone in WITH_OTHER_NAMES:
        assert set(map(find_zone, typed_words(f"zone-typed-{zone.rpartition('/')[2]}"))) == {zone}
