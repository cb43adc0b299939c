"""The game's own figures on a player's card."""

from collections import Counter

from engine.chinese.hands import Hand
from locales import Words, number
from render.chinese.showdown import hand_words
from render.stats.figures import Details, Figure, average, percent


def details(tally: Counter[str], t: Words) -> Details:
    points = Figure(average(t, tally["points"], tally["hands"], signed=True), t("stats-points-a-hand"))
    hands = Figure(str(tally["hands"]), t("stats-hands", count=tally["hands"]))
    if not (judged := tally["judged_hands"]):  # only points were written down
        return Details((points, hands))
    figures = (
        points,
        Figure(average(t, tally["royalties"], judged), t("stats-royalties")),
        Figure(percent(tally["fouls"], tally["ordinary_hands"]), t("stats-fouls")),
        Figure(str(tally["fantasies"]), t("stats-fantasies", count=tally["fantasies"])),
        Figure(str(tally["fantasies_kept"]), t("stats-fantasies-kept", count=tally["fantasies_kept"])),
        Figure(str(tally["scoops"]), t("stats-scoops", count=tally["scoops"])),
    )
    best = (
        Figure(hand_words(t, Hand.of(tally["best_hand"])), t("stats-best-hand"))
        if tally["best_hand"]
        else None
    )
    return Details(figures, highlight=best)


def feat_words(name: str, value: int, t: Words) -> str:
    return hand_words(t, Hand.of(value)) if name == "best_hand" else number(value)
