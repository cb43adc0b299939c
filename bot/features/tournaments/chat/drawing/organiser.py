"""The organiser's menu, and choosing the game for a tournament."""

from collections.abc import Iterable

from bot.core.names import tidy
from bot.features.tournaments.chat.buttons import NewTournament, Organise, organise
from bot.features.tournaments.model.tournament import MOST_ROUNDS, Tournament
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import CLOSE, Button, Screen, pager, ticked
from locales import Words

_PEOPLE_A_PAGE = 16


def choose_game(games: Iterable[str], t: Words, mention: str) -> Screen:
    rows = [
        [
            Button(t(f"game-{game}"), NewTournament(game=game, is_live=False).pack()),
            Button(t("tournament-choose-live"), NewTournament(game=game, is_live=True).pack()),
        ]
        for game in games
    ]
    return Screen(t("tournament-choose", bot=mention), rows)


def menu(tournament: Tournament, t: Words) -> Screen:
    terms = tournament.terms
    if tournament.status == "registration":
        counts = [
            organise(tournament, ticked(str(count), count == terms.rounds), "rounds", count)
            for count in range(1, MOST_ROUNDS + 1)
        ]
        final = f"{'✅' if terms.has_final else '⬜'} {t('tournament-final')}"
        keyboard = [*in_rows(counts, 6), [organise(tournament, final, "final", int(not terms.has_final))]]
    elif tournament.is_paused:
        keyboard = [[organise(tournament, t("tournament-go-on"), "go_on")]]
    else:
        keyboard = [[organise(tournament, t("tournament-pause"), "pause")]]
    keyboard += [
        [organise(tournament, t("tournament-remove"), "people")] if tournament.members else [],
        [organise(tournament, t("tournament-cancel"), "ask_to_cancel"), Button(t("close"), CLOSE)],
    ]
    stage = (
        "registration"
        if tournament.status == "registration"
        else "paused"
        if tournament.is_paused
        else "running"
    )
    return Screen(t("tournament-menu-text", stage=stage), keyboard, silent=True)


def people(tournament: Tournament, page: int, t: Words) -> Screen:
    entrants = sorted(
        (each for each in tournament.entrants if not each.is_removed), key=lambda each: each.name
    )
    pages = in_rows(entrants, _PEOPLE_A_PAGE) or [[]]
    page = min(page, len(pages) - 1)
    buttons = [organise(tournament, f"✕ {tidy(each.name, 30)}", "remove", each.id) for each in pages[page]]
    turn = pager(
        page, len(pages), lambda to: Organise(tournament=tournament.id, do="people", value=to).pack()
    )
    keyboard = [*in_fitting_rows(buttons, 2), turn, [organise(tournament, t("back"), "back")]]
    return Screen(t("tournament-whom-to-remove"), keyboard)


def ask_to_cancel(tournament: Tournament, t: Words) -> Screen:
    keyboard = [
        [organise(tournament, t("tournament-cancel-yes"), "cancel"), organise(tournament, t("back"), "back")]
    ]
    return Screen(t("tournament-ask-to-cancel"), keyboard)
