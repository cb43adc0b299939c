"""The group's two messages: where the tournament stands, and the standings."""

from collections.abc import Iterable

from bot.core.pictures import Picture
from bot.features.house_rules.chat.wording import differences
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.view import options
from bot.features.tournaments.chat.buttons import entry_button, organiser_button
from bot.features.tournaments.model.standings import FIRST_PLACE, TournamentStanding
from bot.features.tournaments.model.tournament import FEWEST_PLAYERS, MOST_PLAYERS, Entrant
from bot.features.tournaments.view import (
    StandingsView,
    TableLineup,
    TournamentView,
    held_words,
    next_words,
    points_words,
    round_title,
    standings_when,
    title,
)
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs, spelled
from locales import Words
from render.names import printable
from render.tournament import EntrantRow, draw_standings

_MEDALS = ("🥇", "🥈", "🥉")


def overview(view: TournamentView, t: Words) -> Screen:
    match view.status:
        case "registration":
            body = _registration(view, t)
        case "round":
            body = _round(view, t)
        case "break":
            body = paragraphs(_break(view, t), _not_seated(view, t))
        case "finished" | "cancelled":
            body = _result(view, t)
    text = paragraphs(f"🏆 <b>{title(view, t)}</b>", body, held_words(view, t))
    return Screen(text, _keyboard(view, t) if view.is_open else [], silent=view.status == "break")


def champion_words(champion: Entrant, t: Words) -> str:
    return t("tournament-champion", name=spelled(champion.name), count=len(champion.members))


def lineup_words(table: TableLineup, t: Words) -> str:
    return f"{t('table-number', number=table.number)}: {listed(table.entrants)}"


def bye_words(view: TournamentView, t: Words) -> str | None:
    return t("tournament-bye", name=spelled(view.round.bye.name)) if view.round and view.round.bye else None


def listed(entrants: Iterable[Entrant]) -> str:
    return ", ".join(spelled(entrant.name) for entrant in entrants)


def _registration(view: TournamentView, t: Words) -> str:
    terms = view.terms
    where = (
        t("tournament-live")
        if terms.is_live
        else t("lobby-clock", clock=options.value_words(CLOCK, terms.clock, t))
    )
    advice = [t("tournament-add-guests", pairs=terms.team_size - 1)] if terms.is_live else []
    advice += [t("tournament-find-partner")] if terms.team_size > 1 else []
    advice += [t("tournament-needs", least=FEWEST_PLAYERS)] if view.needs_players else []
    return paragraphs(
        lines(
            t("tournament-rounds", count=terms.rounds, final=int(terms.has_final)),
            options.length(terms.game, terms.rules, terms.table_size * terms.team_size, t),
            where,
            differences(terms.game, terms.rules, t, ()),
        ),
        f"<i>{t('tournament-scoring', first=FIRST_PLACE)}</i>",
        lines(f"<b>{t('lobby-players', count=view.players, most=MOST_PLAYERS)}</b>", listed(view.entrants)),
        lines(*advice),
    )


def _round(view: TournamentView, t: Words) -> str:
    assert view.round is not None
    tables = (f"{'✅' if table.is_over else '▶️'} {lineup_words(table, t)}" for table in view.round.tables)
    return paragraphs(
        lines(f"<b>{round_title(view, t)}</b>", *tables, bye_words(view, t)),
        _not_seated(view, t),
        t("tournament-will-pause") if view.is_paused else None,
    )


def _break(view: TournamentView, t: Words) -> str:
    return lines(t("tournament-round-over", round=round_title(view, t)), next_words(view, t))


def _not_seated(view: TournamentView, t: Words) -> str:
    return lines(
        t("tournament-waiting", names=listed(view.waiting)) if view.waiting else None,
        t("tournament-withdrawn", names=listed(view.withdrawn)) if view.withdrawn else None,
        t("tournament-takes-entries") if view.takes_entries else None,
    )


def _result(view: TournamentView, t: Words) -> str:
    if view.champion is None:
        return t("tournament-cancelled" if view.status == "cancelled" else "tournament-no-champion")
    is_by_final = any(each.final_place for each in view.podium)

    def step(row: TournamentStanding) -> str:
        name, points = spelled(row.entrant.name), points_words(row.points, t)
        if row.final_place:
            return t("tournament-after-final", name=name, place=row.final_place)
        return t("tournament-beyond-final", name=name, points=points) if is_by_final else f"{name}: {points}"

    return paragraphs(
        champion_words(view.champion, t),
        lines(*(f"{medal} {step(row)}" for medal, row in zip(_MEDALS, view.podium, strict=False))),
        f"<i>{t('tournament-by-final')}</i>" if is_by_final else None,
    )


def _keyboard(view: TournamentView, t: Words) -> list[list[Button]]:
    partners = [entry_button(view.id, f"🤝 {single.name}", "pair", single.id) for single in view.singles]
    join = t("tournament-join" if view.takes_entries else "tournament-return")
    running = [organiser_button(view.id, t("tournament-menu"), "menu")]
    if view.status == "registration":
        running.append(organiser_button(view.id, t("tournament-start"), "start"))
    elif view.status == "break" and not view.reopened:
        running.append(organiser_button(view.id, t("tournament-go-on"), "go_on"))
    return [
        [entry_button(view.id, join, "join"), entry_button(view.id, t("lobby-leave"), "leave")],
        *in_fitting_rows(partners, 3),
        running,
    ]


def standings_picture(view: TournamentView, standings: StandingsView, group: str, t: Words) -> Screen:
    drawn = tuple(
        EntrantRow(
            name=each.entrant.name,
            points=points_words(each.points, t),
            wins=each.wins,
            opponents=points_words(each.opponents, t),
            is_finalist=each.final_place is not None,
            is_withdrawn=each.entrant.is_withdrawn,
            is_pair=view.terms.team_size > 1,
        )
        for each in standings.rows
    )
    when = standings_when(view, standings, t)
    instead = (
        f"{each.place}. {spelled(each.entrant.name)}: {points_words(each.points, t)}"
        for each in standings.rows
    )
    arguments = (printable(group) or title(view, t), f"{title(view, t)} · {when}", drawn, t)
    picture = Picture(draw_standings, arguments, lines(*instead))
    return Screen(
        lines(f"<b>{when.capitalize()}</b>", f"<i>{t('standings-tie-breaks')}</i>"),
        picture=picture,
        silent=True,
    )
