"""/file: a privately kept sheet on its way to a club."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.archive.chat import result
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline
from bot.features.evenings.chat.buttons import Filing, TakeOut
from bot.features.people.chat.wording import day_words
from bot.features.people.model.zones import local
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, spelled
from locales import Words

PAGE = 6


def to_private(url: str, t: Words) -> Screen:
    return Screen(t("file-in-private"), [[Button(t("to-private-chat"), url=url)]], silent=True)


def choose_club(titles: Mapping[str, str], t: Words) -> Screen:
    """`titles` are by link."""
    keyboard = [[button(title or "…", Filing(link=link))] for link, title in titles.items()]
    return Screen(paragraphs(t("file-which-club") if titles else None, t("file-other-club")), keyboard)


def sheets(
    view: Filing, entries: Sequence[Archived], pages: int, *, chat: int, title: str, zone: str, t: Words
) -> Screen:
    said, keys = [], []
    for number, entry in enumerate(entries, start=view.page * PAGE + 1):
        is_here = entry.filed_with == chat
        mark = t("file-is-here") if is_here else t("file-is-elsewhere") if entry.filed_with else None
        names = ", ".join(spelled(player.name) for player in entry.players)
        said.append(lines(f"<b>{number}.</b> {_heading(entry, zone, t)}", names, mark))
        label = t("file-key-withdraw" if is_here else "file-key-file", number=number)
        keys.append(button(label, view, do="withdraw" if is_here else "file", game_id=entry.id))
    text = paragraphs(t("file-title", club=spelled(title)), *said, t("file-hint" if said else "file-none"))
    turn = pager(view.page, pages, lambda page: Filing(link=view.link, page=page).pack())
    return Screen(text, [*in_rows(keys, 2), turn])


def announcement(entry: Archived, keeper: str, zone: str, t: Words) -> Screen:
    podium = result.podium(entry, result.audience_of(entry, t), _heading(entry, zone, t))
    text = paragraphs(t("file-announced", name=spelled(keeper)), podium.text)
    return replace(podium, text=text, keyboard=[[button(t("file-take-out"), TakeOut(game_id=entry.id))]])


def _heading(entry: Archived, zone: str, t: Words) -> str:
    day = local(entry.ended_at or 0, zone).date()
    return f"{t(f'game-{discipline(entry.game, entry.rules)}')} · {day_words(day, t)}"
