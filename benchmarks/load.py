"""How long players wait, with Telegram's limits enforced and 50 ms of network delay.

python -m benchmarks.load 50           # fifty tables at 4 s a decision
python -m benchmarks.load 2            # a quiet bot
"""

import asyncio
from typing import Annotated

import typer

from benchmarks.crowd import Crowd
from benchmarks.rig import percentile, rig, until, until_quiet
from bot.sandbox import Limits

DELAY = 0.05
_WARM_UP_SECONDS = 30


async def measure(tables: int, seconds: float) -> None:
    async with rig(Limits(), DELAY) as place:
        sandbox, crowd = place.sandbox, Crowd(place.sandbox, tables)
        await crowd.seat(place.database, "raspisnoy", "classic", deals_played=range(30))
        async with place.running() as bot:
            await until(lambda: crowd.is_seated)
            await until_quiet(sandbox)
            crowd.play(seconds_a_decision=4)
            await asyncio.sleep(_WARM_UP_SECONDS)
            crowd.close_books()
            taps, calls = [circle.taps for circle in crowd.circles], len(sandbox.calls)
            memory, cpu = bot.megabytes, bot.cpu_seconds
            await asyncio.sleep(seconds)
            waits = crowd.close_books()
            crowd.stop()
            taps = [circle.taps - before for circle, before in zip(crowd.circles, taps, strict=True)]
            sends = sum(call.chat is not None for call in sandbox.calls[calls:])
            print(
                f"{tables} tables for {seconds:.0f} s: {sum(taps)} taps, {min(taps)} to {max(taps)} a table"
            )
            print(f"sends and edits a second   {sends / seconds:.1f}")
            print(f"429 replies                {sum(call.status == 429 for call in sandbox.calls)}")
            print(f"group calls a card         {waits.group_calls / waits.cards:.3f}")
            print(f"memory                     {memory:.0f} MB, then {bot.megabytes:.0f} MB")
            print(f"processor                  {(bot.cpu_seconds - cpu) / seconds:.0%} of a core")
    print(f"{f'ms, of which {DELAY * 1000:.0f} are network':27}{'median':>8}{'p95':>8}{'worst':>8}")
    for name, values in (
        ("tap to its answer", waits.answer),
        ("tap to the next panel", waits.next_panel),
        ("tap to any other screen", waits.other_screens),
    ):
        print(f"{name:27}" + "".join(f"{percentile(values, share) * 1000:8.0f}" for share in (0.5, 0.95, 1)))


def main(tables: int, seconds: Annotated[float, typer.Option(help="How long to measure.")] = 120) -> None:
    asyncio.run(measure(tables, seconds))


if __name__ == "__main__":
    typer.run(main)
