"""The day's deals in a group. Nothing here tells of a day that is still open."""

from bot.features.daily.chat.buttons import Daily, DailyMonth, PlayDaily
from bot.features.daily.chat.drawing import entrant, heading
from bot.features.daily.view.groups import GroupDay
from bot.features.people.view.wording import short_day_words
from bot.telegram.screen import Button, Screen, lines, paragraphs
from locales import Words


def front(first_game: str, t: Words, *, only: str = "", is_told: bool) -> Screen:
    text = paragraphs(
        lines(heading(t(f"game-{only}") if only else t("daily-in-private"), t), t("daily-about")),
        t("daily-group-on" if is_told else "daily-group-off"),
    )
    switch = Button(
        t("daily-hush" if is_told else "daily-tell"), Daily(do="hush" if is_told else "tell").pack()
    )
    month = Button(t("daily-month"), DailyMonth(game=only or first_game).pack())
    return Screen(text, [[_play(only, t)], [month], [switch]])


def results(view: GroupDay, t: Words) -> Screen:
    tables = (
        lines(
            f"<b>{t(f'game-{game}')}</b>",
            *(f"{row.place}. {entrant(row, t)} — {row.total.points}%" for row in rows),
        )
        for game, rows in view.tables.items()
    )
    text = paragraphs(heading(short_day_words(view.date, t), t), *tables)
    return Screen(text, [[_play("", t)], [Button(t("daily-more"), Daily().pack())]], silent=True)


def _play(game: str, t: Words) -> Button:
    return Button(t("daily-play"), PlayDaily(game=game).pack())
