"""The `kozyr backup` command."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.process import plain_errors
from bot.core.copies import back_up, has_stale_log
from bot.core.settings import load_settings


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Write a checked copy of the database, even while the bot runs. It replaces only an earlier backup."""
    with plain_errors():
        database = load_settings().database_path
        back_up(database, file, ignores_log=has_stale_log(database))
    typer.echo(f"Saved {file}")
