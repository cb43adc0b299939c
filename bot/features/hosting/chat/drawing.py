"""The console's screens."""

from collections.abc import Sequence
from datetime import datetime

from bot.core.accounts import is_private
from bot.core.names import tidy
from bot.core.paging import Paging
from bot.core.pictures import Picture
from bot.core.version import VERSION
from bot.features.hosting.chat.buttons import AdminBroadcast, AdminLift, AdminPage, AdminParty, ConsolePage
from bot.features.hosting.commands.alerts import Alert
from bot.features.hosting.model import Broadcast, ProblemReport
from bot.features.hosting.view import Console, Day, GameInPlay, Listing, Overview, Party
from bot.features.people.view.wording import short_day_words
from bot.telegram.buttons import button
from bot.telegram.delivery.queue import Queue
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, quote, spelled
from locales import Words
from locales.fractions import decimal
from render.activity import draw_activity

_PAGES: tuple[ConsolePage, ...] = ("playing", "errors", "people", "groups", "reports", "bans", "announce")
_MOST_OF_A_FAILURE = 300  # characters, so that the caption stays one


def front(overview: Overview, console: Console, queue: Queue, t: Words) -> Screen:
    o, backup = overview, t("admin-no-backup")
    if o.backup:
        when = _moment(console.local(o.backup.made_at), t)
        backup = t("admin-backup", when=when, size=decimal(o.backup.size / 2**20, t, 1))
    failure = o.backup_failure and quote(tidy(o.backup_failure, _MOST_OF_A_FAILURE))
    text = paragraphs(
        lines(f"<b>Kozyr {VERSION}</b>", t("admin-totals", people=o.people, groups=o.groups)),
        t("admin-now", tables=o.tables, sheets=o.sheets, lobbies=o.lobbies, tournaments=o.tournaments),
        lines(
            t("admin-queue", seconds=decimal(queue.lag, t, 1), waiting=queue.waiting),
            t("admin-counts", errors=o.errors, reports=o.reports),
            backup,
            failure and t("admin-backup-failed", why=failure),
            t("admin-disk", free=o.free_megabytes),
            t("admin-broadcast-sending", delivered=o.broadcast.delivered) if o.broadcast else None,
        ),
    )
    keys = [button(t(f"admin-page-{name}"), AdminPage(name=name)) for name in _PAGES]
    keyboard = in_fitting_rows([*keys, button(t("admin-refresh"), AdminPage())], 2)
    return Screen(text, keyboard, _activity(o.days, t))


def _activity(days: Sequence[Day], t: Words) -> Picture:
    strips = (
        (t("admin-chart-people", today=days[-1].people), tuple(day.people for day in days)),
        (t("admin-chart-groups", today=days[-1].groups), tuple(day.groups for day in days)),
        (t("admin-chart-games", today=days[-1].games), tuple(day.games for day in days)),
    )
    dates = tuple(short_day_words(day.date, t) for day in days)
    instead = lines(*(heading for heading, _ in strips))
    return Picture(draw_activity, (t("admin-chart", days=len(days)), dates, strips), instead)


def playing(games: Sequence[GameInPlay], paging: Paging, t: Words) -> Screen:
    def line(game: GameInPlay) -> str:
        title = t(f"game-{game.game}") if t.has(f"game-{game.game}") else quote(game.game)
        kind = t("admin-live" if game.is_live else "admin-online", seats=game.seats)
        return lines(
            f"<code>{game.id}</code> <b>{title}</b> · {kind}", _named(game.place, t) if game.place else None
        )

    return _page("playing", paragraphs(*map(line, games)), paging, t)


def errors(places: Sequence[tuple[str, int, datetime]], t: Words) -> Screen:
    found = (f"{_moment(at, t)} · ×{count}\n<code>{quote(place)}</code>" for place, count, at in places)
    text = paragraphs(*found, t("admin-errors-about") if places else None)
    return _page("errors", text, Paging(page=0, pages=1, size=len(places)), t)


