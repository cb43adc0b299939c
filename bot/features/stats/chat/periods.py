"""The keyboard that picks a period."""

from calendar import monthrange
from datetime import date

from bot.features.stats.chat.buttons import Dated, Step
from bot.features.stats.model.period import ALL_TIME, EARLIEST, LATEST, Period
from bot.features.stats.view.periods import packed, short_months
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Keyboard, ticked
from locales import Words

_MOST_YEARS = 80  # a keyboard holds 100 buttons


def dates_button(key: Dated, t: Words) -> Button:
    return button(t("period-pick"), key, step="p")


def picker(key: Dated, period: Period, years: range, t: Words) -> Keyboard:
    """It stands in for a screen's own keyboard, and every tap changes the figures above it."""

    def choice(label: object, chosen: Period, step: Step) -> Button:
        return button(str(label), key, period=packed(chosen), step=step, page=0)

    def end(text_key: str, day: date, is_open: bool, step: Step) -> Button:
        label = t(text_key, day="…" if is_open else f"{day:%d.%m.%Y}")
        return button(ticked(label, key.step[:1] == step[:1]), key, step=step)

    (first, last), months, years = period, short_months(t).items(), years[-_MOST_YEARS:]
    rows: list[list[Button]]
    match key.step:
        case "fy":
            rows = in_rows((choice(y, period.starting(date(y, 1, 1)), "fm") for y in years), 5)
        case "fm":
            rows = in_rows(
                (choice(name, period.starting(date(first.year, m, 1)), "fd") for m, name in months), 4
            )
        case "fd":
            rows = in_rows((choice(day.day, period.starting(day), "p") for day in _month_of(first)), 7)
        case "ty":
            rows = in_rows((choice(y, period.ending(date(y, 12, 31)), "tm") for y in years), 5)
        case "tm":
            ends = ((name, Period.of_month(last.year, m).last) for m, name in months)
            rows = in_rows((choice(name, period.ending(day), "td") for name, day in ends), 4)
        case "td":
            rows = in_rows((choice(day.day, period.ending(day), "p") for day in _month_of(last)), 7)
        case _:
            rows = in_rows((choice(y, Period.of_year(y), "p") for y in years), 5)
            if first.year == last.year:
                rows += in_rows((choice(name, Period.of_month(first.year, m), "") for m, name in months), 4)
    ends_row = [
        end("period-from", first, first == EARLIEST, "fy"),
        end("period-to", last, last == LATEST, "ty"),
    ]
    leave = [choice(t("top-all-time").capitalize(), ALL_TIME, ""), button(t("period-done"), key, step="")]
    return [*rows, ends_row, leave]


def _month_of(day: date) -> list[date]:
    return [day.replace(day=number + 1) for number in range(monthrange(day.year, day.month)[1])]
