"""The group's two messages: where the tournament stands, and the standings."""

from collections.abc import Iterable
from fractions import Fraction

from bot.core.names import tidy
from bot.core.pictures import Picture
from bot.features.archive.model.disciplines import discipline
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.view import options
from bot.features.tournaments.chat.buttons import entry, organise
from bot.features.tournaments.model.standings import FIRST_PLACE, champion, places_at, standings
from bot.features.tournaments.model.tournament import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Entrant,
    Seating,
    Tournament,
)
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs, spelled
from locales import Words
from render.names import printable
from render.stats.figures import average
from render.tournament import Line, draw_standings

_MOST_PARTNERS_OFFERED = 12  # the latest, so that whoever has just entered can be picked
_MOST_RULE_LINES = 10
_MEDALS = ("🥇", "🥈", "🥉")


def overview(tournament: Tournament, t: Words) -> Screen:
    match tournament.status:
        case "registration":
            body = _registration(tournament, t)
        case "round":
            body = _round(tournament, t)
        case "break":
            body = paragraphs(_break(tournament, t), _not_seated(tournament, t))
        case "finished":
            body = _result(tournament, t)
        case "cancelled":
            body = t("tournament-cancelled")
    text = paragraphs(f"🏆 <b>{title(tournament, t)}</b>", body)
    return Screen(
        text, _keyboard(tournament, t) if tournament.is_open else [], silent=tournament.status == "break"
    )


def title(tournament: Tournament, t: Words) -> str:
    return t("tournament-title", game=t(f"game-{discipline(tournament.terms.game, tournament.terms.rules)}"))


def round_title(tournament: Tournament, t: Words) -> str:
    if tournament.rounds[-1].is_final:
        return t("tournament-final")
    return t("tournament-round", number=len(tournament.rounds), rounds=tournament.terms.rounds)


def points_words(points: Fraction, t: Words) -> str:
    return str(points) if points.denominator == 1 else average(t, float(points))


def listed(entrants: Iterable[Entrant]) -> str:
    return ", ".join(spelled(entrant.name) for entrant in entrants)


def _registration(tournament: Tournament, t: Words) -> str:
    terms, players = tournament.terms, len(tournament.members)
    changed = options.differences(terms.game, terms.rules, t, ()).splitlines()
    where = (
        t("tournament-live")
        if terms.is_live
        else t("lobby-clock", clock=options.value_words(CLOCK, terms.clock, t))
    )
    advice = [t("tournament-add-guests", pairs=terms.team_size - 1)] if terms.is_live else []
    advice += [t("tournament-find-partner")] if terms.team_size > 1 else []
    advice += [t("tournament-needs", least=FEWEST_PLAYERS)] if players < FEWEST_PLAYERS else []
    return paragraphs(
        lines(
            t("tournament-rounds", count=terms.rounds, final=int(terms.has_final)),
            options.length(terms.game, terms.rules, terms.table_size * terms.team_size, t),
            where,
            *changed[:_MOST_RULE_LINES],
            "…" * (len(changed) > _MOST_RULE_LINES),
        ),
        f"<i>{t('tournament-scoring', first=FIRST_PLACE)}</i>",
        lines(f"<b>{t('lobby-players', count=players, most=MOST_PLAYERS)}</b>", listed(tournament.entrants)),
        lines(*advice),
    )


def _round(tournament: Tournament, t: Words) -> str:
    played = tournament.rounds[-1]
    tables = (_table(tournament, number, table, t) for number, table in enumerate(played.tables, start=1))
    bye = t("tournament-bye", name=spelled(tournament.entrant(played.bye).name)) if played.bye else None
    return paragraphs(
        lines(f"<b>{round_title(tournament, t)}</b>", *tables, bye),
        _not_seated(tournament, t),
        t("tournament-will-pause") if tournament.is_paused else None,
    )


