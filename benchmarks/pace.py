"""How much of a whole game is spent waiting on the bot, with Telegram's limits on.

python -m benchmarks.pace "/raspisnoy classic"

Four people take 3 to 7 s over a bid and 1.5 to 4.5 s over a card, a forced one too, and choose at random.
The time is simulated, so the bot's pauses and Telegram's limits count, and computing and the network do not.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass
from random import Random

import typer

from benchmarks.simulation import Simulation, find, simulated
from bot.sandbox import Button, Message, User

_BID_SECONDS = (3, 7)
_CARD_SECONDS = (1.5, 4.5)
_LONGEST_GAME = 12 * 3600  # simulated seconds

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
    def __init__(self, simulation: Simulation, seed: int) -> None:
        sandbox = simulation.sandbox
        self._simulation = simulation
        self._clock = simulation.clock
        self._give_up_at = self._clock.time + _LONGEST_GAME
        self._rng = Random(seed)
        self._users = [sandbox.add_user(name) for name in ("Anna", "Boris", "Vera", "Gleb")]
        self._group = sandbox.add_group("Friday", self._users)

    async def sit_down(self, command: str) -> None:
        host, *guests = self._users
        for user in self._users:
            user.say("/start")
        await self._simulation.wait(5)
        host.say(command, self._group)
        await self._simulation.wait(5)
        lobby = host.sees(self._group)[-1]
        for user, label in [*((guest, "Join") for guest in guests), (host, "Start")]:
            user.tap(lobby, lobby.button(label))
            await self._simulation.wait(5)

    async def play(self) -> Counter[str]:
        """Milliseconds, by what they were spent on."""
        spent: Counter[str] = Counter()
        while not find(self._users[0], "Rematch", self._group):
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
        await self._simulation.settle()
        while self._decision() == decision:  # their own panel may lag behind the tap
            await self._step(self._clock.time + 1)
        return True

    async def _step(self, latest: float) -> None:
        if self._clock.time > self._give_up_at:
            raise TimeoutError("the game does not end")
        await self._simulation.step(latest)

    def _decision(self) -> _Decision | None:
        """The newest on any panel."""
        panels = ((user, panel) for user in self._users if (panel := find(user, "☰")))
        found = (_Decision(user, panel, [b for b in panel.buttons if b.style]) for user, panel in panels)
        return max((each for each in found if each.moves), key=_turn_number, default=None)


def _turn_number(decision: _Decision) -> int:
    return int((decision.moves[0].data or "").split("|")[2])


async def measure(command: str, seed: int) -> None:
    async with simulated(seed) as simulation:
        evening = _Evening(simulation, seed)
        await evening.sit_down(command)
        spent = await evening.play()
    refused = sum(call.status == 429 for call in simulation.sandbox.calls)
    print(f"{command}: {spent.total() / 60_000:.0f} minutes, {refused} 429s")
    for kind in (_PEOPLE, _SINGLETONS, _BOT):
        print(f"{spent[kind] / spent.total():6.1%}  {kind}")


def main(command: str, seed: int = 1) -> None:
    asyncio.run(measure(command, seed))


if __name__ == "__main__":
    typer.run(main)
