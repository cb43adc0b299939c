"""Live sheets in a chaos run: lines are typed in bursts, never again, and each must count once."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from random import Random
from typing import Any, TypeAlias

from benchmarks.player import Lookout
from bot.core.database import Reader
from bot.features.archive.store import games
from bot.features.archive.store.archive import Archive
from bot.games import HOSTED
from bot.sandbox import Message, Sandbox

Deal: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]  # the bids and the tricks

COMMAND = "/score raspisnoy classic hook=never Anna, Boris"
DEALS = 18  # in which the hands grow by a card each
_PATIENCE = 30  # seconds; then the typing goes on regardless
_REFUSAL = "I could not save"


@dataclass
class Dictation:
    chat: int
    deals: list[Deal] = field(default_factory=list)
    was_refused: bool = False  # the bot said that it could not save a line, so the later ones are misplaced

    def breaches(self, kept: list[Deal]) -> Iterator[str]:
        for number, (typed, on_file) in enumerate(zip_longest(self.deals, kept), start=1):
            if typed != on_file and not self.was_refused:
                yield f"misread: deal {number} was typed as {typed} and is on file as {on_file}"
                return


class Typist:
    def __init__(self, sandbox: Sandbox, lookout: Lookout, rng: Random) -> None:
        self._user = sandbox.add_user("Keeper")
        self._sandbox = sandbox
        self._lookout = lookout
        self._rng = rng
        self.dictation = dictation = Dictation(self._user.id)

        def notice(message: Message) -> None:
            dictation.was_refused |= message.text.startswith(_REFUSAL)

        lookout.listen(self._user.private, notice)

    async def keep_score(self, is_time_to_go: Callable[[], bool]) -> None:
        rng = self._rng
        updates = [self._type(COMMAND)]
        for cards in range(1, DEALS + 1):
            won, bid = rng.randint(0, cards), rng.randint(0, cards)
            self.dictation.deals.append(deal := ((bid, bid), (won, cards - won)))
            # Each line names its step, since the same line twice before an answer counts once.
            for step, (anna, boris) in zip(("bids", "tricks"), deal, strict=True):
                updates.append(self._type(f"{step} Anna {anna} Boris {boris}"))
            if rng.random() < 0.2:
                self._sandbox.push(rng.choice(updates))  # delivered again
            if rng.random() < 0.4:
                await self._lookout.until(self._user.private, partial(self._is_asked, cards + 1), _PATIENCE)
                await asyncio.sleep(rng.uniform(0, 4))
            if is_time_to_go():
                break
        for message in self._user.sees():
            message.file = None  # or the run would hold every picture

    def _type(self, line: str) -> dict[str, Any]:
        self._user.say(line)
        return self._sandbox.last_update

    def _is_asked(self, deal: int) -> bool:
        return any(f"Deal {deal} of" in message.text for message in self._user.sees()[-3:])


async def deals_on_file(reader: Reader, chat: int) -> list[Deal]:
    archive, game_id = Archive(reader, HOSTED.engines), await games.latest(reader, chat, 0)
    entry = await archive.get(game_id) if game_id else None
    return [(deal.bids, deal.taken) for deal in (await archive.record(entry)).deals] if entry else []
