"""Days and people in words."""

from collections.abc import Sequence
from datetime import date

from bot.core.names import distinct
from bot.features.people.view.roster import Named, guest_namesakes
from locales import Words
from locales.spelling import folded


def told_apart(people: Sequence[Named], t: Words) -> list[str]:
    """Their names, with a mark on the guest who has a member's, and a number on other namesakes."""
    names: dict[str, str] = {}  # by key
    for each, is_namesake in zip(people, guest_namesakes(people), strict=True):
        name = t("club-namesake", name=each.name) if is_namesake else each.name
        if not name or folded(name) in names:
            name = distinct(name, names)
        names[folded(name)] = name
    return list(names.values())


def day_words(day: date, t: Words) -> str:
    return t("history-date", day=day.day, month=day.month, year=str(day.year))


def short_day_words(day: date, t: Words) -> str:
    return day_words(day, t).removesuffix(f" {day.year}")


def period_words(first: date, last: date, t: Words) -> str:
    if first == last:
        return day_words(last, t)
    return f"{(short_day_words if first.year == last.year else day_words)(first, t)} – {day_words(last, t)}"
