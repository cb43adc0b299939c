"""What the page is sent of a replay: the list of deals, and then one whole deal at a time."""

from itertools import zip_longest
from typing import Literal

from pydantic import BaseModel

from bot.core.photos import PhotoKey
from bot.features.replay.model import Place
from bot.features.replay.view.game import Step
from bot.features.replay.view.replay import Replay
from engine.cards import Card


class Seated(BaseModel):
    name: str
    photo: str  # its key
    is_computer: bool


class ListedDeal(BaseModel):
    number: int
    about: str
    points: int | None  # of the viewer's seat


class ReplayView(BaseModel):
    title: str
    layout: Literal["hands", "boards"]
    players: list[Seated]
    seat: int | None
    jokers: list[Card]
    deals: list[ListedDeal]
    deal: int  # to open on
    step: int


class DealView(BaseModel):
    number: int
    about: str
    steps: list[Step]
    stage_ends: list[int]


def replay_view(replay: Replay, place: Place, photo_key: PhotoKey) -> ReplayView:
    played, game = replay.played, replay.game
    return ReplayView(
        title=replay.title,
        layout=game.layout,
        players=[
            Seated(name=name.text, photo=photo_key(user), is_computer=name.computer)
            for name, user in zip_longest(played.names, played.users)
        ],
        seat=played.seat,
        jokers=list(game.jokers(played.rules)),
        deals=[
            ListedDeal(
                number=deal.number,
                about=game.about(deal, replay.wording),
                points=None if played.seat is None else deal.sheet.rows[-1].points[played.seat],
            )
            for deal in map(replay.past_deal, replay.numbers)
        ],
        deal=replay.past_deal(place.deal).number,
        step=place.step,
    )


def deal_view(replay: Replay, number: int) -> DealView:
    retraced = replay.retraced(number)
    return DealView(
        number=retraced.deal.number,
        about=retraced.about,
        steps=retraced.steps,
        stage_ends=retraced.stage_ends,
    )
