"""/club: the front page in a group, and in private one's clubs."""

from collections.abc import Sequence

from bot.core.accounts import Group
from bot.core.names import tidy
from bot.features.clubhouse.chat.buttons import ClubKey
from bot.features.clubhouse.view import Front
from bot.features.daily.chat.buttons import Daily
from bot.features.people.chat import navigation
from bot.features.people.chat.buttons import RosterKey
from bot.features.stats.chat.buttons import HistoryPage, OpenUsual
from bot.telegram.buttons import button
from bot.telegram.screen import Button, Screen, lines, paragraphs, quote, spelled
from locales import Words


def in_group(front: Front, t: Words, mention: str) -> Screen:
    keyboard = [
        [Button(t("club-tonight"), navigation.TONIGHT), button(t("club-leaders"), OpenUsual(command="top"))],
        [Button(t("club-season"), navigation.SEASON), button(t("club-tournament"), ClubKey(do="tournament"))],
        [
            button(t("club-roster"), RosterKey(do="list")),
            button(t("club-records"), OpenUsual(command="records")),
        ],
        [button(t("club-history"), HistoryPage(page=0)), button(t("club-year"), OpenUsual(command="year"))],
        [button(t("club-import"), ClubKey(do="import")), button(t("club-export"), ClubKey(do="export"))],
        [button(f"📅 {t('daily-title')}", Daily())],
        [Button(t("club-file"), navigation.FILE_A_SHEET)],
    ]
    return Screen(
        paragraphs(_text(front, t), None if front.games else t("club-new", bot=mention)),
        keyboard,
        silent=True,
    )


def in_private(front: Front, group: Group, web_url: str | None, has_others: bool, t: Words) -> Screen:
    keyboard = [
        [Button(t("club-in-app"), web_app=f"{web_url}/?club={group.id}")] if web_url else [],
        [Button(t("club-to-group"), url=f"https://t.me/{group.username}")] if group.username else [],
        [button(t("club-all"), ClubKey(do="list"))] if has_others else [],
    ]
    return Screen(paragraphs(_text(front, t), None if web_url else t("club-rest-in-group")), keyboard)


def own_clubs(clubs: Sequence[Group], t: Words) -> Screen:
    keyboard = [[button(tidy(club.title), ClubKey(do="front", club=club.id))] for club in clubs]
    return Screen(t("club-which" if clubs else "club-none"), keyboard)


def _text(front: Front, t: Words) -> str:
    told = {
        t("club-tonight"): front.evening,
        t("club-season"): front.season,
        t("club-tournament"): front.tournament,
    }
    return paragraphs(
        f"🃏 <b>{spelled(front.title)}</b> · {t('club-games', count=front.games)}",
        lines(*(f"<b>{label}:</b> {quote(line)}" for label, line in told.items() if line)),
    )
