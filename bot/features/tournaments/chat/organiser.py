"""The organiser's menu, and choosing the game for a tournament."""

from collections.abc import Iterable, Sequence

from bot.core.names import checksum
from bot.features.people.chat.navigation import back_to_club
from bot.features.tournaments.chat.buttons import GuestsKey, NewTournament, OrganiserKey, organiser_button
from bot.features.tournaments.model.tournament import MOST_ROUNDS
from bot.features.tournaments.view import TournamentView
from bot.telegram.labels import in_fitting_rows
from bot.telegram.rows import in_rows
from bot.telegram.screen import CLOSE, Button, Screen, pager, spelled, ticked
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
    return Screen(t("tournament-choose", bot=mention), [*rows, [back_to_club(t)]])


def menu(view: TournamentView, t: Words) -> Screen:
    terms = view.terms
    if view.status == "registration":
        counts = [
            organiser_button(view.id, ticked(str(count), count == terms.rounds), "rounds", count)
            for count in range(1, MOST_ROUNDS + 1)
        ]
        final = f"{'✅' if terms.has_final else '⬜'} {t('tournament-final')}"
        keyboard = [
            *in_rows(counts, 6),
            [organiser_button(view.id, final, "final", int(not terms.has_final))],
        ]
    elif view.is_paused:
        keyboard = [[organiser_button(view.id, t("tournament-go-on"), "go_on")]]
    else:
        keyboard = [[organiser_button(view.id, t("tournament-pause"), "pause")]]
    keyboard += [
        [organiser_button(view.id, t("tournament-remove"), "people")] if view.entrants else [],
        [organiser_button(view.id, t("tournament-cancel"), "ask_to_cancel"), Button(t("close"), CLOSE)],
    ]
    stage = "registration" if view.status == "registration" else "paused" if view.is_paused else "running"
    return Screen(t("tournament-menu-text", stage=stage), keyboard, silent=True)


def whom_to_remove(view: TournamentView, page: int, t: Words) -> Screen:
    entrants = sorted(view.entrants, key=lambda each: each.name)
    pages = in_rows(entrants, _PEOPLE_A_PAGE) or [[]]
    page = min(page, len(pages) - 1)
    buttons = [organiser_button(view.id, f"✕ {each.name}", "remove", each.id) for each in pages[page]]
    turn = pager(page, len(pages), lambda to: OrganiserKey(tournament=view.id, do="people", value=to).pack())
    keyboard = [*in_fitting_rows(buttons, 2), turn, [organiser_button(view.id, t("back"), "back")]]
    return Screen(t("tournament-whom-to-remove"), keyboard)


def ask_about_guests(tournament: int, text: str, teams: Sequence[Sequence[str]], t: Words) -> Screen:
    names = ", ".join(spelled(" + ".join(team)) for team in teams)
    yes = Button(
        t("tournament-guests-yes"), GuestsKey(tournament=tournament, text_seen=checksum(text)).pack()
    )
    question = t("tournament-ask-guests", names=names, count=sum(map(len, teams)))
    return Screen(question, [[yes, Button(t("tournament-guests-no"), CLOSE)]], silent=True)


def ask_to_cancel(view: TournamentView, t: Words) -> Screen:
    keyboard = [
        [
            organiser_button(view.id, t("tournament-cancel-yes"), "cancel"),
            organiser_button(view.id, t("back"), "back"),
        ]
    ]
    return Screen(t("tournament-ask-to-cancel"), keyboard)
