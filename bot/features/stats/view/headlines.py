"""The records that fell to a game, as its result tells of them."""

from collections.abc import Mapping

from bot.features.archive.model.archived import Archived
from bot.features.archive.view.game import OpaqueResultWords
from bot.features.archive.view.wording import Wording
from bot.features.stats.view.club import RecordBook


async def fallen_records(
    record_book: RecordBook, game_words: Mapping[str, OpaqueResultWords], entry: Archived, wording: Wording
) -> list[str]:
    """The old holder goes unnamed: nothing would take their name off this result if they were forgotten."""
    t, feat_words = wording.t, game_words[entry.game.name].feat_words
    return [
        t(
            "record-fell",
            title=t(f"record-{record.name}"),
            name=wording.listed(set(record.seats)),
            value=wording.bold(feat_words(record.name, record.value, t)),
            old=feat_words(record.name, old, t),
        )
        for record, old in await record_book.fallen_in(entry)
    ]
