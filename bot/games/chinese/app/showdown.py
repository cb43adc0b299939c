"""A showdown as it is counted: each seat's rows against all the others', and then the rest."""

from collections import Counter

from bot.features.tables.app.game import View
from bot.games.chinese.app.rows import RowView, row_views
from engine.cards import Card, rank_of
from engine.chinese.board import Board
from engine.chinese.rules import Rules
from engine.chinese.showdown import Duel, Showdown, Verdict
from locales import Words


class Account(View):
    rows: list[RowView]
    row_points: list[int]
    extras: dict[str, int]  # by name; with the rows, they add up to `points`
    points: int
    against: list[int]  # what it took from each seat
    is_foul: bool
    remark: str


class ShowdownView(View):
    number: int
    accounts: list[Account]


def showdown_view(showdown: Showdown, rules: Rules, t: Words) -> ShowdownView:
    return ShowdownView(
        number=showdown.number,
        accounts=[_account(showdown, rules, seat, t) for seat in range(len(showdown.verdicts))],
    )


def _account(showdown: Showdown, rules: Rules, seat: int, t: Words) -> Account:
    verdict = showdown.verdicts[seat]
    duels = [duel for duel in showdown.duels if seat in duel.seats]
    winners = ([duel.rows[row] for duel in duels if duel.rows[row] is not None] for row in range(3))
    extras: Counter[str] = Counter()
    for duel in duels:
        sign = 1 if duel.seats[0] == seat else -1
        extras.update({t(key): sign * points for key, points in _beyond_rows(duel, rules).items()})
    rows = row_views(Board(*map(_most_telling_first, verdict.board.rows)), rules, t)
    return Account(
        rows=[
            row.model_copy(update={"royalty": paid})
            for row, paid in zip(rows, verdict.royalties, strict=True)
        ],
        row_points=[sum(1 if winner == seat else -1 for winner in row) for row in winners],
        extras={name: points for name, points in extras.items() if points},
        points=showdown.points[seat],
        against=[showdown.between(seat, other) for other in range(len(showdown.verdicts))],
        is_foul=verdict.foul is not None,
        remark=_remark(verdict, t),
    )


def _most_telling_first(row: tuple[Card, ...]) -> tuple[Card, ...]:
    counts = Counter(map(rank_of, row))
    return tuple(sorted(row, key=lambda card: (-counts[rank_of(card)], -rank_of(card))))


def _beyond_rows(duel: Duel, rules: Rules) -> dict[str, int]:
    """The rest of its first seat's points, by the key of each part's name."""
    if duel.special:
        return {"view-special": duel.points}
    first, second = duel.seats
    earned = duel.rows.count(first) - duel.rows.count(second) + duel.bonus + duel.royalties
    return {
        "picture-duel-more-rows" if rules.scoring == "2-4" else "picture-duel-bonus": duel.bonus,
        "view-royalties": duel.royalties,
        "view-unpaid": duel.points - earned,
    }


def _remark(verdict: Verdict, t: Words) -> str:
    if verdict.foul:
        return t("view-foul", why=t(f"foul-{verdict.foul}"))
    if verdict.special:
        return t(f"special-{verdict.special}")
    if verdict.is_capped:
        return t("view-fantasy-capped")
    return t("picture-to-fantasy", cards=verdict.next_fantasy) if verdict.next_fantasy else ""
