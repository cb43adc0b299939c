"""The `kozyr` command. Importing aiogram takes seconds, so only `run` and `demo` do it, and late."""

import typer

from bot.arena import arena
from bot.records.replay import replay

app = typer.Typer(
    help="A Telegram bot that hosts raspisnoy poker, Joker and Chinese poker.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(replay)
app.command()(arena)
