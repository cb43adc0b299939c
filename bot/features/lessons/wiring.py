"""Plugs lessons into the bot."""

from collections.abc import Mapping

from bot.features.lessons.chat import updates
from bot.features.lessons.model.lesson import Lesson
from bot.features.tables.commands.tables import Tables
from bot.telegram.client import ChatClient


def plug_in(chat: ChatClient, tables: Tables, lessons: Mapping[str, Lesson]) -> None:
    chat.give(lessons=lessons)
    chat.add(updates.router, last=[updates.asks_last])
