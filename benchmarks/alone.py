"""How long one person waits in a whole trick game against computer players, and which tricks they see.

python -m benchmarks.alone "/raspisnoy quick" [--app] [--speed normal] [--think 0]

They take `--think` seconds over each move, and let a forced card play itself. All other time is waiting:
the bot's pauses, and Telegram's limits.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

import typer
from aiohttp import ClientSession, ClientWebSocketResponse

from benchmarks.phone import Frame, hello, page_version, request, subscribe, trick_move
from benchmarks.simulation import Simulation, find, simulated
from bot.core.accounts import Speed
from bot.core.http import free_port
from bot.features.tables.view.table import own_seat
from bot.sandbox import User
from bot.sandbox.mini_apps import launch_data

_LONGEST_GAME = 6 * 3600  # simulated seconds


@dataclass(frozen=True)
class Sight:
    is_over: bool = False
    full_trick: str | None = None  # names the one that lies on the table
    move: Callable[[], Awaitable[None]] | None = None


class Client(Protocol):
    async def look(self) -> Sight: ...


@dataclass
class InChat:
    user: User
    rng: Random
    answered: str | None = None  # a button of the turn last answered, which a lagging panel still has

    async def look(self) -> Sight:
        if find(self.user, "Rematch") or (panel := find(self.user, "☰")) is None:
            return Sight(is_over=True)
        heading, *lines = panel.text.splitlines()
        trick = next((heading + line for line in lines if " takes " in line), None)
        moves = [button for button in panel.buttons if button.style]

        async def move() -> None:
            self.answered = moves[0].data
            self.user.tap(panel, self.rng.choice(moves))

        return Sight(full_trick=trick, move=move if moves and moves[0].data != self.answered else None)


@dataclass
class InApp:
    socket: ClientWebSocketResponse
    table: int
    rng: Random
    view: Any = None

    async def look(self) -> Sight:
        await self._send()
        cloth, own = self.view["table"]["play"], self.view["own"]
        is_full = cloth["last_trick"] and not cloth["trick"]["plays"]
        if own["turn"]:
            await self._send(request(None, self.table, type="shown", turn=own["turn"]))

        async def move() -> None:
            made = trick_move(own["play"], self.rng)
            await self._send(request(own["turn"], self.table, type="move", turn=own["turn"], move=made))

        return Sight(
            is_over=self.view["table"]["result"] is not None,
            full_trick=f"{cloth['number']} {cloth['tricks_played']}" if is_full else None,
            move=move if own["turn"] else None,
        )

    async def _send(self, *frames: Frame) -> None:
        """And read all that has come by the time that a ping is answered."""
        for frame in (*frames, {"type": "ping"}):
            await self.socket.send_json(frame)
        while (came := await self.socket.receive_json(timeout=30))["type"] != "pong" or not self.view:
            if came["type"] == "view":
                self.view = came["data"]


async def play(
    simulation: Simulation, table_id: int, client: Client, think: float
) -> tuple[float, dict[str, float]]:
    """The seconds waited, and for how long each full trick was on show."""
    clock, waited = simulation.clock, 0.0
    shown: dict[str, float] = {}
    asked_at: float | None = None
    give_up_at = clock.time + _LONGEST_GAME
    while not (sight := await client.look()).is_over:
        if clock.time > give_up_at:
            raise TimeoutError("the game does not end")
        began, table = clock.time, await simulation.app.features.tables.require(table_id)
        is_asked = sight.move and own_seat(table, table.host).must_move
        asked_at = (asked_at or began) if is_asked else None
        if sight.move and asked_at and began >= asked_at + think:
            await sight.move()
            await simulation.settle()
            asked_at = None
        else:
            await simulation.step(asked_at + think if asked_at else began + 1)
        waited += 0 if is_asked else clock.time - began
        if sight.full_trick:
            shown[sight.full_trick] = shown.get(sight.full_trick, 0) + clock.time - began
    return waited, shown


async def measure(command: str, in_app: bool, speed: Speed, think: float, seed: int) -> None:
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    # On a stopped clock, the pings by which this reads the socket would be a flood.
    bot = simulated(seed, web_url=address, web_port=port, rate_user=1e6)
    async with bot as simulation, ClientSession(address) as http:
        anna, tables = simulation.sandbox.add_user("Anna"), simulation.app.features.tables
        anna.say(command)
        await simulation.wait(5)
        await tables.choose_speed(anna.id, speed)
        lobby = anna.sees()[-1]
        anna.tap(lobby, lobby.button("Start"))
        await simulation.wait(0)
        (table,) = await tables.of_user(anna.id)
        client: Client = InChat(anna, Random(seed))
        if in_app:
            socket = await http.ws_connect("/socket")
            launch = launch_data(anna.to_json(), simulation.clock.now())
            await socket.send_json(hello(anna, await page_version(http)) | {"launch": launch})
            await socket.send_json(subscribe(table.id))
            client = InApp(socket, table.id, Random(seed))
        waited, shown = await play(simulation, table.id, client, think)
        tricks = sum(sum(row.taken) for row in (await tables.require(table.id)).sheet.rows)
    refused = sum(call.status == 429 for call in simulation.sandbox.calls)
    print(f"{command}: waited {waited:.0f} s, {refused} 429s")
    # The game's last trick stays beside the result.
    seen, briefest = len(shown), min(shown.values())
    print(f"{seen} of the {tricks - 1} tricks before the last lay in full, for {briefest:.1f} s or more")


def main(command: str, app: bool = False, speed: Speed = "auto", think: float = 2, seed: int = 1) -> None:
    asyncio.run(measure(command, app, speed, think, seed))


if __name__ == "__main__":
    typer.run(main)
