"""`kozyr run` as a process of its own, pointed at a sandbox."""

import asyncio
import multiprocessing
import os
import sys
import threading
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import ModuleType

from bot.cli import app
from bot.core.settings import Settings
from bot.sandbox import Sandbox

UNLIMITED = dict.fromkeys(("rate_global", "rate_private", "rate_group", "rate_user"), 1e6)
_EXIT_SECONDS = 120

# Importing aiogram takes seconds. A server does it once, and each start is a fork of that server.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.cli.wiring", __name__])


class Host:
    """Keeps the bot's database and log in `folder`. `settings` are named as in `Settings`."""

    def __init__(self, sandbox: Sandbox, folder: Path, **settings: object) -> None:
        self.database = folder / "kozyr.db"
        self.log = folder / "kozyr.log"
        self._sandbox = sandbox
        self._settings = settings
        self._process: BaseProcess | None = None

    @property
    def pid(self) -> int | None:
        """None unless the bot is running."""
        return self._process.pid if self._process and self._process.is_alive() else None

    async def start(self) -> None:
        """Returns once the process exists. What is said to the bot before it listens waits for it."""
        if not self._sandbox.url:
            raise RuntimeError("start the sandbox first")
        where = {
            "bot_token": self._sandbox.token,
            "bot_api_url": self._sandbox.url,
            "database_path": self.database,
        }
        environment = {name.upper(): str(value) for name, value in (self._settings | where).items()}
        self._process = _FORKS.Process(target=_run, args=(environment, self.log))
        await asyncio.to_thread(self._process.start)

    async def stop(self) -> int | None:
        """SIGTERM. Returns the exit code, or None if the bot is still running after two minutes."""
        if self._process:
            self._process.terminate()
        return await self._exit_code()

    async def kill(self) -> int | None:
        """SIGKILL."""
        if self._process:
            self._process.kill()
        return await self._exit_code()

    async def _exit_code(self) -> int | None:
        if (process := self._process) is None:
            return None
        await asyncio.to_thread(process.join, _EXIT_SECONDS)
        return process.exitcode


def _run(environment: dict[str, str], log: Path) -> None:
    # Neither the caller's settings nor a real `.env` may reach this bot.
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        del os.environ[name]
    os.environ.update(environment)
    os.chdir(log.parent)
    with log.open("a") as file:
        os.dup2(file.fileno(), 2)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # Or each of the bot's workers would spend seconds importing the benchmark.
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        app(["run"])
    finally:
        # Unlike a program, a forked process closes its queues first, and a busy worker is never told to end.
        for worker in multiprocessing.active_children():
            worker.join()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
