"""The `kozyr` command, a file a subcommand.

Subcommands import heavy libraries late: aiogram takes seconds, and rich would sit in the bot's memory.
"""

import typer

from bot.cli import arena, backup, demo, doctor, import_results, replay, review, run

app = typer.Typer(
    help="A Telegram bot that hosts raspisnoy poker, Joker and Chinese poker.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

for subcommand in (
    run.run,
    demo.demo,
    doctor.doctor,
    replay.replay,
    review.review,
    arena.arena,
    backup.backup,
):
    app.command()(subcommand)
app.command("import")(import_results.import_results)
