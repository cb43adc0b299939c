"""The parts of Chinese poker in words."""

from bot.features.archive.view.wording import Wording
from engine.chinese.board import Board
from engine.chinese.showdown import Verdict
from engine.chinese.views import PublicView
from locales import Words


def board(board: Board, wording: Wording) -> str:
    """In one line, from the top row down. It wraps only between rows."""
    return " / ".join(wording.cards(row).replace(" ", "\u00a0") or "—" for row in board.rows)


def boards(public: PublicView, wording: Wording, apart_from: int | None = None) -> str:
    return "\n".join(
        f"{wording.short_name(seat)}: {board(each, wording) if each else wording.t('face-down')}"
        for seat, each in enumerate(public.boards)
        if seat != apart_from
    )


def reward(verdict: Verdict, t: Words) -> str:
    """What a legal board brings beyond its rows."""
    said = [t(f"special-{verdict.special}")] if verdict.special else []
    said += [t("picture-to-fantasy", cards=verdict.next_fantasy)] if verdict.next_fantasy else []
    return " · ".join(said)
