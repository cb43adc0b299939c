"""Buttons made from the data that they carry."""

from collections.abc import Iterable

from aiogram.filters.callback_data import CallbackData

from bot.telegram.labels import fitting
from bot.telegram.screen import Button, ticked


def button(label: str, data: CallbackData, **changes: object) -> Button:
    return Button(label, data.model_copy(update=changes).pack())


def choices(view: CallbackData, field: str, labels: Iterable[tuple[object, str]]) -> list[Button]:
    """A row that changes one field of a view."""
    row = dict(labels)
    if (chosen := getattr(view, field)) in row:
        usual = ticked(row[chosen], True)
        row[chosen] = fitting(usual, f"✓{row[chosen]}", usual, in_row=len(row))
    return [button(label, view, **{field: value}) for value, label in row.items()]
