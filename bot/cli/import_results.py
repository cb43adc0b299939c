"""The `kozyr import` command."""

import asyncio
import json
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from bot.cli.process import plain_errors
from bot.games import HOSTED
from engine.errors import MalformedError, RuleError
from locales import BASE_LANGUAGE, words

if TYPE_CHECKING:
    from bot.features.imports.model.reading.found import Found

_REASONS_NAMED = 5


def import_results(
    file: Annotated[Path, typer.Argument(help="A CSV, an XLSX, or a line for each game.", metavar="FILE")],
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print the games as JSON.")] = False,
    dates: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="Whether 3/4/2021 has the day or the month first.")
    ] = None,
    chat: Annotated[
        int | None, typer.Option(help="Store the games in this group. Stop the bot first.", metavar="ID")
    ] = None,
    game: Annotated[str | None, typer.Option(help="What was played, where the file does not say.")] = None,
    day: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="For one game's export, which has no date.")
    ] = None,
) -> None:
    """Read a club's old results and show what was understood. With --chat, store them too."""
    from bot.features.imports.model.reading.dates import DateOrderError
    from bot.features.imports.view import left_out_words

    t = words(BASE_LANGUAGE)
    try:
        found = _read(file, dates, day.date() if day else None)
        report: dict[str, object] = {}
        left_out = found.left_out
        if chat is not None:
            from bot.cli.import_into_club import import_into_club

            with plain_errors():
                plan = asyncio.run(import_into_club(found, chat, game, is_quiet=as_json))
            report, left_out = {"added": len(plan.games), "known": plan.known}, list(plan.left_out)
    except DateOrderError as error:
        _refuse(file, f"{t.refusal(error)} Add --dates dmy or --dates mdy.", as_json)
    except RuleError as error:
        _refuse(file, t.refusal(error), as_json)
    if as_json:
        games = [{"date": each.day.isoformat(), "totals": each.totals} for each in found.games]
        skipped = [{"row": each.place.row, "why": left_out_words(each, t)} for each in left_out]
        typer.echo(json.dumps({"games": games, "skipped": skipped} | report))
    elif chat is None:
        for past in found.games:
            typer.echo(f"{past.day} " + ", ".join(f"{name} {total}" for name, total in past.totals.items()))
        for each in left_out:
            typer.echo(left_out_words(each, t), err=True)


def _read(file: Path, dates: Literal["dmy", "mdy"] | None, day: date | None) -> "Found":
    from bot.features.imports.model.reading.found import MOST_BYTES
    from bot.features.imports.model.source import Source
    from bot.features.imports.view import left_out_words

    if day and day > date.today():
        raise typer.BadParameter("It is in the future.", param_hint="--day")
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise MalformedError("cannot-open", file=str(file), why=error.strerror or "") from None
    found = Source(content, date.today(), dates, day).read(HOSTED.engines)
    if not found.games:
        reasons = (left_out_words(each, words(BASE_LANGUAGE)) for each in found.left_out[:_REASONS_NAMED])
        raise RuleError("import-no-games", why=" ".join(reasons))
    return found


def _refuse(file: Path, why: str, as_json: bool) -> NoReturn:
    typer.echo(json.dumps({"error": why}) if as_json else f"{file}: {why}", err=not as_json)
    raise typer.Exit(1)
