"""The screens of the day's deals in a private chat."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.pictures import Picture
from bot.features.archive.chat.buttons import ask_button, replay_button
from bot.features.daily.chat.buttons import Daily, DailyMonth, DailyResult, PlayDaily
from bot.features.daily.commands.subscriptions import REMINDER_HOUR
from bot.features.daily.model.day import day_of
from bot.features.daily.view import wording
from bot.features.daily.view.overview import Month, MonthRow, Overview, OwnDay
from bot.features.daily.view.results import BEST_LINES, DayResult, DealResult, SharedScore
from bot.features.people.view.wording import day_words, short_day_words
from bot.features.tables.model.table import AnyTable
from bot.telegram.buttons import choices
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs, quote, spelled, ticked
from locales import Words, signed
from render.daily import DailyCard, draw_daily_card
from render.stats.frame import Stamp

_MOST_SCORES = 12  # listed for a deal; the viewer's and the computer players' are listed wherever they stand


def overview(view: Overview, t: Words, *, only: str = "", app: str | None = None) -> Screen:
    """`only` narrows it to one game."""
    today = [each for each in view.today if only in ("", each.game)]
    text = paragraphs(
        lines(heading(short_day_words(view.date, t), t), t("daily-about")),
        lines(*(f"<b>{t(f'game-{each.game}')}</b>: {_standing(each, t)}" for each in today)),
        lines(_streak(view.streak, t), f"⏳ {wording.time_left(view.minutes_left, t)}"),
    )
    tools = [Button(t("daily-month"), DailyMonth(game=today[0].game).pack())]
    tools += [Button(t("daily-earlier"), Daily(do="earlier").pack())] * bool(view.earlier)
    keyboard = [
        *([_way_in(each, t)] for each in today if each.stage != "spent"),
        tools,
        [_reminder_switch(t, is_on=view.is_reminded)],
        [Button(t("daily-in-app"), web_app=app)] if app else [],
    ]
    return Screen(text, keyboard)


def heading(about: str, t: Words) -> str:
    return f"📅 <b>{t('daily-title')}</b> · {about}"


def _streak(days: int, t: Words) -> str:
    return f"🔥 {t('daily-streak', days=days)}" if days else ""


def _standing(own: OwnDay, t: Words) -> str:
    return wording.stage_words(own, t) if own.percent is None else f"{own.percent}%"


def _way_in(own: OwnDay, t: Words) -> Button:
    label = t(f"daily-go-{own.stage}", game=t(f"game-{own.game}"))
    if own.stage == "finished" and own.day:
        return Button(label, DailyResult(day=own.day).pack())
    begun = own.day if own.stage == "playing" else None
    return Button(label, PlayDaily(game=own.game, begun=begun or 0).pack())


def _reminder_switch(t: Words, *, is_on: bool) -> Button:
    label = t("daily-remind-off") if is_on else t("daily-remind-on", hour=REMINDER_HOUR)
    return Button(label, Daily(do="quiet" if is_on else "remind").pack())


def _back(t: Words) -> Button:
    return Button(t("back"), Daily(do="today").pack())


def earlier(view: Overview, t: Words) -> Screen:
    def button(own: OwnDay) -> Button:
        percent = "" if own.percent is None else f" · {own.percent}%"
        return Button(wording.title(own.game, own.date, t) + percent, DailyResult(day=own.day or 0).pack())

    return Screen(
        heading(t("daily-earlier-title"), t), [*([button(own)] for own in view.earlier), [_back(t)]]
    )


def reminder(view: Overview, t: Words) -> Screen:
    text = lines(f"📅 {t('daily-reminder')}", _streak(view.streak, t))
    ways_in = [[_way_in(each, t)] for each in view.today if each.stage != "spent"]
    return Screen(text, [*ways_in, [_reminder_switch(t, is_on=True)]])


def on_panel(panel: Screen, table: AnyTable, t: Words) -> Screen:
    if (day := day_of(table)) is None:
        return panel
    if table.is_open:
        return replace(panel, text=f"📅 {panel.text}")
    return replace(panel, keyboard=[[Button(t("daily-results"), DailyResult(day=day, do="send").pack())]])


def result(view: DayResult, t: Words) -> Screen:
    def deal_line(deal: DealResult) -> str:
        own = deal.own
        score = f"{wording.how_words(own.score, t)}: {signed(own.score.points)}"
        return f"{wording.square(own.percent)} {deal.number}. <b>{own.percent}%</b> · {score}"

    levels = (f"🤖 {wording.level_words(level, t)}: {percent}%" for level, percent in view.levels.items())
    text = paragraphs(
        lines(
            heading(wording.title(view.game, view.date, t), t),
            f"<b>{view.percent}%</b> · {wording.place_words(view, t)}",
            _streak(view.streak, t),
        ),
        lines(*map(deal_line, view.deals)),
        lines(*levels),
        lines(f"<i>{t('daily-scoring')}</i>", None if view.is_final else f"<i>{t('daily-not-final')}</i>"),
    )
    keyboard = [
        _deal_buttons(view, 0),
        [Button(t("daily-share"), DailyResult(day=view.day, do="share").pack()), ask_button(view.game_id, t)],
        [Button(t("daily-month"), DailyMonth(game=view.game).pack()), _today(t)],
    ]
    return Screen(text, keyboard, silent=True)


def _today(t: Words) -> Button:
    return Button(t("daily-today"), Daily(do="today").pack())


def _deal_buttons(view: DayResult, shown: int) -> list[Button]:
    return [
        Button(
            ticked(str(deal.number), deal.number == shown), DailyResult(day=view.day, deal=deal.number).pack()
        )
        for deal in view.deals
    ]


def deal_result(view: DayResult, deal: DealResult, t: Words) -> Screen:
    def line(shared: SharedScore) -> str:
        score = f"{signed(shared.score.points)} · {wording.how_words(shared.score, t)} · {shared.percent}%"
        return lines(
            f"<b>{score}</b>" if shared.is_own else score, f"      <i>{wording.who_words(shared, t)}</i>"
        )

    listed = [each for n, each in enumerate(deal.scores) if n < _MOST_SCORES or each.is_own or each.levels]
    unlisted = sum(each.people for each in deal.scores if each not in listed)
    text = paragraphs(
        f"📅 <b>{t('daily-deal', number=deal.number)}</b> · {wording.title(view.game, view.date, t)}",
        lines(*map(line, listed), t("daily-unlisted", count=unlisted) if unlisted else None),
    )
    replays = [
        replay_button(view.day, t, deal=deal.number, source=BEST_LINES, label=t("daily-best-line")),
        replay_button(view.game_id, t, deal=deal.number, label=t("daily-own-line")),
    ]
    back = Button(t("back"), DailyResult(day=view.day).pack())
    return Screen(text, [_deal_buttons(view, deal.number), replays, [back]])


def card(view: DayResult, bot: str, t: Words) -> Screen:
    """It stands alone when it is forwarded, which drops its button."""
    shown = DailyCard(
        title=t("daily-title"),
        game=t(f"game-{view.game}"),
        percent=view.percent,
        place=wording.place_words(view, t),
        streak=t("daily-streak", days=view.streak),
        deals=tuple((deal.own.percent, wording.third(deal.own.percent)) for deal in view.deals),
    )
    picture = Picture(draw_daily_card, (Stamp("", day_words(view.date, t), bot), shown))
    link = f'<a href="{wording.invitation(view.game, bot)}">{t("daily-challenge")}</a>'
    send = Button(t("daily-send"), url=wording.share_link(view, bot, t))
    return Screen(lines(quote(wording.boast(view, t)), link), [[send]], picture)


def month(view: Month, games: Sequence[str], t: Words, *, is_private: bool) -> Screen:
    def line(row: MonthRow) -> str:
        text = f"{row.place}. {entrant(row, t)} — <b>{row.total.points}</b> · {wording.days_words(row, t)}"
        return f"👉 {text}" if row.is_own else text

    text = paragraphs(
        heading(f"{t(f'game-{view.game}')} · {wording.month_words(view, t)}", t),
        lines(*map(line, view.rows)) or t("daily-month-empty"),
        f"<i>{t('daily-month-about')} {t('daily-month-private' if is_private else 'daily-month-group')}</i>",
    )
    shown = DailyMonth(game=view.game, is_current=view.is_current)
    by_game = [choices(shown, "game", [(game, t(f"game-{game}"))])[0] for game in games]
    by_month = choices(shown, "is_current", [(False, t("daily-last-month")), (True, t("daily-this-month"))])
    return Screen(text, [*in_rows(by_game, 2), by_month, [_back(t)]])


def entrant(row: MonthRow, t: Words) -> str:
    name = spelled(wording.entrant_words(row, t))
    return f"🤖 {name}" if row.level else name