def _table(tournament: Tournament, number: int, table: Seating, t: Words) -> str:
    """One that has ended is in the order of its places."""
    entrants = sorted(table.entrants, key=places_at(table).__getitem__) if table.places else table.entrants
    mark = "✅" if table.places else "▶️"
    return f"{mark} {t('table-number', number=number)}: {listed(map(tournament.entrant, entrants))}"


def _break(tournament: Tournament, t: Words) -> str:
    coming = "paused" if tournament.is_paused else "final" if tournament.is_final_next else "round"
    return lines(
        t("tournament-round-over", round=round_title(tournament, t)), t("tournament-next", coming=coming)
    )


def _not_seated(tournament: Tournament, t: Words) -> str:
    last = tournament.rounds[-1]
    seated = {last.bye, *(entrant for table in last.tables for entrant in table.entrants)}
    entrants = [entrant for entrant in tournament.entrants if not entrant.is_removed]
    is_at_table = seated if tournament.status == "round" else set()
    withdrawn = [entrant for entrant in entrants if entrant.is_withdrawn and entrant.id not in is_at_table]
    has_next = not last.is_final and len(tournament.rounds) < tournament.terms.rounds
    waiting = [
        entrant for entrant in entrants if has_next and not entrant.is_withdrawn and entrant.id not in seated
    ]
    return lines(
        t("tournament-waiting", names=listed(waiting)) if waiting else None,
        t("tournament-withdrawn", names=listed(withdrawn)) if withdrawn else None,
        t("tournament-takes-entries") if tournament.takes_entries else None,
    )


def _result(tournament: Tournament, t: Words) -> str:
    if (winner := champion(tournament)) is None:
        return t("tournament-cancelled")
    podium = (
        f"{medal} {spelled(each.entrant.name)}: {points_words(each.points, t)}"
        for medal, each in zip(_MEDALS, standings(tournament), strict=False)
    )
    return paragraphs(
        t("tournament-champion", name=spelled(winner.name), count=len(winner.members)), lines(*podium)
    )


def _keyboard(tournament: Tournament, t: Words) -> list[list[Button]]:
    partners = [
        entry(tournament, f"🤝 {tidy(single.name, 14)}", "pair", single.id)
        for single in tournament.singles[-_MOST_PARTNERS_OFFERED:]
    ]
    join = t("tournament-join" if tournament.takes_entries else "tournament-return")
    running = [organise(tournament, t("tournament-menu"), "menu")]
    if tournament.status == "registration":
        running.append(organise(tournament, t("tournament-start"), "start"))
    elif tournament.status == "break":
        running.append(organise(tournament, t("tournament-go-on"), "go_on"))
    return [
        [entry(tournament, join, "join"), entry(tournament, t("lobby-leave"), "leave")],
        *in_fitting_rows(partners, 3),
        running,
    ]


def standings_picture(tournament: Tournament, group: str, t: Words) -> Screen | None:
    played = sum(each.is_over and not each.is_final for each in tournament.rounds)
    if not (played and (ranked := standings(tournament))):
        return None
    drawn = tuple(
        Line(
            name=each.entrant.name,
            points=points_words(each.points, t),
            wins=each.wins,
            opponents=points_words(each.opponents, t),
            is_finalist=each.final_place is not None,
            is_withdrawn=each.entrant.is_withdrawn,
        )
        for each in ranked
    )
    is_over = tournament.status == "finished"
    when = (
        t("standings-at-end")
        if is_over
        else t("standings-after", number=played, rounds=tournament.terms.rounds)
    )
    instead = (f"{place}. {spelled(line.name)}: {line.points}" for place, line in enumerate(drawn, start=1))
    arguments = (printable(group) or title(tournament, t), f"{title(tournament, t)} · {when}", drawn, t)
    picture = Picture(draw_standings, arguments, lines(*instead))
    return Screen(
        lines(f"<b>{when.capitalize()}</b>", f"<i>{t('standings-tie-breaks')}</i>"),
        picture=picture,
        silent=True,
    )
