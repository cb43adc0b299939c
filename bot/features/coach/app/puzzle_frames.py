"""A puzzle's frames. Its question is a table as the player saw it, so the games' own layouts draw it."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from bot.core.ids import Id, Index
from bot.core.photos import PhotoKey
from bot.features.archive.view.result import contenders
from bot.features.archive.view.wording import Wording
from bot.features.coach.model.material import Posed
from bot.features.coach.view.answer import WordedAnswer
from bot.features.tables.app.game import OpaqueViews, View
from bot.features.tables.app.table import OwnView, SeatFrame, SharedView
from bot.features.tables.app.views import TableView
from bot.web.frames import RequestData

_Notation = Annotated[str, Field(max_length=200)]


class TryMove(RequestData):
    is_slow = True

    type: Literal["move"]
    turn: Id
    move: _Notation | None  # None gives up


class TryLooking(RequestData):
    """At a face-down hand, which is one answer to whether to bid blind."""

    is_slow = True

    type: Literal["look"]
    deal: Index


class KeepDraft(RequestData):
    type: Literal["draft"]
    turn: Id
    placement: _Notation


class AskAbout(RequestData):
    type: Literal["look_back", "picture"]


class ShareMistake(RequestData):
    is_slow = True  # it is answered once the group has the message

    type: Literal["share"]


PuzzleRequest: TypeAlias = Annotated[
    TryMove | TryLooking | KeepDraft | AskAbout | ShareMistake, Field(discriminator="type")
]


class AnswerView(View):
    words: WordedAnswer
    replay: str  # the key of the deal's replay, at this decision
    may_share: bool
    is_shared: bool
    next: int | None  # the puzzle to go on to
    due: int


class PuzzleView(View):
    """Either the question or the answer."""

    game: str
    deal: int
    loss: str
    question: TableView | None = None
    answer: AnswerView | None = None


class PictureView(View):
    address: str  # a data: one, since a plain request could not prove whose it is
    description: str


def question(posed: Posed, views: OpaqueViews, wording: Wording, photo_key: PhotoKey) -> TableView:
    puzzle, moment, t = posed.puzzle, posed.moment, wording.t
    seats = [
        SeatFrame(
            name=player.name,
            photo=photo_key(player.user),
            total=total,
            is_computer=player.level is not None,
            is_away=False,
        )
        for player, total in zip(posed.entry.players, moment.sheet.totals, strict=True)
    ]
    table = SharedView(
        id=posed.entry.id,
        title=t(f"game-{posed.entry.game.name}"),
        status="playing",
        has_hints=False,
        is_in_tournament=False,
        is_daily=False,
        seats=seats,
        clocks={},
        overdue_turns={},
        sides=contenders(moment.sheet) if moment.sheet.sides else [],
        play=views.public(moment.public, wording),
        result=None,
    )
    play = views.own(moment.decision.view, puzzle.draft, t)
    own = OwnView(seat=puzzle.seat, turn=puzzle.turn, away="", has_missed=False, review_link="", play=play)
    return TableView(table=table, own=own)
