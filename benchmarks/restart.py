"""What a start costs with many paused tables: the wait for a turn, and the calls for the idle ones.

Run `python -m benchmarks.restart 1000`, or 5000. Telegram's limits are enforced, with 50 ms of network delay.
"""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import asdict, replace
from time import monotonic

import typer
from aiogram import Bot

from benchmarks.crowd import Circle, Crowd
from benchmarks.load import DELAY
from benchmarks.offline import core_of
from benchmarks.rig import Process, Rig, rig, until, until_steady
from bot.core.accounts import Person
from bot.core.database import Transaction
from bot.core.opening import open_database
from bot.features.archive.store import games
from bot.features.archive.view.headlines import Headlines
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.tables.chat.messages.on_show import OnShow
from bot.features.tables.chat.messages.slots import own_slot, shared_slots
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.model import turns
from bot.features.tables.model.events import Opened
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import GroupVenue
from bot.features.tables.store.storage import TableStorage
from bot.games import HOSTED
from bot.sandbox import Limits, Sandbox
from bot.telegram.client import ChatClient
from bot.telegram.delivery.calls import Posted
from bot.telegram.screen import Screen
from bot.telegram.store import messages
from bot.telegram.store.messages import Slot

_SECONDS_A_DECISION = 1
_SECONDS_BEHIND_A_BACKLOG = 35  # longer than any message may wait under load


async def _add_paused(place: Rig, count: int) -> None:
    """Paused copies of the first table, with their screens noted as sent. Sending them would take minutes."""
    async with open_database(place.database) as database:
        core = core_of(database)
        chat = ChatClient(
            core, Bot(Sandbox.token), username=Sandbox.username, has_main_app=False
        )  # never called
        storage, index = TableStorage(HOSTED.engines, core.clock, core.outbox), chat.sender.index
        screens = TableScreens(
            chat, Rulebook(database, HOSTED.engines), Headlines(), HOSTED.screens, app_games=()
        )
        model = await storage.load(database, 1)
        assert model
        async with database.transaction() as transaction:
            model = turns.pause(model, 0).value
            copies = [await _copy(transaction, place.sandbox, model) for _ in range(count)]
            for table in copies:
                await storage.save(transaction, table, [Opened()])

        async def note(slot: Slot, screen: Screen | None) -> None:
            if screen:
                index.note(slot, Posted(slot.chat, 1, bool(screen.picture)).showing(screen))
                await messages.save(transaction, slot, 1, bool(screen.picture))

        async with database.transaction() as transaction:
            for table in copies:
                for role in ("lobby", "sheet", "table"):
                    for slot in shared_slots(table, role):
                        await note(slot, await screens.shared(table, role, slot.chat, OnShow()))
                for user in table.players:
                    await note(
                        own_slot(table, "panel", user), await screens.own(table, "panel", user, OnShow())
                    )
        await index.save_fingerprints()


async def _copy(transaction: Transaction, sandbox: Sandbox, model: AnyTable) -> AnyTable:
    """The same table in a group of its own, with other people."""
    users = [sandbox.add_user(seat.name) for seat in model.seats]
    chat = sandbox.add_group("Friday", members=users).id
    for user in users:
        user.private.state = "open"
    await transaction.put("users", *(asdict(Person(user.id, user.name, reachable=True)) for user in users))
    return replace(
        model,
        id=await games.create(transaction, chat, 0, model.game.name, live=False, now=0),
        venue=GroupVenue(chat),
        host=users[0].id,
        seats=tuple(replace(seat, user=user.id) for seat, user in zip(model.seats, users, strict=True)),
    )


async def _until_checked(bot: Process) -> None:
    """Until the bot spends a second mostly idle."""
    await until_steady(lambda: bot.cpu_seconds, slack=0.15)


async def _start(place: Rig, crowd: Crowd, name: str, seconds: float | None) -> None:
    """One table plays from the moment that the bot listens. The run ends with SIGKILL."""
    sandbox, playing = place.sandbox, crowd.circles[0]
    first = len(sandbox.calls)
    async with place.running(default_language="en") as bot:
        await until(lambda: any(call.method == "getUpdates" for call in sandbox.calls[first:]))
        began = monotonic()
        crowd.play(_SECONDS_A_DECISION, tables=1)
        await until(lambda: len(playing.waits.next_panel) > 1)
        await (asyncio.sleep(seconds) if seconds else _until_checked(bot))
        crowd.stop()
        took = monotonic() - began
        await asyncio.sleep(1)
        waits = playing.close_books().next_panel
    idle = sum(call.chat not in (None, *_chats(playing)) for call in sandbox.calls[first:])
    print(f"{name:22}{waits[0] * 1000:11.0f}{max(waits) * 1000:11.0f}{len(waits):7}{idle:12}{took:9.0f}")


def _chats(circle: Circle) -> list[int]:
    return [circle.group.id, *(player.user.id for player in circle.players)]


async def measure(paused: int) -> None:
    async with rig(Limits(), DELAY) as place:
        crowd = Crowd(place.sandbox, 1)
        await crowd.seat(place.database, "raspisnoy", "classic", deals_played=range(1))
        await _add_paused(place, paused)
        print(f"{f'{paused:,} paused tables':22}  first, ms  worst, ms  turns  idle calls  seconds")
        await _start(place, crowd, "unchanged", None)
        with closing(sqlite3.connect(place.database)) as connection, connection:
            connection.execute("DELETE FROM messages WHERE game_id > 1")
        await _start(place, crowd, "all to be redrawn", _SECONDS_BEHIND_A_BACKLOG)


def main(paused: int) -> None:
    asyncio.run(measure(paused))


if __name__ == "__main__":
    typer.run(main)
