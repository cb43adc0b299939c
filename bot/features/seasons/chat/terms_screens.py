"""A season's terms, and the page that changes each."""

from collections.abc import Iterable
from datetime import date, timedelta
from html import escape
from typing import get_args

from aiogram.filters.callback_data import CallbackData

from bot.features.people.model.zones import OFFERED, zone_title
from bot.features.people.view.wording import period_words
from bot.features.seasons.chat.buttons import SeasonAsk, SeasonKey, SeasonNamed
from bot.features.seasons.model.season import Counted, Season, SeasonTerms
from bot.features.seasons.model.typed import Setting
from bot.features.seasons.view import dates_words, games_words, points_words
from bot.telegram.buttons import button
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, paragraphs, spelled, ticked
from locales import Words

_SCALES = ((), (4, 2, 1, 0), (3, 2, 1, 0), (10, 6, 3, 1), (1, 0))
_LEAST_GAMES = (1, 2, 3, 5, 8, 10, 15, 20)


def all_terms(season: Season, zone: str, t: Words) -> Screen:
    terms, key = season.terms, SeasonKey(do="done", season=season.id)
    text = lines(
        f"⚙️ <b>{spelled(terms.name)}</b>",
        f"{dates_words(terms, t)} ({zone_title(zone, t)})",
        games_words(terms, t),
        t("season-points-are", points=points_words(terms.points, t)),
        t("season-least-is", count=terms.least_games),
    )
    changes = [
        button(t(f"season-key-{setting}"), SeasonAsk(setting=setting, season=season.id))
        for setting in get_args(Setting)
    ]
    keyboard = [
        *in_rows([*changes, button(t("season-close"), key, do="ask_close")] if season.is_open else [], 2),
        [button(t("season-delete"), key, do="ask_delete"), button(t("done"), key)],
    ]
    return Screen(text, keyboard, silent=True)


def ask_if_sure(season: Season, action: str, t: Words) -> Screen:
    key = SeasonKey(do="settings", season=season.id)
    keyboard = [[button(t(f"season-{action}"), key, do=action), button(t("back"), key)]]
    return Screen(t(f"season-sure-{action}", name=spelled(season.terms.name)), keyboard)


def ask_if_name(name: str, line: str, newest: int, t: Words) -> Screen:
    """It quotes the line, which is too long for a button, and `line_in` finds it there."""
    text = paragraphs(t("season-sure-name", name=spelled(name)), f"<code>{escape(line)}</code>")
    return Screen(text, [[button(t("season-named"), SeasonNamed(after=newest)), Button(t("close"), CLOSE)]])


def line_in(question: str) -> str:
    return question.partition("\n\n")[2]


def zone_question(asked: CallbackData, zone: str, t: Words, *, is_private: bool = False) -> Screen:
    choices = [(zone_title(each, t), each, each == zone) for each in OFFERED]
    present = t("zone-yours-is" if is_private else "club-zone-is", zone=zone_title(zone, t))
    return _question(paragraphs(present, t("season-ask-zone")), asked, choices, t)


def question(asked: SeasonAsk, terms: SeasonTerms, today: date, games: Iterable[str], t: Words) -> Screen:
    choices: list[tuple[str, object, bool]] = []
    match asked.setting:
        case "dates":
            choices = [
                (period_words(*days, t), "{} {}".format(*days), days == (terms.first_day, terms.last_day))
                for days in _periods(today)
            ]
        case "mode":
            modes = get_args(Counted)
            choices = [(t(f"season-mode-{mode}").capitalize(), mode, mode == terms.mode) for mode in modes]
        case "game":
            choices = [(t("season-all-games"), "all", terms.game is None)]
            choices += [(t(f"game-{game}"), game, game == terms.game) for game in games]
        case "points":
            choices = [
                (points_words(scale, t), ",".join(map(str, scale)) or "even", scale == terms.points)
                for scale in _SCALES
            ]
        case "least":
            choices = [(str(count), count, count == terms.least_games) for count in _LEAST_GAMES]
    return _question(t(f"season-ask-{asked.setting}"), asked, choices, t)


def _question(
    text: str, asked: CallbackData, choices: Iterable[tuple[str, object, bool]], t: Words
) -> Screen:
    """Each choice is a label, its value, and whether it is the present one."""
    keys = [button(ticked(label, is_set), asked, value=str(value)) for label, value, is_set in choices]
    keyboard = [*in_fitting_rows(keys, 4), [button(t("back"), asked, back=True)]]
    return Screen(text, keyboard)


def _periods(today: date) -> list[tuple[date, date]]:
    """This month, the next, three and six from this one, and the year."""

    def month(ahead: int) -> date:
        years, index = divmod(today.month - 1 + ahead, 12)
        return date(today.year + years, index + 1, 1)

    spans = ((0, 1), (1, 2), (0, 3), (0, 6), (1 - today.month, 13 - today.month))
    return [(month(start), month(stop) - timedelta(days=1)) for start, stop in spans]
