"""The boards as everyone sees them, and one seat's own with the placement that it is making."""

from bot.features.archive.view.wording import Wording
from bot.features.tables.app.game import OwnPlay, PublicPlay, View
from bot.games.chinese.app.rows import RowView, row_views
from bot.games.chinese.app.showdown import ShowdownView, showdown_view
from bot.games.chinese.view import phrases
from engine.cards import DECK_52, Card
from engine.chinese.board import Board
from engine.chinese.draft import Placing
from engine.chinese.views import PublicView
from locales import Words


class BoardView(View):
    rows: list[RowView]
    is_face_down: bool
    fantasy: int
    stack: int | None  # what is left of it


class BoardsView(PublicPlay):
    variant: str
    boards: list[BoardView]  # none at the showdown, which has them
    showdown: ShowdownView | None


class PlacingView(OwnPlay):
    rows: list[RowView]  # with the draft
    draft: list[list[Card]]  # by row
    cards: list[Card]  # the hand with the draft, high cards first
    by_suit: list[Card]  # the same, where it is big enough to be sorted
    to_place: int
    sets_whole_board: bool
    foul: str  # why confirming would foul
    reward: str  # what a finished board brings beyond its rows
    discards: list[Card]
    dead: list[Card]  # every card that this seat has seen


def boards_view(public: PublicView, wording: Wording) -> BoardsView:
    t, to_act = wording.t, sorted(public.to_act)
    names = wording.listed(to_act)
    stacks = public.stacks or (None,) * public.players
    boards = [
        BoardView(
            rows=row_views(board or Board(), public.rules, t),
            is_face_down=board is None,
            fantasy=fantasy,
            stack=stack,
        )
        for board, fantasy, stack in zip(public.boards, public.fantasy, stacks, strict=True)
        if to_act
    ]
    return BoardsView(
        layout="chinese",
        number=public.number,
        deals=public.deals,
        dealer=public.dealer,
        to_act=to_act,
        prompt=t("waiting-placing", names=names, count=len(to_act)) if to_act else t("next-deal-soon"),
        variant=t(f"picture-variant-{public.rules.variant}"),
        boards=boards,
        showdown=showdown_view(public.showdown, public.rules, t) if public.showdown and not to_act else None,
    )


def placing_view(placing: Placing, t: Words) -> PlacingView:
    view = placing.view
    unseen = set(view.unseen)
    return PlacingView(
        prompt=_prompt(placing, t) if view.hand else "",
        rows=row_views(placing.board, view.public.rules, t),
        draft=[list(row) for row in placing.placement.rows],
        cards=view.sorted_hand(by_suit=False),
        by_suit=view.sorted_hand(by_suit=True) if view.sets_whole_board else [],
        to_place=view.to_place,
        sets_whole_board=view.sets_whole_board,
        foul=_foul(placing, t),
        reward=phrases.reward(placing.verdict, t) if placing.verdict else "",
        discards=list(view.discards),
        dead=[card for card in DECK_52 if card not in unseen],
    )


def _prompt(placing: Placing, t: Words) -> str:
    if placing.is_complete:
        return t("view-confirm")
    return t("view-place", count=placing.view.to_place - len(placing.placed))


def _foul(placing: Placing, t: Words) -> str:
    if verdict := placing.verdict:
        return t("view-foul", why=t(f"foul-{verdict.foul}")) if verdict.foul else ""
    return t("view-sure-foul") if placing.fouls else ""
