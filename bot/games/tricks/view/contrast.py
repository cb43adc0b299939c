"""Why one move beats another. A sentence is said only where the play-outs of the two differ as it says."""

from collections.abc import Iterator

from bot.games.tricks.view import reasons
from engine.game import Advice, Prospect
from engine.tricks.trick import Play, winning
from engine.tricks.views import SeatView
from locales import Words, signed
from locales.fractions import decimal, percent

_CHANCE = 0.03  # the least difference worth a word
_TRICKS = 0.1
_POINTS = 0.1  # of the scale


def contrast(view: SeatView, good: Prospect, bad: Prospect, moves: dict[str, str], t: Words) -> Iterator[str]:
    """`moves` has the two in words, as `good` and `bad`."""

    def gain(name: str) -> float:
        return good.chances.get(name, 0) - bad.chances.get(name, 0)

    def chances(name: str) -> dict[str, str | int]:
        return {**moves, "this": percent(good.chances[name]), "that": percent(bad.chances[name])}

    def pays_more(name: str) -> bool:
        is_known = name in good.means and name in bad.means
        return is_known and good.means[name] - bad.means[name] >= max(1, _POINTS * view.public.rules.scale)

    def points(name: str) -> dict[str, str]:
        return moves | {"this": signed(round(good.means[name])), "that": signed(round(bad.means[name]))}

    tricks = moves | {"this": decimal(good.means["tricks"], t, 1), "that": decimal(bad.means["tricks"], t, 1)}
    more_tricks = good.means["tricks"] - bad.means["tricks"]
    if (worth := view.public.trick_worth) is not None:
        yield t("contrast-trick-worth", points=signed(worth))
        if abs(more_tricks) >= _TRICKS:
            yield t("contrast-tricks", **tricks)
        return
    is_playing = view.public.cloth.phase == "playing"
    if gain("made") >= _CHANCE:
        way = min(("over", "under"), key=gain)
        if is_playing and _is_thrown(view, good) and _is_thrown(view, bad):
            yield t("contrast-thrown", way=way, **moves)
        elif is_playing and (aim := reasons.reason(view, Advice(good.move), t)):
            yield aim
        if bad.chances[way] >= max(bad.chances["over"], bad.chances["under"]):
            yield t("contrast-made", way=way, missed=percent(bad.chances[way]), **chances("made"))
        else:  # its share alone would read as the way that the bid is mostly missed
            yield t("contrast-made-shift", way=way, **chances("made"))
        if view.seat in view.public.on_course:
            yield t("contrast-premia")
    else:
        if view.public.cloth.standings[view.seat] in ("over", "under"):
            yield t("contrast-lost")
        elif max(good.chances["made"], bad.chances["made"]) < _CHANCE:
            yield t("contrast-hopeless")
        else:
            yield t(
                "contrast-made-less" if gain("made") <= -_CHANCE else "contrast-made-alike", **chances("made")
            )
        if pays_more("if_made"):
            yield t("contrast-pays", **points("if_made"))
        if pays_more("if_missed"):
            yield t("contrast-miss", **points("if_missed"))
        if is_playing and abs(more_tricks) >= _TRICKS:
            yield t("contrast-tricks", **tricks)
    for name, sign in (("hisht", -1), ("partner", 1), ("rivals", -1)):
        if sign * gain(name) >= _CHANCE:
            yield t(f"contrast-{name}", **chances(name))


def _is_thrown(view: SeatView, prospect: Prospect) -> bool:
    """Whether it is a plain card that loses this trick, so that all that matters is which card is kept."""
    cloth, play = view.public.cloth, Play.read(prospect.move)
    takes = winning(view.public.rules, (*cloth.trick.plays, play), cloth.trump) == len(cloth.trick.plays)
    return play.call is None and not takes
