"""The record book's pages: the club rating, who beats whom, and the records."""

from collections.abc import Sequence

from bot.core.paging import Paging
from bot.core.pictures import Picture
from bot.features.archive.chat.game import OpaqueResults
from bot.features.people.chat.navigation import back_to_club
from bot.features.people.view.wording import told_apart
from bot.features.stats.chat.buttons import OpenGame, ShowBook, chapter_buttons, game_choices
from bot.features.stats.chat.drawing.top import PAGE
from bot.features.stats.chat.framing import Frame
from bot.features.stats.chat.periods import dates_button
from bot.features.stats.model.duels import LEAST_GAMES, ClubRating
from bot.features.stats.view.boards import ratings_board, record_line
from bot.features.stats.view.club import Chapter, DatedRecord, Grid
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Keyboard, Screen, lines, pager, quote, spelled
from locales import Words
from render.stats.grid import GridRow, draw_grid
from render.stats.records import draw_records
from render.stats.top import draw_top

_GRID_ROWS = 12


def ratings(key: ShowBook, frame: Frame, chapter: Chapter[list[ClubRating]]) -> Screen:
    t, (page, turns) = frame.t, _page(key, len(chapter.figures), PAGE)
    heads, rows = ratings_board(shown := chapter.figures[page], t)
    said = (
        f"{f'{row.place}.' if row.place else '–'} {spelled(row.name)}: <b>{row.cells[0]}</b>, "
        + t("top-line", wins=each.wins, games=each.games)
        for row, each in zip(rows, shown, strict=True)
    )
    title, subtitle = t("club-rating-title"), _subtitle(key, frame)
    text = lines(f"<b>{title}</b> · {subtitle}", f"<i>{t('club-rating-note', count=LEAST_GAMES)}</i>")
    picture = Picture(
        draw_top, (frame.stamp, title, subtitle, heads, rows, t), lines(*said) or t("stats-blank")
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
    t, drawn = frame.t, [record_line(each, screens, frame.t) for each in chapter.figures]
    said = (
        f"{number}. {line.title}: <b>{quote(line.value)}</b> · "
        f"{line.joint.join(map(spelled, line.holders))}, {line.day}"
        for number, line in enumerate(drawn, start=1)
    )
    opening = (
        button(str(number), OpenGame(game_id=each.record.game_id))
        for number, each in enumerate(chapter.figures, start=1)
    )
    subtitle = _subtitle(key, frame)
    text = lines(f"<b>{t('records-title')}</b> · {subtitle}", t("history-choose") if drawn else None)
    picture = Picture(
        draw_records, (frame.stamp, subtitle, tuple(drawn), t), lines(*said) or t("stats-blank")
    )
    return Screen(text, [*in_rows(opening, 6), *_keyboard(key, chapter.disciplines, t)], picture)


def _subtitle(key: ShowBook, frame: Frame) -> str:
    return f"{frame.t(f'game-{key.game}')} · {frame.when}"


def _page(key: ShowBook, count: int, size: int) -> tuple[slice, list[Button]]:
    paging = Paging.nearest(key.page, count, size)
    turns = pager(paging.page, paging.pages, lambda page: key.model_copy(update={"page": page}).pack())
    return paging.lines, turns


def _keyboard(key: ShowBook, disciplines: Sequence[str], t: Words) -> Keyboard:
    first = key.model_copy(update={"page": 0})
    return [
        *game_choices(first, disciplines, t),
        [dates_button(first, t)],
        chapter_buttons(first, t),
        [back_to_club(t)],
    ]
