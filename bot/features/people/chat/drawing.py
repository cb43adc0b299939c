"""/roster: the club's people, and each one's card."""

from collections.abc import Callable, Sequence

from bot.core.names import MOST_LETTERS, tidy
from bot.core.paging import Paging
from bot.features.people.chat import navigation
from bot.features.people.chat.buttons import RosterAsk, RosterKey
from bot.features.people.view.roster import MemberView
from bot.telegram.buttons import button
from bot.telegram.labels import fitting
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button, Screen, lines, pager, paragraphs, spelled
from locales import Words

PAGE = 12

_LETTERS_OF_NICKNAMES = 60  # in the list


def listing(members: Sequence[MemberView], page: int, t: Words, news: str | None = None) -> Screen:
    shown, turn = _paged(members, page, lambda page: RosterKey(do="list", page=page))
    text = paragraphs(
        news,
        lines(t("roster-title", count=len(members)), *(_line(member, t) for member in shown)),
        t("roster-hint") if shown else t("roster-empty"),
    )
    keyboard = [
        *in_rows([button(_label(each), RosterKey(do="card", member=each.id)) for each in shown], 3),
        turn,
        [
            button(t("roster-add-self"), RosterKey(do="add_self")),
            button(t("roster-add-guests"), RosterAsk(question="guests")),
        ],
        [Button(t("club-tonight"), navigation.TONIGHT), Button(t("club-season"), navigation.SEASON)],
        [Button(t("club-file"), navigation.FILE_A_SHEET)],
        [navigation.back_to_club(t)],
    ]
    return Screen(text, keyboard, silent=True)


def card(member: MemberView, t: Words, news: str | None = None) -> Screen:
    key = RosterKey(do="card", member=member.id)
    others = ", ".join(map(spelled, member.other_names))
    text = paragraphs(
        news,
        lines(
            f"<b>{spelled(member.name)}</b> · {t('club-games', count=member.games)}",
            t("roster-is-member" if member.user else "roster-is-guest"),
            t("roster-also", names=others) if others else None,
        ),
    )
    keyboard = [
        [] if member.user else [button(t("keeper-this-is-me"), key, do="tie")],
        [
            button(t("roster-add-nickname"), RosterAsk(question="nickname", member=member.id)),
            button(t("roster-rename"), RosterAsk(question="rename", member=member.id)),
        ],
        [button(t("roster-merge"), key, do="choose")],
        [Button(t("roster-stats"), navigation.stats_card(member.id))] if member.games else [],
        *(
            [button(t(f"roster-undo-{each.by}", name=each.name), key, do="separate", other=each.id)]
            for each in member.attached
        ),
        [button(t("roster-remove"), key, do="remove")] if member.is_removable else [],
        [button(t("back"), RosterKey(do="list", page=member.position // PAGE))],
    ]
    return Screen(text, keyboard, silent=True)


def choose_other(member: MemberView, possible: Sequence[MemberView], page: int, t: Words) -> Screen:
    """Whom to merge the member with."""
    key = RosterKey(do="choose", member=member.id)
    shown, turn = _paged(possible, page, lambda page: key.model_copy(update={"page": page}))
    name = spelled(member.name)
    keyboard = [
        *in_rows([button(_label(other), key, do="merge", other=other.id) for other in shown], 3),
        turn,
        [button(t("back"), RosterAsk(question="nickname", member=member.id, back=True))],
    ]
    return Screen(t("roster-choose" if shown else "roster-nobody-to-merge", name=name), keyboard)


def ask_to_merge(kept: MemberView, guest: MemberView, t: Words) -> Screen:
    """For two guests an admin answers, and for an account its owner."""
    name, other = spelled(kept.name), spelled(guest.name)
    if kept.user:
        asked = t("roster-confirm", name=f'<a href="tg://user?id={kept.user}">{name}</a>', guest=other)
    else:
        asked = t("roster-one-person", name=name, other=other)
    yes = t("keeper-this-is-me" if kept.user else "roster-merge-yes")
    keyboard = [
        [
            button(yes, RosterKey(do="confirm", member=kept.id, other=guest.id)),
            button(t("roster-not-me"), RosterAsk(question="nickname", member=kept.id, back=True)),
        ]
    ]
    return Screen(paragraphs(asked, lines(t("roster-will-join"), _line(kept, t), _line(guest, t))), keyboard)


def question(asked: RosterAsk, name: str, t: Words) -> Screen:
    text = lines(t(f"roster-ask-{asked.question}", name=spelled(name)), t("keeper-as-a-reply"))
    return Screen(text, [[button(t("back"), asked, back=True)]])


def _paged(
    members: Sequence[MemberView], page: int, key: Callable[[int], RosterKey]
) -> tuple[Sequence[MemberView], list[Button]]:
    paging = Paging.nearest(page, len(members), PAGE)
    return members[paging.lines], pager(paging.page, paging.pages, lambda page: key(page).pack())


def _label(member: MemberView) -> str:
    """Cut to a third of the keyboard: a row for each would push the list off a phone."""
    mark = "👤" if member.user else ""
    return fitting(*(mark + tidy(member.name, most) for most in range(MOST_LETTERS, 4, -1)), in_row=3)


def _line(member: MemberView, t: Words) -> str:
    others = tidy(", ".join(member.other_names), _LETTERS_OF_NICKNAMES)
    name = f"<b>{spelled(member.name)}</b>" + (f" ({spelled(others)})" if others else "")
    return f"{'👤' if member.user else '▫️'} {name} · {t('club-games', count=member.games)}"
