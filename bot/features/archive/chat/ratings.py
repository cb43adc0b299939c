"""Ratings on the podium."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.names import isolated
from bot.features.archive.chat import result
from bot.features.archive.chat.audience import Audience
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.holders import holders
from bot.features.archive.store.ratings import Rated
from bot.features.archive.view.ratings import provisional_note, with_change
from bot.telegram.screen import Screen, lines, paragraphs, quote


def rated_podium(
    entry: Archived, audience: Audience, heading: str, rated: Sequence[Rated], headlines: Sequence[str] = ()
) -> Screen:
    """The podium with each new rating and its change. Those who gave a seat up are in the caption only."""
    if not rated:
        return result.podium(entry, audience, heading, headlines=headlines)
    t = audience.t
    names = {each.user: each.name for each in holders(entry)}
    notes = {each.user: with_change(each.rating) for each in rated}
    by_seat = tuple(notes.get(player.user or 0, "") for player in entry.players)
    screen = result.podium(entry, audience, heading, by_seat, headlines)
    changes = (f"{quote(isolated(names.get(user, name)))}: {notes[user]}" for user, name, _ in rated)
    note = audience.aside(provisional_note(t)) if any(each.rating.is_provisional for each in rated) else None
    return replace(screen, text=paragraphs(screen.text, lines(f"<b>{t('rating-title')}</b>", *changes, note)))
