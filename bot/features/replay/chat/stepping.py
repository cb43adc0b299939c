"""Where a tap leads. A message lags behind quick taps, so each counts from where the last one led."""

from dataclasses import replace

from cachetools import LRUCache

from bot.features.replay.chat.buttons import Stride
from bot.features.replay.model import Place
from bot.features.replay.view.replay import Replay

_MESSAGES_KEPT = 10_000


class Bookmarks:
    """In memory only. After a restart a tap counts from the place on its button, which is on screen."""

    def __init__(self) -> None:
        self._places: LRUCache[tuple[int, int], Place] = LRUCache(_MESSAGES_KEPT)  # by chat and message

    def latest(self, chat: int, message: int, shown: Place) -> Place:
        place = self._places.get((chat, message), shown)
        return place if (place.source, place.number) == (shown.source, shown.number) else shown

    def note(self, chat: int, message: int, place: Place) -> None:
        self._places[chat, message] = place


def moved(replay: Replay, place: Place, stride: Stride) -> Place:
    """It stops at the ends, so that one tap too many does not leave the deal."""
    retraced = replay.retraced(place.deal)
    deal, step, last = retraced.deal.number, min(place.step, retraced.last), retraced.last
    match stride:
        case "on":
            step = min(step + 1, last)
        case "back":
            step = max(step - 1, 0)
        case "stage_on":
            step = min((end for end in retraced.stage_ends if end > step), default=last)
        case "stage_back":
            step = max((end for end in retraced.stage_ends if end < step), default=0)
        case "start":
            step = 0
        case "end":
            step = last
        case "deal_on" if deal < replay.numbers[-1]:
            deal, step = replay.numbers[replay.numbers.index(deal) + 1], 0
        case "deal_back" if deal > replay.numbers[0]:
            deal, step = replay.numbers[replay.numbers.index(deal) - 1], 0
    return replace(place, deal=deal, step=step)
