"""Trick games looked back on: a player's figures, and a deal with the hands face up."""

from collections import Counter
from typing import get_args

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.games.tricks.chat import texts
from bot.telegram.screen import Screen, lines
from engine.sheet import Sheet
from engine.tricks.record import Written
from engine.tricks.rules import Kind, Row, TrickRules
from locales import Words
from render.stats.figures import Bars, Details, Figure, percent
from render.tricks.review import draw_review

_BY_SIZE = "bids:cards:"


def details(tally: Counter[str], rules: TrickRules, t: Words) -> Details:
    if not (bids := tally["bids"]):
        return Details(())
    figures = [
        Figure(percent(tally["made"], bids), t("stats-made")),
        Figure(percent(tally["over"], bids), t("stats-over")),
        Figure(percent(tally["under"], bids), t("stats-under")),
        Figure(str(bids), t("stats-bids", count=bids)),
        Figure(str(tally["hishts"]), t("stats-hishts", count=tally["hishts"])),
    ]
    if rules.laws.pulkas:
        figures.append(Figure(str(tally["premias"]), t("stats-premias", count=tally["premias"])))

    def made(among: str) -> float:
        return tally[f"made:{among}"] / tally[f"bids:{among}"]

    sizes = sorted(int(key.removeprefix(_BY_SIZE)) for key in tally if key.startswith(_BY_SIZE))
    kinds = [kind for kind in get_args(Kind) if tally[f"bids:kind:{kind}"]]
    bars = (
        Bars(t("stats-by-size"), tuple((str(size), made(f"cards:{size}")) for size in sizes)),
        Bars(t("stats-by-kind"), tuple((t(f"kind-{kind}"), made(f"kind:{kind}")) for kind in kinds)),
    )
    return Details(tuple(figures), tuple(each for each in bars if len(each.shares) > 1))


def steps(written: Written) -> int:
    """The hands as dealt, and then each trick."""
    return 1 + written.cards if written.hands and written.plays else 0


def deal(written: Written, sheet: Sheet[Row], step: int, rules: TrickRules, audience: Audience) -> Screen:
    t, row, number = audience.t, sheet.rows[-1], len(sheet.rows)
    hands = (
        f"{audience.name(seat)}: {audience.cards(hand)}" for seat, hand in enumerate(written.hands or ())
    )
    arguments = (written, row, number, step, rules, audience.names, t, audience.four_colour)
    return Screen(
        lines(*texts.scored(sheet, audience, has_hishts=rules.has_hishts)),
        picture=Picture(draw_review, arguments, lines(*hands)),
    )
