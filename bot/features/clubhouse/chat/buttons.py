"""What the buttons of /club carry."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field


class ClubKey(CallbackData, prefix="club", sep="|"):
    do: Literal["front", "list", "tournament", "import", "export"]
    club: Annotated[int, Field(gt=-(2**62), le=0)] = 0  # in private; a group's buttons mean its own club
