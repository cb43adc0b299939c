"""The `kozyr review` command."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.record_file import explained, open_record, printable
from bot.features.archive.model.record import Record
from bot.features.coach.model.material import material
from engine.errors import MalformedError, RuleError
from engine.review import Mistake, Review, judged, luck

MOST_DEALS = 200


def review(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    seat: Annotated[int | None, typer.Option(metavar="N", help="Only this seat, counted from 0.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Find the decisions that cost most, judged by what each seat could see."""
    names: tuple[str, ...] = ()
    try:
        record = open_record(file)
        names = tuple(map(printable, record.players))
        if len(record.deals) > MOST_DEALS:
            raise MalformedError("review-too-long", most=MOST_DEALS)
        if seat is not None and not 0 <= seat < len(names):
            raise MalformedError("no-such-seat", field="--seat", most=len(names) - 1)
        report = _report(_reviews(record, list(range(len(names))) if seat is None else [seat]))
    except RuleError as error:
        message = explained(error, names)
        typer.echo(json.dumps({"error": message}) if as_json else f"{file}: {message}", err=not as_json)
        raise typer.Exit(1) from None
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _print(report, names)


def _reviews(record: Record, seats: list[int]) -> dict[int, Review]:
    from rich.console import Console
    from rich.progress import track

    found, stderr = {seat: material(record, seat) for seat in seats}, Console(stderr=True)
    decisions = [decision for each in found.values() for decision in each.decisions]
    tracked = track(decisions, "Reviewing", console=stderr, transient=True, disable=not stderr.is_terminal)
    mistakes = [Mistake(each, better) for each in tracked if (better := judged(record.game, each))]
    lucks = [luck(record.game, deal) for deal in found[seats[0]].finished]
    return {
        seat: Review(
            [mistake for mistake in mistakes if mistake.decision.seat == seat],
            len(found[seat].decisions),
            sum(each[seat] for each in lucks),
        )
        for seat in seats
    }


def _report(reviews: Mapping[int, Review]) -> dict[str, Any]:
    mistakes = [mistake for each in reviews.values() for mistake in each.mistakes]
    return {
        "mistakes": [
            {
                "deal": mistake.decision.deal,
                "seat": mistake.decision.seat,
                "played": mistake.decision.played,
                "better": mistake.better.move,
                "loss": round(mistake.better.loss, 1),
            }
            for mistake in sorted(mistakes, key=lambda mistake: -mistake.better.loss)
        ],
        "seats": [
            {
                "seat": seat,
                "decisions": each.decisions,
                "loss_per_decision": round(each.loss_per_decision, 2),
                "luck": round(each.luck, 1),
            }
            for seat, each in reviews.items()
        ],
    }


def _print(report: dict[str, Any], names: tuple[str, ...]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    mistakes = Table("Deal", "Player", "Played", "Better", "Loss", box=box.SIMPLE_HEAD)
    for each in report["mistakes"]:
        cells = (each["deal"], names[each["seat"]], each["played"], each["better"], each["loss"])
        mistakes.add_row(*(Text(str(cell)) for cell in cells))
    seats = Table("Player", "Decisions", "Loss a decision", "The cards gave", box=box.SIMPLE_HEAD)
    for each in report["seats"]:
        figures = (str(each["decisions"]), f"{each['loss_per_decision']:.2f}", f"{each['luck']:+.0f}")
        seats.add_row(Text(names[each["seat"]]), *figures)
    Console(highlight=False).print(mistakes if report["mistakes"] else "No mistakes found.", seats)
