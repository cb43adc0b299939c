"""How to import, and the imports that a club has."""

from collections.abc import Sequence

from bot.core.paging import Paging
from bot.features.imports.chat.buttons import PastImports, TakeBack
from bot.features.imports.model.reading.found import MOST_GAMES, MOST_MEGABYTES
from bot.features.imports.store import Import
from bot.features.people.model.zones import local
from bot.features.people.view.wording import day_words, period_words
from bot.telegram.buttons import button
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote
from locales import Words

_A_PAGE = 5


def invitation(club: int, title: str, where: str, private_url: str | None, t: Words) -> Screen:
    """A reply to it is taken as something to import; its last button tells so."""
    text = paragraphs(
        f"<b>{t('import-title', club=quote(title))}</b>",
        t("import-how", megabytes=MOST_MEGABYTES, games=MOST_GAMES),
        where,
    )
    private = [Button(t("import-in-private"), url=private_url)] if private_url else []
    return Screen(text, [private, [_earlier(club, t)]])


def under_way(club: int, t: Words) -> Screen:
    return Screen(t("import-under-way"), [[_earlier(club, t)]])


def added(found: Import, zone: str, mention: str, t: Words) -> Screen:
    text = paragraphs(
        lines(f"<b>{t('import-added')}</b>", _games(found, zone, t)), t("import-where-to-look", bot=mention)
    )
    return Screen(text, [[button(t("import-take-back"), TakeBack(import_id=found.id))]])


def listing(show: PastImports, imports: Sequence[Import], title: str, zone: str, t: Words) -> Screen:
    paging = Paging.nearest(show.page, len(imports), _A_PAGE)
    listed = list(enumerate(imports[paging.lines], paging.lines.start + 1))
    said = [
        lines(f"<b>{number}.</b> {day_words(local(each.added_at, zone).date(), t)}", _games(each, zone, t))
        for number, each in listed
    ]
    keyboard = [
        [button(f"↩️ {number}", TakeBack(import_id=each.id)) for number, each in listed],
        pager(paging.page, paging.pages, lambda page: PastImports(club=show.club, page=page).pack()),
        [_earlier(show.club, t)] if not imports else [],
    ]
    ending = t("import-tap-to-take-back" if imports else "import-none-yet")
    return Screen(paragraphs(f"<b>{t('import-title', club=quote(title))}</b>", *said, ending), keyboard)


def ask_to_take_back(found: Import, zone: str, t: Words) -> Screen:
    sure = button(t("import-take-back-yes"), TakeBack(import_id=found.id, is_sure=True))
    back = button(t("back"), PastImports(club=found.chat))
    return Screen(paragraphs(t("import-take-back-ask"), _games(found, zone, t)), [[sure], [back]])


def taken_back(found: Import, zone: str, t: Words) -> Screen:
    return Screen(lines(f"<b>{t('import-removed')}</b>", _games(found, zone, t)), [[_earlier(found.chat, t)]])


def _games(found: Import, zone: str, t: Words) -> str:
    period = period_words(local(found.first, zone).date(), local(found.last, zone).date(), t)
    return f"{t('club-games', count=found.games)}, {period}"


def _earlier(club: int, t: Words) -> Button:
    return button(t("import-earlier"), PastImports(club=club))
