"""The `kozyr replay` command."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.record_file import explained, open_record, printable
from bot.features.archive.chat.audience import Audience
from bot.features.archive.model.record import Record
from bot.features.archive.view.grid import grid
from bot.games import HOSTED
from engine.errors import MalformedError, RuleError
from engine.game import Replay
from locales import BASE_LANGUAGE, words
from render.names import Name, on_sides
from render.stack import stacked_png

MOST_PAGES = 25  # the whole picture is held in memory


def replay(
    files: Annotated[list[Path], typer.Argument(help="Game records.", metavar="FILE...")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
    png: Annotated[
        Path | None, typer.Option(help="Draw the scoresheet into this file.", metavar="OUT")
    ] = None,
) -> None:
    """Check and score game records, and print or draw the scoresheet."""
    failed = False
    for index, file in enumerate(files, start=1):
        names: tuple[str, ...] = ()
        try:
            record = open_record(file)
            names = tuple(map(printable, record.players))
            replayed = record.replay()
            if png:
                out = png if len(files) == 1 else png.parent / f"{png.stem}-{index}{png.suffix}"
                if os.path.realpath(out) in map(os.path.realpath, files):
                    raise MalformedError("picture-over-record", file=str(out))
                _draw(record, replayed, out)
        except RuleError as error:
            failed = True
            message = explained(error, names)
            typer.echo(json.dumps({"error": message}) if as_json else f"{file}: {message}", err=not as_json)
            continue
        failed |= "differs" in replayed.report
        if as_json:
            typer.echo(json.dumps(replayed.report))
        else:
            _print(file, record, replayed, names)
    raise typer.Exit(int(failed))


def _print(file: Path, record: Record, replayed: Replay[Any], names: tuple[str, ...]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    t = words(BASE_LANGUAGE)
    cells = grid(replayed.sheet, t, names)
    table = Table(
        title=Text(f"{printable(file.name)}: {t(f'game-{record.game.name}')}"),
        caption=" / ".join(cells.figures),
    )
    for title in (*cells.headings, *names):
        table.add_column(Text(title), justify="right", overflow="fold")
    for line in cells.lines:
        seats = (" / ".join(str(cell) for cell in seat if cell != "") for seat in line.seats)
        style = "bold" if line is cells.lines[-1] else None
        shared = (printable(str(cell)) for cell in line.shared)
        table.add_row(*map(Text, (*shared, *seats)), style=style)
    console = Console(markup=False, highlight=False)
    console.print(table)
    for deal in replayed.report.get("differs", ()):
        console.print(
            f"Deal {deal['deal']}: recorded {list(deal['recorded'])}, computed {list(deal['computed'])}"
        )
    if turn := replayed.report.get("next"):
        console.print(f"Unfinished: {names[turn['seat']]} is next.", *turn["legal"][:60])


def _draw(record: Record, replayed: Replay[Any], out: Path) -> None:
    screens, sheet = HOSTED.screens[record.game.name], replayed.sheet
    audience = Audience(words(BASE_LANGUAGE), on_sides(map(Name, record.players), sheet.sides))
    if (count := screens.sheet_pages(sheet)) > MOST_PAGES:
        raise MalformedError("sheet-too-long", pages=count, most=MOST_PAGES)
    pages = [screens.sheet(sheet, record.rules, audience, page).draw() for page in range(count)]
    try:
        out.write_bytes(stacked_png(pages))
    except OSError as error:
        raise MalformedError("cannot-open", file=str(out), why=error.strerror or "") from None
