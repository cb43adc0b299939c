"""A finished game's story in a line: who came from behind, and when."""

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.feats import chase
from bot.features.archive.model.result import result_of
from bot.features.archive.view.result import ranking
from bot.features.archive.view.wording import Wording


def story(entry: Archived, wording: Wording) -> str | None:
    """None for a game of one deal or of totals alone, and for a win that was shared or left uncontested."""
    result, deals, t = result_of(entry), len(entry.sheet.rows), wording.t
    if not result.counts or deals < 2 or not (first := ranking(entry)[0]).medal:
        return None
    if (way := chase(result, first.seats[0])) is None or way.ahead_from is None:
        return None
    name = wording.side(first.seats)
    if not way.deficit:
        return t("story-never-behind", name=name, deal=way.ahead_from)
    key = "story-last-deal" if way.ahead_from == deals else "story-comeback"
    return t(key, name=name, deficit=str(way.deficit), after=way.lowest_after, deal=way.ahead_from)