def parties(listing: Listing, shown: Sequence[Party], paging: Paging, t: Words) -> Screen:
    def key(party: Party) -> Button:
        name = tidy(party.name, 20) or str(party.chat or t("admin-forgotten", ban=str(party.ban)))
        if listing == "bans" or party.chat is None:
            return button(t("admin-lift-named", name=name), AdminLift(ban=party.ban or 0))
        return button(name, AdminParty(chat=party.chat))

    text = paragraphs(
        lines(*(_named(party, t) for party in shown)) or t("admin-empty"), t("admin-how-to-ban")
    )
    return _page(listing, text, paging, t, in_fitting_rows([key(party) for party in shown], 2))


def party(shown: Party, t: Words, *, is_owner: bool) -> Screen:
    assert shown.chat is not None
    if is_owner:
        about, keys = t("error-admin-is-owner"), []
    elif shown.ban:
        about, keys = t("admin-is-banned"), [button(t("admin-lift"), AdminLift(ban=shown.ban))]
    else:
        about = t("admin-ban-user" if is_private(shown.chat) else "admin-ban-group")
        keys = [button(t("admin-ban"), AdminParty(chat=shown.chat, do="ban"))]
    return Screen(paragraphs(_named(shown, t), about), [keys, _back(t)])


def report(sent: ProblemReport, author: Party, at: datetime, t: Words) -> Screen:
    """The text is set as code, in which Telegram makes no link and no command."""
    game = t("admin-report-game", id=str(sent.game_id)) if sent.game_id else None
    text = lines(
        t("admin-report", when=_moment(at, t)), _named(author, t), game, f"<pre>{quote(sent.text)}</pre>"
    )
    return Screen(text, [[button(t("admin-report-author"), AdminParty(chat=sent.user, do="send"))]])


def reports(shown: Screen | None, paging: Paging, t: Words) -> Screen:
    return _page("reports", shown.text if shown else "", paging, t, shown.keyboard if shown else ())


def announcement(broadcast: Broadcast) -> Screen:
    return Screen(f"📣 {quote(broadcast.text)}")


def preview(draft: Broadcast, people: int, groups: int, t: Words) -> Screen:
    keyboard = [
        [button(t("admin-to-people", count=people), AdminBroadcast(broadcast=draft.id, do="people"))],
        [button(t("admin-to-groups", count=groups), AdminBroadcast(broadcast=draft.id, do="groups"))],
        [button(t("admin-discard"), AdminBroadcast(broadcast=draft.id, do="stop"))],
    ]
    return Screen(paragraphs(t("admin-preview"), announcement(draft).text), keyboard)


def progress(broadcast: Broadcast, left: int, t: Words) -> Screen:
    state, keys = t(f"admin-broadcast-{broadcast.state}", delivered=broadcast.delivered), []
    if broadcast.state == "sending":
        state = lines(state, t("admin-broadcast-left", left=left))
        keys = [
            button(t("admin-refresh"), AdminBroadcast(broadcast=broadcast.id, do="show")),
            button(t("admin-stop"), AdminBroadcast(broadcast=broadcast.id, do="stop")),
        ]
    return Screen(paragraphs(state, announcement(broadcast).text), [keys, _back(t)])


def alert(raised: Alert, t: Words) -> Screen:
    facts = {name: quote(fact) if isinstance(fact, str) else fact for name, fact in raised.facts.items()}
    return Screen(t(f"admin-alert-{raised.trouble}", **facts))


def _page(
    name: ConsolePage, text: str, paging: Paging, t: Words, keyboard: Sequence[Sequence[Button]] = ()
) -> Screen:
    turning = pager(paging.page, paging.pages, lambda page: AdminPage(name=name, page=page).pack())
    heading = f"<b>{t(f'admin-page-{name}')}</b>"
    return Screen(paragraphs(heading, text or t("admin-empty")), [*keyboard, turning, _back(t)])


def _back(t: Words) -> list[Button]:
    return [button(t("back"), AdminPage())]


def _named(party: Party, t: Words) -> str:
    if party.chat is None:
        return f"🚫 {t('admin-forgotten', ban=str(party.ban))}"
    username = party.username and f"@{quote(party.username)}"
    parts = party.ban and "🚫", spelled(party.name), username, f"<code>{party.chat}</code>"
    return " ".join(part for part in parts if part)


def _moment(at: datetime, t: Words) -> str:
    return f"{short_day_words(at.date(), t)}, {at:%H:%M}"
