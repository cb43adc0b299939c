"""How much of a whole game is spent waiting on the bot, with Telegram's limits on.

python -m benchmarks.pace "/raspisnoy classic"

Four people take 3 to 7 s over a bid and 1.5 to 4.5 s over a card, a forced one too, and choose at random.
The time is simulated, so the bot's pauses and Telegram's limits count, and computing and the network do not.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer
from pydantic import SecretStr

from benchmarks.stopped_clock import StoppedClock, settle
from bot.cli.wiring import Kozyr, running
from bot.core.settings import Settings
from bot.sandbox import Button, Chat, Limits, Message, Sandbox, User

_BID_SECONDS = (3, 7)
_CARD_SECONDS = (1.5, 4.5)

_PEOPLE = "a person decides"
_BOT = "waiting on the bot"
_SINGLETONS = "a singleton plays itself before its holder taps"


@dataclass(frozen=True)
class _Decision:
    user: User
    panel: Message
    moves: list[Button]

    @property
    def is_bid(self) -> bool:
        return "Your bid" in self.panel.text or "Name the trump" in self.panel.text

    @property
    def is_last_card(self) -> bool:
        """Everyone knows that it is forced, so nothing is hidden by waiting."""
        return sum(any(sign in button.text for sign in "♠♥♦♣♤♧🃏") for button in self.panel.buttons) == 1


class _Evening:
    def __init__(self, sandbox: Sandbox, app: Kozyr, clock: StoppedClock, seed: int) -> None:
        self._sandbox = sandbox
        self._app = app
        self._clock = clock
        self._rng = Random(seed)
        self._users = [sandbox.add_user(name) for name in ("Anna", "Boris", "Vera", "Gleb")]
        self._group = sandbox.add_group("Friday", self._users)

    async def sit_down(self, command: str) -> None:
        host, *guests = self._users
        for user in self._users:
            user.say("/start")
        await self._pass(5)
        host.say(command, self._group)
        await self._pass(5)
        lobby = host.sees(self._group)[-1]
        for user, label in [*((guest, "Join") for guest in guests), (host, "Start")]:
            user.tap(lobby, lobby.button(label))
            await self._pass(5)

    async def play(self) -> Counter[str]:
        """Milliseconds, by what they were spent on."""
        spent: Counter[str] = Counter()
        while not _find(self._users[0], "Rematch", self._group):
            began, decision = self._clock.time, self._decision()
            if decision is None:
                await self._step(self._clock.time + 1)
                kind = _BOT
            else:
                automatic = _BOT if decision.is_last_card else _SINGLETONS
                kind = _PEOPLE if await self._think(decision) else automatic
            spent[kind] += round(1000 * (self._clock.time - began))
        return spent

    async def _think(self, decision: _Decision) -> bool:
        """Whether the person made the move, and not the bot first."""
        until = self._clock.time + self._rng.uniform(*_BID_SECONDS if decision.is_bid else _CARD_SECONDS)
        while self._clock.time < until:
            await self._step(until)
            if self._decision() != decision:
                return False
        decision.user.tap(decision.panel, self._rng.choice(decision.moves))
        await settle(self._sandbox, self._app)
        while self._decision() == decision:  # their own panel may lag behind the tap
            await self._step(self._clock.time + 1)
        return True

    def _decision(self) -> _Decision | None:
        """The newest on any panel."""
        panels = ((user, panel) for user in self._users if (panel := _find(user, "☰")))
        found = (_Decision(user, panel, [b for b in panel.buttons if b.style]) for user, panel in panels)
        return max((each for each in found if each.moves), key=_turn_number, default=None)

    async def _pass(self, seconds: float) -> None:
        until = self._clock.time + seconds
        await settle(self._sandbox, self._app)
        while self._clock.time < until:
            await self._step(until)

    async def _step(self, latest: float) -> None:
        """On to whatever the bot is next waiting for."""
        self._clock.set(max(self._clock.time + 1e-4, min(latest, *self._clock.sleepers.values())))
        await settle(self._sandbox, self._app)


def _find(user: User, label: str, chat: Chat | None = None) -> Message | None:
    return next((m for m in reversed(user.sees(chat)) if any(label in b.text for b in m.buttons)), None)


def _turn_number(decision: _Decision) -> int:
    return int((decision.moves[0].data or "").split("|")[2])


async def measure(command: str, seed: int) -> None:
    clock = StoppedClock()
    sandbox = Sandbox(Limits(), now=clock.now)
    await sandbox.start()
    with TemporaryDirectory() as folder:
        settings = Settings(
            bot_token=SecretStr(sandbox.token),
            bot_api_url=sandbox.url,
            database_path=Path(folder, "kozyr.db"),
            webhook_url=None,
            monitor_port=None,
            pace=1,
        )
        async with running(settings, clock, Random(seed)) as app:
            evening = _Evening(sandbox, app, clock, seed)
            await evening.sit_down(command)
            spent = await evening.play()
    await sandbox.stop()
    print(
        f"{command}: {spent.total() / 60_000:.0f} minutes, {sum(c.status == 429 for c in sandbox.calls)} 429s"
    )
    for kind in (_PEOPLE, _SINGLETONS, _BOT):
        print(f"{spent[kind] / spent.total():6.1%}  {kind}")


def main(command: str, seed: int = 1) -> None:
    asyncio.run(measure(command, seed))


if __name__ == "__main__":
    typer.run(main)
