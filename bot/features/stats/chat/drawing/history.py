"""/history: the list of past games, and the ways to look into one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.buttons import ask_button, replay_button
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.chat.ratings import rated_podium
from bot.features.archive.chat.result import step_pager
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.ratings import Rated
from bot.features.archive.view.result import Contender
from bot.features.stats.chat.buttons import HistoryPage, PastGame
from bot.features.stats.view.history import HistoryListing, PlayedGame, after_name, heading, shortlist
from bot.telegram.buttons import button, choices
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Keyboard, Screen, lines, pager, paragraphs, quote
from locales import Words

PAGE = 6
_DEALS_A_PAGE = 40


def listing(found: HistoryListing, viewer: int | None, t: Words) -> Screen:
    """`viewer` is the user whose own list it is; None in a group."""
    page, count = found.paging.page, found.count
    numbered = list(enumerate(found.games, start=found.paging.lines.start + 1))
    title = t("history-yours" if viewer else "history-here", count=count)
    games = (
        lines(f"<b>{n}.</b> {heading(each, t)}", _outcome(each.entry, viewer, t)) for n, each in numbered
    )
    keyboard = [
        [button(str(n), PastGame(game_id=each.entry.id, back=page)) for n, each in numbered],
        pager(page, found.paging.pages, lambda page: HistoryPage(page=page).pack()),
    ]
    return Screen(paragraphs(f"<b>{title}</b>", *games, t("history-choose")), keyboard)


def _outcome(entry: Archived, viewer: int | None, t: Words) -> str:
    audience = result.audience_of(entry, t)

    def score(contender: Contender, is_own: bool) -> str:
        crown = "🥇 " if contender.place == 1 and contender.medal else ""
        said = f"{crown}{audience.side(contender.seats)}{after_name(entry, contender)}"
        return audience.bold(said) if is_own else said

    return ", ".join(score(*each) if each else "…" for each in shortlist(entry, viewer))


def past_game(
    view: PastGame,
    played: PlayedGame,
    deals: Sequence[Any],
    rated: Sequence[Rated],
    screens: OpaqueResults,
    audience: Audience,
) -> Screen:
    t, entry = audience.t, played.entry
    # Each deal's steps by its index. One written down at a real table may have no cards to show.
    steps = {i: n for i, deal in enumerate(deals[: len(entry.sheet.rows)]) if (n := screens.past_steps(deal))}
    if view.view == "deal":
        if view.page not in steps:
            raise StaleButtonError
        return _deal(view, entry, deals[view.page], steps, screens, audience)
    own: Keyboard = []
    if view.view == "chart":
        screen = rated_podium(entry, audience, heading(played, t), rated)
        screen = replace(screen, text=paragraphs(screen.text, entry.note and f"📝 {quote(entry.note)}"))
    elif view.view == "sheet":
        pages = screens.sheet_pages(entry.sheet)
        screen = _sheet(
            played, screens, audience, min(view.page, pages - 1), result.standings(entry, audience)
        )
        own = [_pager(view, pages)]
    else:
        screen = _sheet(played, screens, audience, None, t("history-choose-deal"))
        pages = -(-len(steps) // _DEALS_A_PAGE)
        listed = list(steps)[view.page * _DEALS_A_PAGE :][:_DEALS_A_PAGE]
        keys = (button(str(index + 1), view, view="deal", page=index) for index in listed)
        own = [*in_rows(keys, 8), _pager(view, pages)]
    tabs = ((tab, t(f"history-{tab}")) for tab in ("chart", "sheet", "deals") if steps or tab != "deals")
    start = PastGame(game_id=view.game_id, back=view.back, view=view.view)
    leave = [
        button(t("history-back"), HistoryPage(page=view.back)),
        button(t("history-record"), start, view="record"),
    ]
    review = [ask_button(entry.id, t)] if screens.has_judge and steps and not entry.live else []
    review += [replay_button(entry.id, t)] if steps else []
    logbook = [Button(t("logbook-open"), f"logbook|open|{entry.id}")]  # a feature above answers it
    if not entry.sheet.rows:  # only its totals are known
        return replace(screen, keyboard=[logbook, leave[:1]])
    return replace(screen, keyboard=[*own, choices(start, "view", tabs), review, logbook, leave])


def _sheet(
    played: PlayedGame, screens: OpaqueResults, audience: Audience, page: int | None, text: str
) -> Screen:
    screen = result.scoresheet(played.entry, screens, audience, page)
    picture = screen.picture and replace(screen.picture, instead="")
    return Screen(paragraphs(f"<b>{heading(played, audience.t)}</b>", text), picture=picture)


def _pager(view: PastGame, pages: int) -> list[Button]:
    return pager(min(view.page, pages - 1), pages, lambda page: view.model_copy(update={"page": page}).pack())


def _deal(
    view: PastGame,
    entry: Archived,
    written: Any,
    steps: dict[int, int],
    screens: OpaqueResults,
    audience: Audience,
) -> Screen:
    t, sheet, number = audience.t, entry.sheet, view.page + 1
    step, last = min(view.step, steps[view.page] - 1), steps[view.page] - 1
    screen = screens.past_deal(written, sheet.up_to(number), step, entry.rules, audience)
    tricks = step_pager(step, last, t, lambda step: view.model_copy(update={"step": step}).pack())
    earlier, later = [i for i in steps if i < view.page][-1:], [i for i in steps if i > view.page][:1]
    neighbours = [
        *(button(f"« {t('picture-deal', number=i + 1)}", view, page=i, step=0) for i in earlier),
        *(button(f"{t('picture-deal', number=i + 1)} »", view, page=i, step=0) for i in later),
    ]
    listed_on = list(steps).index(view.page) // _DEALS_A_PAGE
    back = button(t("back"), view, view="deals", page=listed_on, step=0)
    return replace(screen, keyboard=[tricks, neighbours, [replay_button(entry.id, t, deal=number)], [back]])
