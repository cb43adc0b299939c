"""The record book's pages: the club rating, who beats whom, and the records."""

from collections.abc import Sequence

from bot.core.pictures import Picture
from bot.features.archive.chat.game import OpaqueResults
from bot.features.people.view.wording import day_words, told_apart
from bot.features.stats.chat.buttons import OpenGame, ShowBook, chapter_buttons, game_choices
from bot.features.stats.chat.drawing.honours import joint_of, rating_words
from bot.features.stats.chat.drawing.top import PAGE
from bot.features.stats.chat.framing import Frame
from bot.features.stats.chat.periods import dates_button
from bot.features.stats.model.duels import LEAST_GAMES, ClubRating
from bot.features.stats.view.club import Chapter, DatedRecord, Grid
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Keyboard, Screen, lines, pager, quote, spelled
from locales import Words
from render.stats.figures import percent
from render.stats.grid import GridRow, draw_grid
from render.stats.records import RecordLine, draw_records
from render.stats.top import TopRow, draw_top

_GRID_ROWS = 12


def ratings(key: ShowBook, frame: Frame, chapter: Chapter[list[ClubRating]]) -> Screen:
    t, (page, turns) = frame.t, _page(key, len(chapter.figures), PAGE)
    shown, rows, said = chapter.figures[page], [], []
    for each, name in zip(shown, told_apart([each.member for each in shown], t), strict=True):
        cells = rating_words(each), str(each.games), str(each.wins), percent(each.share_ahead)
        rows.append(TopRow(each.place, name, cells))
        place = f"{each.place}." if each.place else "–"
        said.append(
            f"{place} {spelled(name)}: <b>{cells[0]}</b>, {t('top-line', wins=each.wins, games=each.games)}"
        )
    title, subtitle = t("club-rating-title"), _subtitle(key, frame)
    heads = t("top-rating"), t("top-games"), t("top-wins"), t("top-ahead")
    text = lines(f"<b>{title}</b> · {subtitle}", f"<i>{t('club-rating-note', count=LEAST_GAMES)}</i>")
    picture = Picture(
        draw_top, (frame.stamp, title, subtitle, heads, tuple(rows), t), lines(*said) or t("stats-blank")
    )
    return Screen(text, [turns, *_keyboard(key, chapter.disciplines, t)], picture)


def grid(key: ShowBook, frame: Frame, chapter: Chapter[Grid]) -> Screen:
    t, figures = frame.t, chapter.figures
    page, turns = _page(key, len(figures.people), _GRID_ROWS)
    names = told_apart(figures.people, t)
    heads = tuple(names[: len(figures.regulars)])
    rows = tuple(
        GridRow(name, tuple(figures.score(member, regular) for regular in figures.regulars))
        for member, name in zip(figures.people[page], names[page], strict=True)
    )
    said = (f"<b>{spelled(row.name)}</b>: {met}" for row in rows if (met := ", ".join(_scores(heads, row))))
    subtitle = _subtitle(key, frame)
    text = lines(f"<b>{t('grid-title')}</b> · {subtitle}", f"<i>{t('grid-note')}</i>")
    picture = Picture(draw_grid, (frame.stamp, subtitle, heads, rows, t), lines(*said) or t("stats-blank"))
    return Screen(text, [turns, *_keyboard(key, chapter.disciplines, t)], picture)


def _scores(heads: Sequence[str], row: GridRow) -> list[str]:
    both = zip(heads, row.scores, strict=True)
    return [f"{spelled(name)} {score[0]}:{score[1]}" for name, score in both if score and any(score)]


def records(
    key: ShowBook, frame: Frame, chapter: Chapter[list[DatedRecord]], screens: OpaqueResults
) -> Screen:
    t, drawn, said, opening = frame.t, [], [], []
    for number, each in enumerate(chapter.figures, start=1):
        record, names = each.record, tuple(told_apart(each.record.holders, t))
        value = screens.feat_words(record.name, record.value, t)
        title, day = t(f"record-{record.name}"), day_words(each.day, t)
        line = RecordLine(title, names, value, day, joint_of(record), is_dubious=record.name == "worst")
        drawn.append(line)
        said.append(
            f"{number}. {title}: <b>{quote(value)}</b> · {line.joint.join(map(spelled, names))}, {day}"
        )
        opening.append(button(str(number), OpenGame(game_id=record.game_id)))
    subtitle = _subtitle(key, frame)
    text = lines(f"<b>{t('records-title')}</b> · {subtitle}", t("history-choose") if drawn else None)
    picture = Picture(
        draw_records, (frame.stamp, subtitle, tuple(drawn), t), lines(*said) or t("stats-blank")
    )
    return Screen(text, [*in_rows(opening, 6), *_keyboard(key, chapter.disciplines, t)], picture)


def _subtitle(key: ShowBook, frame: Frame) -> str:
    return f"{frame.t(f'game-{key.game}')} · {frame.when}"


def _page(key: ShowBook, count: int, size: int) -> tuple[slice, list[Button]]:
    pages = -(-count // size)
    page = max(0, min(key.page, pages - 1))
    turns = pager(page, pages, lambda page: key.model_copy(update={"page": page}).pack())
    return slice(page * size, (page + 1) * size), turns


def _keyboard(key: ShowBook, disciplines: Sequence[str], t: Words) -> Keyboard:
    first = key.model_copy(update={"page": 0})
    return [*game_choices(first, disciplines, t), [dates_button(first, t)], chapter_buttons(first, t)]
