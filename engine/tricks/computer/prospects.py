"""What comes of several moves when each is played out in the same deals of the unseen cards."""

from collections.abc import Sequence
from random import Random

from engine.game import Move, Prospect
from engine.tricks.computer import goals
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import Runner, run_lap
from engine.tricks.computer.reading import Beliefs
from engine.tricks.rules import has_bids
from engine.tricks.views import SeatView

_WORLDS = 400
_ERRORS = 3.0  # standard errors
_LEAST_LOSS = 0.05  # of the scale; the play-outs cannot be trusted with less


def prospects(view: SeatView, moves: Sequence[Move], rng: Random) -> list[Prospect]:
    """A mistake costs both points and chances of first place: to give up one for the other is none."""
    best, *_ = runners = [Runner(move) for move in moves]
    worlds = Beliefs(view, Position.seen_in(view)).draw(_WORLDS, rng)
    run_lap(view, runners, worlds, goals.first_place(view))
    points, least = goals.points(view), _LEAST_LOSS * view.public.rules.scale
    found = []
    for runner in runners:
        (end,) = runner.ends
        loss = float((points(best.ends[0]) - points(end)).mean())
        is_mistake = loss > least and runner.trails(best, _ERRORS)
        found.append(Prospect(runner.move, loss, is_mistake, _chances(view, end), _means(view, end)))
    return found


def _chances(view: SeatView, end: Position) -> dict[str, float]:
    public, seat = view.public, view.seat
    if not has_bids(public.cloth.kind):
        return {}
    side, made = public.sheet.side_of(seat), end.bids == end.taken
    events = {
        "made": made[seat],
        "over": end.taken[seat] > end.bids[seat],
        "under": end.taken[seat] < end.bids[seat],
    }
    if public.rules.has_hishts:
        events["hisht"] = (end.bids[seat] > 0) & (end.taken[seat] == 0)
    if partners := [other for other in side if other != seat]:
        events["partner"] = made[partners]
        events["rivals"] = made[[other for other in range(end.players) if other not in side]]
    return {name: float(happens.mean()) for name, happens in events.items()}


def _means(view: SeatView, end: Position) -> dict[str, float]:
    taken, points = end.taken[view.seat], end.points()[view.seat]
    means = {"tricks": float(taken.mean()), "points": float(points.mean())}
    is_made = end.bids[view.seat] == taken
    for name, worlds in (("if_made", is_made), ("if_missed", ~is_made)):
        if worlds.any():
            means[name] = float(points[worlds].mean())
    return means
