"""Time zones as hosts and players type them. A zone is a name such as `Europe/Riga`, or `UTC+05:30`."""

import re
from datetime import datetime, tzinfo
from functools import cache
from typing import cast
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from babel import Locale
from babel.core import get_global
from babel.localedata import exists

from locales import LANGUAGES, typed_words
from locales.spelling import folded
from locales.typed.lexicon import Lexicon

# These have a `zone-typed-CITY` list: short names, and large cities that no zone is named after.
WITH_OTHER_NAMES = (
    "Europe/Moscow", "Europe/Kyiv", "Europe/Berlin", "Asia/Tbilisi", "Asia/Jerusalem", "Asia/Almaty",
    "Asia/Yekaterinburg", "Asia/Kolkata", "America/New_York", "America/Los_Angeles",
)  # fmt: skip

_OFFSET = re.compile(r"(?P<base>\w*?) ?(?P<sign>[+-]) ?(?P<hours>[0-9]{1,2})(?:[:.]?(?P<minutes>00|30|45))?")
_MOSCOW_HOURS = 3  # «МСК+2» counts from there
_OFFSETS = range(-12 * 60, 14 * 60 + 1)  # in minutes


def find_zone(text: str) -> str | None:
    """By its name, its city or country in any language, `МСК`, `МСК+2` or `UTC+5:30`."""
    key = " ".join(folded(text).split())
    if (offset := _OFFSET.fullmatch(key)) is None:
        return _names().get(key)
    minutes = (int(offset["hours"]) * 60 + int(offset["minutes"] or 0)) * int(f"{offset['sign']}1")
    if offset["base"] in ("мск", "msk"):
        minutes += _MOSCOW_HOURS * 60
    elif offset["base"] not in ("", "utc", "gmt"):
        return None
    return _at_offset(minutes) if minutes in _OFFSETS else None


def is_known(zone: str) -> bool:
    try:
        rules_of(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return False
    return True


def rules_of(zone: str) -> tzinfo:
    if zone.startswith(("UTC+", "UTC-")):
        return cast(tzinfo, datetime.strptime(zone, "UTC%z").tzinfo)
    return ZoneInfo(zone)


def city_of(zone: str, language: str) -> str:
    cities = _locale(language).time_zones
    return str(cities.get(zone, {}).get("city") or zone.rpartition("/")[2].replace("_", " "))


def _at_offset(minutes: int) -> str:
    hours, part = divmod(abs(minutes), 60)
    if part:
        return f"UTC{'+' if minutes > 0 else '-'}{hours:02}:{part}"
    return f"Etc/GMT{-minutes // 60:+}"  # the database's signs are the other way round


@cache
def _names() -> Lexicon[str]:
    """Where two zones share a name, the first has it."""
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    places.sort(key=lambda zone: zone not in get_global("zone_territories"))  # old spellings go last
    countries = {code: own[0] for code, own in get_global("territory_zones").items() if len(own) == 1}
    names = [(name, "UTC") for name in ("UTC", "GMT", "Etc/UTC")]
    names += [(name, zone) for zone in WITH_OTHER_NAMES for name in _other_names(zone)]
    names += [(name, zone) for zone in places for name in (zone, zone.rpartition("/")[2])]
    for language in LANGUAGES:
        titles = _locale(language).territories
        names += [(city_of(zone, language), zone) for zone in places]
        names += [
            (titles[code], zone) for code, zone in countries.items() if zone in places and code in titles
        ]
    first: dict[str, str] = {}
    for name, zone in names:
        first.setdefault(name, zone)
    return Lexicon(first, loose=True)


def _other_names(zone: str) -> list[str]:
    return typed_words(f"zone-typed-{zone.rpartition('/')[2]}")


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language if exists(language) else "en")
