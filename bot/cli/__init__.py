"""The `kozyr` command.

Subcommands import heavy libraries late: aiogram takes seconds, and rich would sit in the bot's memory.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.arena import arena
from bot.cli.doctor import doctor
from bot.cli.process import allow_many_sockets, run_until_signalled, set_up_logging
from bot.cli.replay import replay
from bot.cli.review import review
from bot.core.database import back_up
from bot.core.errors import SetupError
from bot.core.settings import load_settings

app = typer.Typer(
    help="A Telegram bot that hosts raspisnoy poker, Joker and Chinese poker.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_NO_TOKEN = """BOT_TOKEN is {state}.
To get a token, send /newbot to @BotFather in Telegram, then put it in .env as BOT_TOKEN=123456:ABC...
To try Kozyr without Telegram, run `kozyr demo`."""


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2) from None


@app.command()
def run() -> None:
    """Run the bot."""

    async def main() -> None:
        from bot.cli.wiring import running

        async with running(settings) as bot:
            gc.freeze()  # or each full collection would stop play to walk all of aiogram
            if settings.web_url:  # with thousands of sockets any collection is slow, and finds little
                gc.set_threshold(40_000, 3, 5)
                sys.setswitchinterval(0.0005)  # or a commit's thread waits 5 ms at each turn for a busy loop
            await bot.forever()

    with _plain_errors():
        settings = load_settings()
        if not settings.has_token:
            raise SetupError(_NO_TOKEN.format(state="not a bot token" if settings.bot_token else "not set"))
        set_up_logging(settings)
        allow_many_sockets()
        run_until_signalled(main)


@app.command()
def demo(port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765) -> None:
    """Run the bot against the built-in sandbox, and serve the playground on 127.0.0.1."""

    async def main() -> None:
        from bot.cli.playground import playground

        async with playground(settings, port) as (bot, url):
            typer.echo(f"The playground is at {url}  (Ctrl+C stops it)")
            await bot.forever()

    with _plain_errors():
        settings = load_settings()
        set_up_logging(settings)
        run_until_signalled(main)


app.command()(doctor)
app.command()(replay)
app.command()(review)
app.command()(arena)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Write a consistent copy of the database, even while the bot runs."""
    with _plain_errors():
        back_up(load_settings().database_path, file)
    typer.echo(f"Saved {file}")
