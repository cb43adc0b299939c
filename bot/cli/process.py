"""What a long-running command needs of its process: a safe log, and a clean stop on a signal."""

import asyncio
import logging
import signal
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import typer

from bot.cli.event_loop import new_event_loop
from bot.core.errors import SetupError
from bot.core.settings import Settings


class DiscreetFormatter(logging.Formatter):
    """Never prints the token. Of an exception, only the kind and place: its text could quote a hand."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's formatter may have cached its own
        text = super().format(record)
        return text.replace(self._secret, "***") if self._secret else text

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return "".join([*traceback.format_tb(ei[2]), ei[0].__name__])


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(settings.bot_token.get_secret_value()))
    # Libraries stay at warnings whatever the setting: aiosqlite's debug lines hold whole snapshots.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(settings.log_level.upper())


def allow_many_sockets() -> None:
    """Each open page takes a file descriptor, and a process usually starts with room for 1,024."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit; macOS may refuse
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def run_until_signalled(main: Callable[[], Awaitable[None]]) -> None:
    """SIGTERM and Ctrl+C cancel `main`, once, and wait for it to clean up."""

    async def supervised() -> None:
        task = asyncio.ensure_future(main())
        for each in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(
                    each, lambda: task.cancelling() or task.cancel()
                )
        with suppress(asyncio.CancelledError):
            await task

    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(supervised())


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2) from None
