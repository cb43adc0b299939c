"""/year: what goes on the posters, and the ways from one to another."""

from collections.abc import Iterator, Mapping, Sequence

from bot.core.names import tidy
from bot.core.paging import Paging
from bot.core.pictures import Picture
from bot.features.archive.chat.occasions import PhotosOf
from bot.features.people.chat.navigation import back_to_club
from bot.features.people.model.member import Member
from bot.features.people.view.wording import told_apart
from bot.features.stats.chat.buttons import ShowYear
from bot.features.stats.chat.drawing.honours import honour_line
from bot.features.stats.model.records import ClubRecord
from bot.features.stats.view.honours import joint_of, rating_words, reputation_honours
from bot.features.stats.view.periods import short_months
from bot.features.stats.view.year import ClubYear, OwnYear
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Keyboard, Screen, lines, pager, paragraphs, quote, spelled
from locales import Words, number
from render.stats.figures import Figure, average, percent
from render.stats.frame import Honour, Stamp
from render.stats.year import Month, Step, YearPoster, draw_year

_PEOPLE_A_PAGE = 16
_MOST_HONOURS = 6


def club_year(
    key: ShowYear, figures: ClubYear | None, years: Sequence[int], stamp: Stamp, t: Words
) -> Screen:
    turns, title = _other_years(ShowYear(year=key.year), years), t("year-of-club", year=str(key.year))
    if figures is None:
        return _screen(
            title,
            YearPoster(year=key.year, name=None, subtitle=t("year-subtitle")),
            [turns, [back_to_club(t)]],
            stamp,
            t,
        )
    best, people = figures.standings[:3], len(figures.standings)
    poster = YearPoster(
        year=key.year,
        name=None,
        subtitle=t("year-subtitle"),
        podium=tuple(
            Step(each.place, name, f"{each.wins} {t('stats-wins', count=each.wins)}")
            for each, name in zip(best, told_apart(best, t), strict=True)
        ),
        figures=(
            Figure(str(figures.games), t("stats-games", count=figures.games)),
            Figure(str(people), t("year-people", count=people)),
            Figure(str(figures.days), t("year-days", count=figures.days)),
        ),
        months_title=t("year-games-by-month"),
        months=tuple(map(Month, short_months(t).values(), figures.games_by_month)),
        honours=tuple(_club_honours(figures, t))[:_MOST_HONOURS],
        honours_title=t("year-honours", game=t(f"game-{figures.discipline}")),
    )
    photos = PhotosOf(tuple(each.people[0].user for each in best))
    if key.page is not None:
        return _screen(title, poster, _people(key, figures, t), stamp, t, photos)
    whose = [button(t("year-mine"), key, is_mine=True), button(t("year-others"), key, page=0)]
    return _screen(title, poster, [whose, turns, [back_to_club(t)]], stamp, t, photos)


def own_year(
    year: int, member: Member, figures: OwnYear | None, years: Sequence[int], stamp: Stamp, t: Words
) -> Screen:
    key, title = ShowYear(year=year, member=member.id), f"{spelled(member.name)} · {year}"
    keyboard = [_other_years(key, years), [button(t("year-whole-club"), key, member=None)]]
    if figures is None:
        return _screen(title, YearPoster(year=year, name=member.name, subtitle=""), keyboard, stamp, t)
    own = figures.summary
    poster = YearPoster(
        year=year,
        name=member.name,
        subtitle=t("year-place", place=own.place, count=figures.people),
        figures=(
            Figure(str(own.games), t("stats-games", count=own.games)),
            Figure(str(own.wins), f"{t('stats-wins', count=own.wins)} · {percent(own.wins, own.games)}"),
            Figure(average(t, own.average_place), t("stats-average-place")),
        ),
        places=tuple(figures.places),
        months_title=t("year-wins-by-month"),
        months=tuple(map(Month, short_months(t).values(), figures.games_by_month, figures.wins_by_month)),
        honours=tuple(_own_honours(figures, t))[:_MOST_HONOURS],
        honours_title=t("year-honours", game=t(f"game-{figures.discipline}")),
    )
    return _screen(title, poster, keyboard, stamp, t)


def _club_honours(figures: ClubYear, t: Words) -> Iterator[Honour]:
    if rating := figures.strongest:
        yield Honour(t("year-strongest"), (rating.member.name,), rating_words(rating))
    if keenest := figures.keenest:
        yield Honour(t("year-keenest"), (keenest.member.name,), str(keenest.games))
    for name, record in _among(figures.records, "best", "comeback", "wins", "margin")[:3]:
        yield Honour(
            t(f"record-{name}"), tuple(told_apart(record.holders, t)), number(record.value), joint_of(record)
        )
    if figures.rivalry:
        leader, duel = figures.rivalry
        names = tuple(told_apart((leader, duel.rival), t))
        yield Honour(t("year-rivalry"), names, f"{duel.ahead}:{duel.behind}", joint=" – ")


def _own_honours(figures: OwnYear, t: Words) -> Iterator[Honour]:
    yield from reputation_honours(figures.reputation, figures.best_partner, t)
    for name, best in _among(figures.bests, "best", "wins", "comeback", "deal", "margin"):
        yield Honour(t(f"record-{name}"), (), number(best.value))


def _among(records: Mapping[str, ClubRecord], *names: str) -> list[tuple[str, ClubRecord]]:
    return [(name, records[name]) for name in names if name in records]


def _screen(
    title: str, poster: YearPoster, keyboard: Keyboard, stamp: Stamp, t: Words, photos: PhotosOf | None = None
) -> Screen:
    instead = paragraphs(
        lines(*(f"<b>{figure.value}</b> {figure.label}" for figure in poster.figures)),
        lines(*(f"{step.place}. {spelled(step.name)}: {step.value}" for step in poster.podium)),
        lines(quote(poster.honours_title), *map(honour_line, poster.honours)),
    )
    return Screen(
        f"<b>{title}</b>",
        keyboard,
        Picture(draw_year, (poster, stamp, t), instead or t("stats-blank"), photos),
    )


def _other_years(key: ShowYear, years: Sequence[int]) -> list[Button]:
    earlier = [each for each in years if each < key.year][-1:]
    later = [each for each in years if each > key.year][:1]
    return [
        *(button(f"« {each}", key, year=each) for each in earlier),
        *(button(f"{each} »", key, year=each) for each in later),
    ]


def _people(key: ShowYear, figures: ClubYear, t: Words) -> Keyboard:
    paging = Paging.nearest(key.page or 0, len(figures.standings), _PEOPLE_A_PAGE)
    shown = figures.standings[paging.lines]
    people = (
        button(tidy(name, 16), ShowYear(year=key.year, member=each.people[0].id))
        for each, name in zip(shown, told_apart(shown, t), strict=True)
    )
    turns = pager(paging.page, paging.pages, lambda page: key.model_copy(update={"page": page}).pack())
    return [*in_rows(people, 2), turns, [button(t("back"), key, page=None)]]
