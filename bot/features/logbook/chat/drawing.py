"""A game's page, its questions, and their buttons."""

from typing import Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id
from bot.features.archive.chat import result
from bot.features.archive.model.disciplines import discipline
from bot.features.logbook.commands import may_be_deleted, may_be_redated
from bot.features.logbook.model import MOST_NOTE
from bot.features.logbook.view import LoggedGame
from bot.features.people.view.wording import day_words
from bot.telegram.buttons import button
from bot.telegram.rows import in_rows
from bot.telegram.screen import Screen, paragraphs, quote
from locales import Words

Question: TypeAlias = Literal["note", "photo", "date", "delete"]


class LogbookKey(CallbackData, prefix="logbook", sep="|"):
    do: Literal["open", "photo", "delete"]
    game_id: Id


class LogbookAsk(CallbackData, prefix="logbook-ask", sep="|"):
    """Opens a question, or goes back from it. A reply finds its question by that Back button."""

    question: Question
    game_id: Id
    back: bool = False


def page(game: LoggedGame, t: Words, news: str | None = None) -> Screen:
    entry = game.entry
    offered: dict[Question, bool] = {
        "note": True, "photo": True, "date": may_be_redated(entry), "delete": may_be_deleted(entry),
    }  # fmt: skip
    keys = [
        button(t(f"logbook-{question}"), LogbookAsk(question=question, game_id=entry.id))
        for question, is_offered in offered.items()
        if is_offered
    ]
    photo = [button(t("logbook-show-photo"), LogbookKey(do="photo", game_id=entry.id))] if game.photo else []
    return Screen(paragraphs(news, summary(game, t)), [photo, *in_rows(keys, 2)])


def question(asked: LogbookAsk, game: LoggedGame, t: Words) -> Screen:
    yes = [button(t("logbook-delete-yes"), LogbookKey(do="delete", game_id=asked.game_id))]
    keyboard = [yes if asked.question == "delete" else [], [button(t("back"), asked, back=True)]]
    return Screen(paragraphs(summary(game, t), t(f"logbook-ask-{asked.question}", most=MOST_NOTE)), keyboard)


def summary(game: LoggedGame, t: Words) -> str:
    entry = game.entry
    heading = f"<b>{t(f'game-{discipline(entry.game, entry.rules)}')} · {day_words(game.day, t)}</b>"
    note = f"📝 {quote(entry.note)}" if entry.note else None
    return paragraphs(heading, result.standings(entry, result.audience_of(entry, t)), note)
