"""The `kozyr import` command."""

import json
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import typer

from engine.errors import MalformedError, RuleError
from locales import BASE_LANGUAGE, words


def import_results(
    file: Annotated[Path, typer.Argument(help="A CSV, an XLSX, or a line for each game.", metavar="FILE")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the games as JSON.")] = False,
    dates: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="Whether 3/4/2021 has the day or the month first.")
    ] = None,
) -> None:
    """Read a club's old results, and show what was understood."""
    from bot.features.imports.model.reading.dates import DateOrderError
    from bot.features.imports.model.reading.reader import MOST_BYTES, read_file
    from bot.features.imports.view import left_out_words

    t = words(BASE_LANGUAGE)
    try:
        try:
            with file.open("rb") as stream:
                content = stream.read(MOST_BYTES + 1)
        except OSError as error:
            raise MalformedError("cannot-open", file=str(file), why=error.strerror or "") from None
        found = read_file(content, date.today(), dates)
        if not found.games:
            raise RuleError(
                "import-no-games", why=" ".join(left_out_words(each, t) for each in found.left_out[:5])
            )
    except RuleError as error:
        why = t.refusal(error) + (
            " Add --dates dmy or --dates mdy." if isinstance(error, DateOrderError) else ""
        )
        typer.echo(json.dumps({"error": why}) if as_json else f"{file}: {why}", err=not as_json)
        raise typer.Exit(1) from None
    if as_json:
        games = [{"date": game.day.isoformat(), "totals": game.totals} for game in found.games]
        skipped = [{"row": each.place.row, "why": left_out_words(each, t)} for each in found.left_out]
        typer.echo(json.dumps({"games": games, "skipped": skipped}))
        return
    for game in found.games:
        typer.echo(f"{game.day} " + ", ".join(f"{name} {total}" for name, total in game.totals.items()))
    for each in found.left_out:
        typer.echo(left_out_words(each, t), err=True)
