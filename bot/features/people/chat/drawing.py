"""/roster: the club's people, and each one's card."""

from collections.abc import Callable, Sequence

from bot.core.names import MOST_LETTERS, checksum, tidy
from bot.features.archive.chat.buttons import ChooseClub
from bot.features.evenings.chat.buttons import EveningPage
from bot.features.people.chat.buttons import RosterAsk, RosterKey
from bot.features.people.model.names import NameRow
from bot.features.people.model.roster import Member, Roster
from bot.features.seasons.chat.buttons import SeasonKey
from bot.telegram.buttons import button
from bot.telegram.labels import fitting
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, spelled
from locales import Words

PAGE = 12

_LETTERS_OF_NICKNAMES = 60  # in the list


def listing(roster: Roster, page: int, t: Words, news: str | None = None) -> Screen:
    shown, turn = _paged(roster.members, page, lambda page: RosterKey(do="list", page=page))
    text = paragraphs(
        news,
        lines(t("roster-title", count=len(roster.members)), *(_line(member, t) for member in shown)),
        t("roster-hint") if shown else t("roster-empty"),
    )
    keyboard = [
        *in_rows([button(_label(each), RosterKey(do="card", member=each.id)) for each in shown], 3),
        turn,
        [
            button(t("roster-add-self"), RosterKey(do="add_self")),
            button(t("roster-add-guests"), RosterAsk(question="guests")),
        ],
        [button(t("club-tonight"), EveningPage()), button(t("club-season"), SeasonKey(do="show"))],
        [button(t("club-file"), ChooseClub())],
    ]
    return Screen(text, keyboard, silent=True)


def card(member: Member, roster: Roster, t: Words, news: str | None = None) -> Screen:
    key = RosterKey(do="card", member=member.id)
    others = ", ".join(map(spelled, _other_names(member)))
    text = paragraphs(
        news,
        lines(
            f"<b>{spelled(member.name)}</b> · {t('club-games', count=len(member.games))}",
            t("roster-is-member" if member.user else "roster-is-guest"),
            t("roster-also", names=others) if others else None,
        ),
    )
    separable = member.names if member.user else member.names[1:]
    keyboard = [
        [] if member.user else [button(t("keeper-this-is-me"), key, do="tie")],
        [
            button(t("roster-add-nickname"), RosterAsk(question="nickname", member=member.id)),
            button(t("roster-rename"), RosterAsk(question="rename", member=member.id)),
        ],
        [button(t("roster-merge"), key, do="choose")],
        *([button(_undoing(row, t), key, do="separate", other=checksum(row.key))] for row in separable),
        [] if member.user or member.games else [button(t("roster-remove"), key, do="remove")],
        [button(t("back"), RosterKey(do="list", page=roster.members.index(member) // PAGE))],
    ]
    return Screen(text, keyboard, silent=True)


def choose_other(member: Member, roster: Roster, page: int, t: Words) -> Screen:
    """Only those who could be the same person."""
    key = RosterKey(do="choose", member=member.id)
    possible = [
        other
        for other in roster.members
        if other.id != member.id and not (other.user and member.user) and not other.games & member.games
    ]
    shown, turn = _paged(possible, page, lambda page: key.model_copy(update={"page": page}))
    name = spelled(member.name)
    keyboard = [
        *in_rows([button(_label(other), key, do="merge", other=other.id) for other in shown], 3),
        turn,
        [button(t("back"), RosterAsk(question="nickname", member=member.id, back=True))],
    ]
    return Screen(t("roster-choose" if shown else "roster-nobody-to-merge", name=name), keyboard)


def ask_to_confirm(member: Member, guest: Member, t: Words) -> Screen:
    mention = f'<a href="tg://user?id={member.user}">{spelled(member.name)}</a>'
    keyboard = [
        [
            button(t("keeper-this-is-me"), RosterKey(do="confirm", member=member.id, other=guest.id)),
            button(t("roster-not-me"), RosterAsk(question="nickname", member=member.id, back=True)),
        ]
    ]
    return Screen(t("roster-confirm", name=mention, guest=spelled(guest.name)), keyboard)


def question(asked: RosterAsk, member: Member | None, t: Words) -> Screen:
    name = spelled(member.name) if member else ""
    text = lines(t(f"roster-ask-{asked.question}", name=name), t("keeper-as-a-reply"))
    return Screen(text, [[button(t("back"), asked, back=True)]])


def _paged(
    members: Sequence[Member], page: int, key: Callable[[int], RosterKey]
) -> tuple[Sequence[Member], list[Button]]:
    pages = -(-len(members) // PAGE)
    page = max(0, min(page, pages - 1))
    return members[page * PAGE :][:PAGE], pager(page, pages, lambda page: key(page).pack())


def _label(member: Member) -> str:
    """Cut to a third of the keyboard: a row for each would push the list off a phone."""
    mark = "👤" if member.user else ""
    return fitting(*(mark + tidy(member.name, most) for most in range(MOST_LETTERS, 4, -1)), in_row=3)


def _other_names(member: Member) -> list[str]:
    return [row.name for row in member.names if row.name != member.name]


def _line(member: Member, t: Words) -> str:
    others = tidy(", ".join(_other_names(member)), _LETTERS_OF_NICKNAMES)
    name = f"<b>{spelled(member.name)}</b>" + (f" ({spelled(others)})" if others else "")
    return f"{'👤' if member.user else '▫️'} {name} · {t('club-games', count=len(member.games))}"


def _undoing(row: NameRow, t: Words) -> str:
    what = "nickname" if row.is_nickname else "merge" if row.same_as else "tie"
    return t(f"roster-undo-{what}", name=row.name)
