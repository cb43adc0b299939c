"""An import in plain words, for the chat and the command line alike."""

from openpyxl.utils import get_column_letter

from bot.features.imports.model.reading.found import LeftOut, Place
from locales import Words


def place_words(place: Place, t: Words) -> str:
    if place.column:
        where = t("import-column", letter=get_column_letter(min(place.column, 16_384)))
    else:
        where = t("import-row", number=str(place.row))
    return f"{place.worksheet}, {where}" if place.worksheet else where


def left_out_words(left_out: LeftOut, t: Words) -> str:
    return f"{place_words(left_out.place, t)}: {t.refusal(left_out.why)}"
