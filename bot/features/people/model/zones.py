"""A club's time zone: as it is typed and shown, and the clock in it."""

import re
from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import RuleError
from locales import LANGUAGES, Words, words
from locales.typed.lexicon import Lexicon
from locales.typed.tokens import tokenize

# On buttons. Each has a `zone-CITY` text.
OFFERED = (
    "Europe/London", "Europe/Berlin", "Europe/Kyiv", "Asia/Jerusalem", "Europe/Minsk", "Europe/Moscow",
    "Asia/Tbilisi", "Asia/Yerevan", "Asia/Almaty", "Asia/Yekaterinburg", "Asia/Novosibirsk",
    "America/New_York",
)  # fmt: skip

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-][0-9]{1,2})(?::00)?")
_OFFSETS = range(-12, 15)


def read_zone(text: str) -> str:
    """`Europe/Moscow`, its city in any language, or `UTC+3`."""
    key = tokenize(text.strip()).key
    offset = _OFFSET.fullmatch(key)
    if offset and int(offset[1]) in _OFFSETS:
        return f"Etc/GMT{-int(offset[1]):+}"  # the database's signs are the other way round
    if offset or (zone := _zone_names().get(key)) is None:
        raise RuleError("club-which-zone", text=text.strip()[:40])
    return zone


def zone_title(zone: str, t: Words) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}".replace("-", "−")
    city = zone.rpartition("/")[2]
    return t(f"zone-{city}") if t.has(f"zone-{city}") else city.replace("_", " ")


@cache
def _zone_names() -> Lexicon[str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    names = {name: zone for zone in (*zones, "UTC") for name in (zone, zone.rpartition("/")[2])}
    titles = {zone_title(zone, t): zone for zone in OFFERED for t in map(words, LANGUAGES)}
    return Lexicon(names | titles, loose=True)


def local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def moment_of(day: date, zone: str, hour: int = 0) -> float:
    return datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()
