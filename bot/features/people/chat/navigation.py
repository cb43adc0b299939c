"""Buttons that lead from one of a club's screens to a feature above it, which answers them.

Each is that feature's own callback data, written out so that the screen need not import it.
"""

from bot.telegram.screen import Button
from locales import Words

CLUB = "club|front|0"
TONIGHT = "tonight|0|0"
FILE_A_SHEET = "file-club"
SEASON = "season|show|0|0"
TIME_ZONE = "season-ask|zone|0|0|"  # seasons ask the question, since a new zone moves the open one's end


def stats_card(member: int) -> str:
    return f"stats-member|{member}||live|0|0|"


def back_to_club(t: Words) -> Button:
    return Button(t("club-back"), CLUB)
