"""Chinese poker looked back on: a player's figures, and a past deal's showdown."""

from collections import Counter

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.games.chinese.chat import texts
from bot.telegram.screen import Screen, lines, paragraphs
from engine.chinese.hands import Hand
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row, show_down
from engine.sheet import Sheet
from locales import Words, number
from render.chinese.showdown import draw_showdown, hand_words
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


def deal(written: Written, sheet: Sheet[Row], rules: Rules, audience: Audience) -> Screen:
    *before, row = sheet.rows
    showdown = show_down(rules, before, row.dealer, row.fantasy, written.boards or ())
    text = lines(*texts.scored(sheet, audience))
    if Row.of(showdown) != row:
        # Today's rules would explain other points than those that were written, so only the cards are shown.
        boards = (
            lines(f"<b>{audience.name(seat)}</b>", *map(audience.cards, board.rows))
            for seat, board in enumerate(written.boards or ())
        )
        return Screen(paragraphs(text, *boards))
    arguments = (showdown, rules, audience.names, audience.t, audience.four_colour)
    return Screen(text, picture=Picture(draw_showdown, arguments, texts.verdicts(showdown, audience)))
