"""A /score that was refused, kept for a while so that its sender can answer with the names."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from aiogram.types import Message
from cachetools import TTLCache

from bot.core.clock import Clock
from bot.core.refusals import explain
from bot.features.house_rules.model.game_names import read_game
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.typed.score_command import read_setup
from bot.telegram.context import UpdateContext
from bot.telegram.filters import replied_to
from engine.errors import RuleError

_KEPT_SECONDS = 600
_MOST_REASONS = 10
_MOST_WORDS_OF_RULES = 20  # on each side of the names


@dataclass(frozen=True)
class _Refused:
    words: str  # after the command
    reasons: tuple[str, ...]  # the texts of the refusals so far, by which a reply to one is known


class RefusedScores:
    def __init__(self, clock: Clock) -> None:
        self._kept = TTLCache[tuple[int, int | None], _Refused](1000, _KEPT_SECONDS, clock.monotonic)

    @contextmanager
    def watching(self, context: UpdateContext, words: str) -> Iterator[None]:
        """Keep the words if the block refuses them."""
        earlier = self._kept.pop((context.chat, context.user), _Refused("", ()))
        try:
            yield
        except RuleError as error:
            reasons = (*earlier.reasons, explain(error, context.t))[-_MOST_REASONS:]
            self._kept[context.chat, context.user] = _Refused(words, reasons)
            raise

    def answered_by(self, message: Message, context: UpdateContext) -> str | None:
        """The refused words. In private an answer need not be a reply."""
        refused, to = self._kept.get((context.chat, context.user)), replied_to(message)
        return refused.words if refused and (to.text in refused.reasons if to else context.private) else None


async def put_right(refused: str, answer: str, sheets: Sheets, place: tuple[int, int]) -> str:
    """The words for /score, with the game or the names that have now been given. The rules stay."""
    (game, rest), (new_game, new_rest) = read_game(refused, sheets.games), read_game(answer, sheets.games)
    if new_game:
        return answer if game or new_rest else f"{answer} {refused}"
    if game is None:
        return answer
    rules, circle = await sheets.latest_rules(place[0], game), await sheets.circle(place, game)

    def first_without_names(runs: Iterable[list[str]]) -> list[str]:
        for run in runs:
            with suppress(RuleError):
                if not read_setup(game, rules, " ".join(run), circle).names:
                    return run
        return []

    words, lengths = rest.split(), range(_MOST_WORDS_OF_RULES, 0, -1)
    before = first_without_names(words[:length] for length in lengths)
    after = first_without_names(words[len(before) :][-length:] for length in lengths)
    return " ".join([game.name, *before, answer + "," * bool(after), *after])
