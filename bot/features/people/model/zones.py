"""A chat's time zone: as it is typed and shown, and the clock in it."""

import re
from datetime import date, datetime, time

from bot.core.zones import city_of, find_zone, rules_of
from engine.errors import RuleError
from locales import Words

# On buttons. Each has a `zone-CITY` text.
OFFERED = (
    "Europe/London", "Europe/Berlin", "Europe/Kyiv", "Asia/Jerusalem", "Europe/Minsk", "Europe/Moscow",
    "Asia/Tbilisi", "Asia/Yerevan", "Asia/Almaty", "Asia/Yekaterinburg", "Asia/Novosibirsk",
    "America/New_York",
)  # fmt: skip


def read_zone(text: str) -> str:
    if (zone := find_zone(text)) is None:
        raise RuleError("club-which-zone", text=text.strip()[:40])
    return zone


def zone_title(zone: str, t: Words) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        zone = f"UTC{-int(offset[1]):+}"
    if zone.startswith("UTC"):
        return re.sub(r"\b0(?=\d:)", "", zone).replace("-", "−")
    return t(f"zone-{zone.rpartition('/')[2]}") if zone in OFFERED else city_of(zone, t.language)


def local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, rules_of(zone))


def moment_of(day: date, zone: str, hour: int = 0) -> float:
    return datetime.combine(day, time(hour), rules_of(zone)).timestamp()
