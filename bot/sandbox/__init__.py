"""A local Telegram: a strict Bot API server on loopback, with users and groups driven from Python.

sandbox = Sandbox()
await sandbox.start()  # point the bot at sandbox.url with sandbox.token
anna = sandbox.add_user("Anna")
anna.say("/start")
await sandbox.until(lambda: anna.sees()[-1].from_bot)
"""

from bot.sandbox.chats import Chat, Group
from bot.sandbox.errors import ApiError
from bot.sandbox.faults import FloodWait
from bot.sandbox.flood import Limits
from bot.sandbox.keyboards import Button
from bot.sandbox.messages import Answer, Message, Tap
from bot.sandbox.server import Call, Sandbox
from bot.sandbox.users import User

__all__ = [
    "Answer",
    "ApiError",
    "Button",
    "Call",
    "Chat",
    "FloodWait",
    "Group",
    "Limits",
    "Message",
    "Sandbox",
    "Tap",
    "User",
]
