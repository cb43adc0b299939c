"""A club's time zone, and dates as people type them."""

import re
from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import RuleError
from locales import LANGUAGES, Words, words
from locales.spelling import squeezed

# On buttons. Each has a `zone-CITY` text.
OFFERED = (
    "Europe/London", "Europe/Berlin", "Europe/Kyiv", "Asia/Jerusalem", "Europe/Minsk", "Europe/Moscow",
    "Asia/Tbilisi", "Asia/Yerevan", "Asia/Almaty", "Asia/Yekaterinburg", "Asia/Novosibirsk",
    "America/New_York",
)  # fmt: skip
YEARS = range(2000, 2100)
DATE = re.compile(r"(?<![\d.])(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)\.(\d\d)(?:\.(\d{4}|\d\d))?)(?!\.?\d)")

_OFFSETS = range(-12, 15)


def read_zone(text: str) -> str:
    """`Europe/Moscow`, its city in any language, or `UTC+3`."""
    offset = re.fullmatch(r"(?:utc|gmt)? *([+-][0-9]{1,2})(?::00)?", text.strip().lower().replace("−", "-"))
    if offset and int(offset[1]) in _OFFSETS:
        return f"Etc/GMT{-int(offset[1]):+}"  # the database's signs are the other way round
    if offset or (zone := _spellings().get(squeezed(text))) is None:
        raise RuleError("club-which-zone", text=text.strip()[:40])
    return zone


def zone_title(zone: str, t: Words) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}".replace("-", "−")
    city = zone.rpartition("/")[2]
    return t(f"zone-{city}") if t.has(f"zone-{city}") else city.replace("_", " ")


@cache
def _spellings() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    found = {squeezed(name): zone for zone in (*zones, "UTC") for name in (zone, zone.rpartition("/")[2])}
    return found | {squeezed(zone_title(zone, t)): zone for zone in OFFERED for t in map(words, LANGUAGES)}


def read_date(found: re.Match[str], year: int) -> date:
    """One that `DATE` has found. `year` stands in for a missing one."""
    typed_year, month, day = found.group(1, 2, 3) if found[1] else found.group(6, 5, 4)
    if typed_year:
        year = int(typed_year) + 2000 * (len(typed_year) == 2)
    try:
        if year in YEARS:
            return date(year, int(month), int(day))
    except ValueError:
        pass
    raise RuleError("club-no-such-date", text=found[0], first=str(YEARS[0]), last=str(YEARS[-1]))


def has_year(found: re.Match[str]) -> bool:
    return bool(found[1] or found[6])


def local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def moment_of(day: date, zone: str, hour: int = 0) -> float:
    return datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()
