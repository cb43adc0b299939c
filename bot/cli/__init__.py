"""The `kozyr` command, a file a subcommand.

Subcommands import heavy libraries late: aiogram takes seconds, and rich would sit in the bot's memory.
"""

from typing import Annotated

import typer

from bot.cli import arena, backup, demo, doctor, import_results, replay, restore, review, run
from bot.core.version import VERSION

app = typer.Typer(
    help="A Telegram bot that hosts raspisnoy poker, Joker and Chinese poker.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"Kozyr {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    pass


for subcommand in (
    run.run,
    demo.demo,
    doctor.doctor,
    replay.replay,
    review.review,
    arena.arena,
    backup.backup,
    restore.restore,
):
    app.command()(subcommand)
app.command("import")(import_results.import_results)
