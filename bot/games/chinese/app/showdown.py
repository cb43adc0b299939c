"""A showdown as it is counted: each seat's rows against all the others', and then the rest."""

from bot.features.tables.app.game import View
from bot.games.chinese.app.rows import RowView, row_views
from bot.games.chinese.view import phrases
from engine.chinese.rules import Rules
from engine.chinese.showdown import Showdown, Verdict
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
    rows = row_views(verdict.in_order, rules, t)
    return Account(
        rows=[
            row.model_copy(update={"royalty": paid})
            for row, paid in zip(rows, verdict.royalties, strict=True)
        ],
        row_points=showdown.row_points(seat),
        extras={name: points for name, points in _extras(showdown, rules, seat, t).items() if points},
        points=showdown.points[seat],
        against=[showdown.between(seat, other) for other in range(len(showdown.verdicts))],
        is_foul=verdict.foul is not None,
        remark=_remark(verdict, t),
    )


def _extras(showdown: Showdown, rules: Rules, seat: int, t: Words) -> dict[str, int]:
    """The rest of a seat's points. Its royalties are its own, as in the chat, and each opponent pays them."""
    duels = [(duel, duel.sign_for(seat)) for duel in showdown.duels if seat in duel.seats]
    own, payers = showdown.verdicts[seat].total_royalties, sum(not duel.special for duel, _ in duels)
    bonus = t("picture-duel-more-rows" if rules.scoring == "2-4" else "picture-duel-bonus")
    return {
        bonus: sum(sign * duel.bonus for duel, sign in duels),
        t("view-royalties") + f" {own}×{payers}" * (payers > 1): own * payers,
        t("view-others-royalties"): sum(sign * duel.royalties for duel, sign in duels) - own * payers,
        t("view-special"): sum(sign * duel.points for duel, sign in duels if duel.special),
        t("view-unpaid"): sum(sign * duel.shortfall for duel, sign in duels),
    }


def _remark(verdict: Verdict, t: Words) -> str:
    if verdict.foul:
        return t("view-foul", why=t(f"foul-{verdict.foul}"))
    return phrases.reward(verdict, t) or t("view-fantasy-capped") * verdict.is_capped
