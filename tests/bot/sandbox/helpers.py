from io import BytesIO

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, InlineKeyboardButton, InlineKeyboardMarkup
from PIL import Image


def refused(reason):
    return pytest.raises(TelegramBadRequest, match=reason)


def keyboard(*rows):
    """Rows of labels, each its own callback data."""
    buttons = [[InlineKeyboardButton(text=label, callback_data=label) for label in row] for row in rows]
    return InlineKeyboardMarkup(inline_keyboard=buttons)


def picture(width=40, height=30):
    file = BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return BufferedInputFile(file.getvalue(), "table.png")
