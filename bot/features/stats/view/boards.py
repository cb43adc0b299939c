"""The leaderboard, the club rating and the records, line by line."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.archive.view.game import OpaqueResultWords
from bot.features.archive.view.ratings import marked
from bot.features.people.view.wording import day_words, told_apart
from bot.features.stats.model.duels import ClubRating
from bot.features.stats.model.results import ContestMode
from bot.features.stats.view.club import DatedRecord
from bot.features.stats.view.honours import joint_of, rating_words
from bot.features.stats.view.stats import Leaderboard
from locales import Words, number
from render.stats.figures import NONE, average, percent
from render.stats.records import RecordLine
from render.stats.top import TopRow


class Board(NamedTuple):
    heads: tuple[str, ...]
    rows: tuple[TopRow, ...]


def leaders_board(leaderboard: Leaderboard, mode: ContestMode, t: Words) -> Board:
    rows, ranks = [], leaderboard.ranks
    for rank, name in zip(ranks, told_apart([rank.summary for rank in ranks], t), strict=True):
        each, rating = rank.summary, marked(rank.rating) if rank.rating else NONE
        last = rating if mode == "online" else number(each.points)
        cells = (str(each.wins), str(each.games), average(t, each.average_place, digits=2), last)
        rows.append(TopRow(each.place, name, cells))
    heads = ("wins", "games", "place", "rating" if mode == "online" else "points")
    return Board(tuple(t(f"top-{head}") for head in heads), tuple(rows))


def ratings_board(ratings: Sequence[ClubRating], t: Words) -> Board:
    names = told_apart([each.member for each in ratings], t)
    rows = (
        TopRow(
            each.place, name, (rating_words(each), str(each.games), str(each.wins), percent(each.share_ahead))
        )
        for each, name in zip(ratings, names, strict=True)
    )
    return Board((t("top-rating"), t("top-games"), t("top-wins"), t("top-ahead")), tuple(rows))


def record_line(dated: DatedRecord, game_words: OpaqueResultWords, t: Words) -> RecordLine:
    record = dated.record
    return RecordLine(
        title=t(f"record-{record.name}"),
        holders=tuple(told_apart(record.holders, t)),
        value=game_words.feat_words(record.name, record.value, t),
        day=day_words(dated.day, t),
        joint=joint_of(record),
        is_dubious=record.name == "worst",
    )
