"""A whole tournament in one group, with Telegram's limits enforced and 50 ms of network delay.

python -m benchmarks.tournament                # 64 players, two rounds of quick Joker
"""

import asyncio
import re
from functools import partial
from random import Random
from time import monotonic
from typing import Annotated

import typer

from benchmarks.load import DELAY
from benchmarks.player import Lookout, Player
from benchmarks.rig import percentile, rig, until, until_quiet
from bot.sandbox import Limits, Message, Tap


class Turns:
    """Seconds from a tap to the next panel with a move at the same table, which its panels name."""

    def __init__(self) -> None:
        self.waits: list[float] = []
        self._tapped: dict[str, tuple[float, str]] = {}  # by table: when, and what

    def tapped(self, player: Player, tap: Tap) -> None:
        if player.panel:
            self._tapped[_table(player.panel)] = monotonic(), tap.data

    def seen(self, message: Message) -> None:
        moves = [button.data for button in message.buttons if button.style]
        since, pressed = self._tapped.get(_table(message), (0, ""))
        if "The game is over" in message.text:
            self._tapped.pop(_table(message), None)
        elif since and moves and pressed not in moves:
            self.waits.append(monotonic() - since)
            del self._tapped[_table(message)]


def _table(panel: Message) -> str:
    return found[0] if (found := re.match(r"#\d+", panel.text)) else ""


async def measure(count: int, rounds: int, think: float) -> None:
    async with rig(Limits(), DELAY) as place, place.running():
        sandbox, rng, turns = place.sandbox, Random(0), Turns()
        lookout = Lookout(sandbox)
        players = [
            Player(sandbox.add_user(f"Player {n + 1}"), lookout, rng, patience=30) for n in range(count)
        ]
        group = sandbox.add_group("Club", members=[player.user for player in players])
        await asyncio.gather(*(player.ask("/start", "How to play") for player in players))
        overview = await players[0].ask(f"/tournament joker quick rounds={rounds}", "Join", group)
        await asyncio.gather(*(player.press(overview, "Join") for player in players))
        await until_quiet(sandbox)
        for player in players:
            player.on_move.append(partial(turns.tapped, player))
            lookout.listen(player.user.private, turns.seen)
        playing = [asyncio.create_task(each.play(lambda: rng.uniform(0.5, 1.5) * think)) for each in players]
        began, calls = monotonic(), len(sandbox.calls)
        await players[0].press(overview, "Start")
        await until(lambda: all(player.panel for player in players))
        dealt = monotonic() - began
        await until(lambda: any("champion" in each.text for each in players[0].user.sees(group)), within=7200)
        minutes = (monotonic() - began) / 60
        await until_quiet(sandbox)
        for task in playing:
            task.cancel()
        print(f"{count} players, {rounds} rounds in {minutes:.1f} min at {think} s a decision")
        print(f"429 replies                {sum(call.status == 429 for call in sandbox.calls)}")
        print(f"Start to the last panel    {dealt:.1f} s")
        print(f"calls to the group         {sum(call.chat == group.id for call in sandbox.calls[calls:])}")
        print(f"bot's messages left there  {sum(each.from_bot for each in players[0].user.sees(group))}")
    shares = (percentile(turns.waits, share) * 1000 for share in (0.5, 0.95, 1))
    print(f"{len(turns.waits)} turns, ms: " + "median {:.0f}, p95 {:.0f}, worst {:.0f}".format(*shares))


def main(
    players: int = 64,
    rounds: int = 2,
    think: Annotated[float, typer.Option(help="Seconds a decision, on average.")] = 1.5,
) -> None:
    asyncio.run(measure(players, rounds, think))


if __name__ == "__main__":
    typer.run(main)
