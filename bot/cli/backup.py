"""The `kozyr backup` command."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.process import plain_errors
from bot.core.copies import back_up
from bot.core.settings import load_settings


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Write a checked copy of the database, even while the bot runs. It replaces only an earlier backup."""
    with plain_errors():
        back_up(load_settings().database_path, file)
    typer.echo(f"Saved {file}")
