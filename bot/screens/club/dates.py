"""Days in words."""

from datetime import date

from locales import Words


def day_words(day: date, t: Words) -> str:
    return t("history-date", day=day.day, month=day.month, year=str(day.year))


def short_day_words(day: date, t: Words) -> str:
    return day_words(day, t).removesuffix(f" {day.year}")


def period_words(first: date, last: date, t: Words) -> str:
    if first == last:
        return day_words(last, t)
    return f"{(short_day_words if first.year == last.year else day_words)(first, t)} – {day_words(last, t)}"
