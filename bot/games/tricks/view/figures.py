"""The game's own figures on a player's card."""

from collections import Counter
from typing import get_args

from engine.tricks.rules import Kind, TrickRules
from locales import Words
from render.stats.figures import Bars, Details, Figure, percent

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
