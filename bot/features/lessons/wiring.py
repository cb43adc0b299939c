"""Plugs lessons into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.features.lessons.chat import drawing, updates
from bot.features.lessons.chat.recaps import send_recap
from bot.features.lessons.commands import Teacher
from bot.features.lessons.model import Lesson
from bot.features.tables.chat.hooks import PanelHooks
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.commands.tables import Tables
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    chat: ChatClient,
    tables: Tables,
    messages: TableMessages,
    panel: PanelHooks,
    engines: Mapping[str, AnyGame],
    lessons: Mapping[str, Lesson],
) -> None:
    tables.read_old_lessons_by({name: lesson.script for name, lesson in lessons.items()})
    tables.on_commit.add(partial(send_recap, chat.sender, messages))
    panel.overlays.append(partial(drawing.with_coach, lessons))
    panel.move_checks.append(partial(updates.keep_to_the_lesson, tables))
    chat.give(lessons=lessons, teacher=Teacher(tables, engines, lessons))
    chat.add(updates.router, last=[updates.after_real_games])
