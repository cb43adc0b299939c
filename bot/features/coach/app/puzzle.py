"""One puzzle as something that a page subscribes to. Its key is the puzzle's id."""

from base64 import b64encode
from collections.abc import Mapping

from cachetools import LRUCache
from pydantic import BaseModel, TypeAdapter

from bot.core.clock import Clock
from bot.core.errors import StaleButtonError
from bot.core.ids import small_number
from bot.core.photos import PhotoKey
from bot.core.pictures import paint
from bot.features.archive.view.wording import Wording, wording_of
from bot.features.coach.app import puzzle_frames as frames
from bot.features.coach.commands.puzzles import Puzzles
from bot.features.coach.commands.reviews import Reviews
from bot.features.coach.model.material import Posed, group_of
from bot.features.coach.view.answer import answer_picture, worded_answer
from bot.features.coach.view.review import points_words
from bot.features.tables.app.game import OpaqueViews
from bot.web.topics import Subscription, Topic, Viewer
from engine.game import LOOK
from engine.review import Retry

_PICTURES_KEPT = 30


class PuzzleTopic(Topic[frames.PuzzleRequest]):
    requests = TypeAdapter(frames.PuzzleRequest)

    def __init__(
        self,
        reviews: Reviews,
        puzzles: Puzzles,
        game_views: Mapping[str, OpaqueViews],
        clock: Clock,
        photo_key: PhotoKey,
    ) -> None:
        self._reviews = reviews
        self._puzzles = puzzles
        self._game_views = game_views
        self._clock = clock
        self._photo_key = photo_key
        # Asking over and over must not keep the painter from the tables.
        self._addresses: LRUCache[bytes, str] = LRUCache(_PICTURES_KEPT)

    async def admit(self, viewer: Viewer, key: str) -> str:
        await self._puzzles.get(small_number(key), viewer.user)
        return key

    async def catch_up(self, subscription: Subscription) -> None:
        posed, views, wording = await self._open(subscription)
        puzzle, t = posed.puzzle, wording.t
        view = frames.PuzzleView(
            game=t(f"game-{posed.entry.game.name}"), deal=puzzle.deal, loss=points_words(puzzle.loss, t, 1)
        )
        if retry := puzzle.answer(self._clock.now()):
            view.answer = await self._answer_view(posed, retry, views, wording)
        else:
            view.question = frames.question(posed, views, wording, self._photo_key)
        await subscription.show(view)

    async def answer(self, subscription: Subscription, request: frames.PuzzleRequest) -> BaseModel | None:
        posed, views, wording = await self._open(subscription)
        puzzle, now = posed.puzzle, self._clock.now()
        match request:
            case frames.TryMove():
                puzzle.require_open(request.turn, now)
                await self._puzzles.answer(posed, request.move)
            case frames.TryLooking():
                puzzle.require_open(puzzle.turn, now)
                await self._puzzles.answer(posed, LOOK)
            case frames.KeepDraft():
                puzzle.require_open(request.turn, now)
                await self._puzzles.save_draft(
                    posed, views.draft(posed.moment.decision.view, request.placement)
                )
            case frames.AskAbout(type="look_back"):
                return views.look_back(posed.moment.public, puzzle.seat, wording)
            case frames.AskAbout():
                return await self._picture(posed, views, wording)
            case frames.ShareMistake():
                number, _ = await self._puzzles.place_of(puzzle)
                await self._reviews.share(puzzle.game_id, puzzle.user, number)
        return None

    async def _open(self, subscription: Subscription) -> tuple[Posed, OpaqueViews, Wording]:
        viewer = subscription.viewer
        posed = await self._puzzles.get(small_number(subscription.key), viewer.user)
        wording = wording_of(posed.entry, viewer.t, viewer.four_colour)
        return posed, self._game_views[posed.entry.game.name], wording

    async def _answer_view(
        self, posed: Posed, retry: Retry, views: OpaqueViews, wording: Wording
    ) -> frames.AnswerView:
        puzzle = posed.puzzle
        number, _ = await self._puzzles.place_of(puzzle)
        return frames.AnswerView(
            words=worded_answer(posed, retry, self._clock.now(), views, wording),
            replay=f"{puzzle.game_id}-{puzzle.deal}-{posed.moment.step}",
            may_share=group_of(posed.entry) is not None,
            is_shared=self._reviews.is_shared(puzzle.game_id, puzzle.user, number),
            next=await self._puzzles.next_due(puzzle.user, puzzle.game_id),
            due=await self._puzzles.count_due(puzzle.user),
        )

    async def _picture(self, posed: Posed, views: OpaqueViews, wording: Wording) -> frames.PictureView | None:
        """It marks the better move, so there is none until the puzzle has been tried."""
        if (retry := posed.puzzle.answer(self._clock.now())) is None:
            raise StaleButtonError
        if not (picture := answer_picture(posed, retry, views, wording)):
            return None
        if not (address := self._addresses.get(picture.fingerprint)):
            content = b64encode(await paint(picture)).decode()
            address = self._addresses[picture.fingerprint] = f"data:image/jpeg;base64,{content}"
        return frames.PictureView(address=address, description=picture.instead)
