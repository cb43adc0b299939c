"""/stats: a player's card, and two players head to head."""

from dataclasses import replace
from typing import get_args

from bot.core.pictures import Picture
from bot.features.archive.model.archived import Mode
from bot.features.archive.view.ratings import provisional_note
from bot.features.stats.chat.buttons import (
    OpenUsual,
    ShowCard,
    ShowDuel,
    ShowMember,
    ShowRivalry,
    game_choices,
    mode_choices,
)
from bot.features.stats.chat.drawing.honours import honour_line
from bot.features.stats.chat.framing import Frame
from bot.features.stats.chat.periods import dates_button
from bot.features.stats.model.period import ALL_TIME
from bot.features.stats.view.card import card_figures, kind_words, meetings_words, scores_by_kind, titles
from bot.features.stats.view.stats import PlayerCard, Rivalry
from bot.telegram.buttons import button, choices
from bot.telegram.screen import Button, Screen, lines, quote, spelled
from locales import Words
from render.names import Name, printable
from render.stats.card import draw_blank_card, draw_card
from render.stats.figures import Details
from render.stats.rivals import draw_rivals

_MOST_TILES = 3


def invitation(t: Words, mention: str, elsewhere: ShowCard | None = None) -> Screen:
    """For someone with no finished games, or none in this group. `elsewhere` is their card for all chats."""
    if elsewhere:
        return Screen(t("stats-none-here", bot=mention), [[button(t("stats-show-everywhere"), elsewhere)]])
    return Screen(t("stats-none", bot=mention))


def card(
    asked: ShowCard | ShowMember, name: Name, frame: Frame, figures: PlayerCard, details: Details
) -> Screen:
    """It names the group: once the card is forwarded, "this chat" would mean another."""
    t, ratings = frame.t, figures.ratings
    keyboard = [
        *game_choices(asked.model_copy(update={"any_mode": True}), figures.disciplines, t),
        mode_choices(asked, get_args(Mode), t),
        [dates_button(asked, t)],
        _last_row(asked, t),
        [button(t("club-history"), OpenUsual(command="history"))] if isinstance(asked, ShowCard) else [],
    ]
    is_everywhere = isinstance(asked, ShowCard) and not asked.here
    where = t("stats-everywhere") if is_everywhere else printable(frame.stamp.club) or t("stats-here")
    kind = kind_words(asked.game, asked.mode, t)
    subtitle, caption = lines(kind, *_when(frame)), " · ".join((kind, *_when(frame), where))
    stamp = replace(frame.stamp, club=where)
    text = lines(
        f"<b>{spelled(name.text)}</b> · {quote(caption)}",
        *(f"🏆 {quote(each)}" for each in titles(figures, t)),
    )
    if not figures.career.places:
        return Screen(text, keyboard, Picture(draw_blank_card, (name, subtitle, stamp, t), t("stats-blank")))
    whole = card_figures(figures, name, subtitle, details, t)
    drawn = replace(whole, reputation=whole.reputation[:_MOST_TILES])
    listed = (drawn.rating, *drawn.results, *drawn.streaks, *drawn.details.figures, drawn.details.highlight)
    instead = lines(*(f"<b>{quote(figure.value)}</b> {figure.label}" for figure in listed if figure))
    note = f"<i>{provisional_note(t)}</i>" if ratings and ratings[-1].is_provisional else None
    standing = (honour_line(each) for each in whole.reputation)
    return Screen(lines(text, *standing, note), keyboard, Picture(draw_card, (drawn, stamp, t), instead))


def _when(frame: Frame) -> list[str]:
    return [] if frame.period == ALL_TIME else [frame.when]


def _last_row(asked: ShowCard | ShowMember, t: Words) -> list[Button]:
    if isinstance(asked, ShowMember):
        return [button(t("rivals-with-me"), ShowRivalry(member=asked.member, period=asked.period))]
    scopes = ((True, t("stats-here")), (False, t("stats-everywhere")))
    return choices(asked, "here", ((here, label.capitalize()) for here, label in scopes))


def head_to_head(
    key: ShowDuel | None, names: tuple[Name, Name], frame: Frame, rivalry: Rivalry, mention: str
) -> Screen:
    """Two who have never shared a table have no key, and no period to choose."""
    t = frame.t
    keyboard = [[dates_button(key, t)]] if key else []
    one, other = (spelled(name.text) for name in names)
    if not rivalry.meetings:
        if _when(frame):
            return Screen(lines(f"{one} <b>0 : 0</b> {other} · {frame.when}", t("stats-blank")), keyboard)
        return Screen(t("rivals-none", one=one, other=other, bot=mention))
    scores, subtitle = scores_by_kind(rivalry, t), " · ".join((meetings_words(rivalry, t), *_when(frame)))
    text = lines(
        " · ".join((f"{one} <b>{rivalry.score[0]} : {rivalry.score[1]}</b> {other}", *_when(frame))),
        t("rivals-note"),
    )
    instead = lines(*(f"{score.label}: {score.ahead[0]} : {score.ahead[1]}" for score in scores))
    return Screen(
        text,
        keyboard,
        Picture(draw_rivals, (names, subtitle, scores, rivalry.leaders, frame.stamp, t), instead),
    )
