"""/file: a privately kept sheet on its way to a club."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.archive.chat import result
from bot.features.evenings.chat.buttons import FilingKey, TakeOut
from bot.features.evenings.view.filing import PrivateSheet
from bot.features.people.view.wording import day_words
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, spelled
from locales import Words

PAGE = 6


def to_private(url: str, t: Words) -> Screen:
    return Screen(t("file-in-private"), [[Button(t("to-private-chat"), url=url)]], silent=True)


def choose_club(titles: Mapping[str, str], t: Words) -> Screen:
    """`titles` are by link."""
    keyboard = [[button(title or "…", FilingKey(link=link))] for link, title in titles.items()]
    text = paragraphs(t("file-which-club"), t("file-other-club")) if titles else t("file-no-club")
    return Screen(text, keyboard)


def sheets(key: FilingKey, shown: Sequence[PrivateSheet], pages: int, club: str, t: Words) -> Screen:
    said, buttons = [], []
    for number, sheet in enumerate(shown, start=key.page * PAGE + 1):
        is_here = sheet.filed == "here"
        mark = t("file-is-here") if is_here else t("file-is-elsewhere") if sheet.filed else None
        names = ", ".join(spelled(player.name) for player in sheet.entry.players)
        said.append(lines(f"<b>{number}.</b> {_heading(sheet, t)}", names, mark))
        label = t("file-key-withdraw" if is_here else "file-key-file", number=number)
        buttons.append(button(label, key, do="withdraw" if is_here else "file", game_id=sheet.entry.id))
    text = paragraphs(t("file-title", club=spelled(club)), *said, t("file-hint" if said else "file-none"))
    turn = pager(key.page, pages, lambda page: FilingKey(link=key.link, page=page).pack())
    return Screen(text, [*in_rows(buttons, 2), turn])


def announcement(sheet: PrivateSheet, t: Words) -> Screen:
    entry = sheet.entry
    podium = result.podium(entry, result.audience_of(entry, t), _heading(sheet, t))
    text = paragraphs(sheet.keeper and t("file-announced", name=spelled(sheet.keeper)), podium.text)
    return replace(podium, text=text, keyboard=[[button(t("file-take-out"), TakeOut(game_id=entry.id))]])


def taken_out(t: Words) -> Screen:
    return Screen(t("file-taken-out"), silent=True)


def _heading(sheet: PrivateSheet, t: Words) -> str:
    return f"{t(f'game-{sheet.discipline}')} · {day_words(sheet.day, t)}"
