"""A past deal's showdown."""

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.games.chinese.chat import texts
from bot.telegram.screen import Screen, lines, paragraphs
from engine.chinese.record import Written
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row, show_down
from engine.sheet import Sheet
from render.chinese.showdown import draw_showdown


def deal(written: Written, sheet: Sheet[Row], rules: Rules, audience: Audience) -> Screen:
    *before, row = sheet.rows
    showdown = show_down(rules, before, row.dealer, row.fantasy, written.boards or ())
    text = lines(*texts.scored(sheet, audience))
    if Row.of(showdown) != row:
        # Today's rules would explain other points than those that were written, so only the cards are shown.
        boards = (
            lines(f"<b>{audience.name(seat)}</b>", *map(audience.cards, board.rows))
            for seat, board in enumerate(written.boards or ())
        )
        return Screen(paragraphs(text, *boards))
    arguments = (showdown, rules, audience.names, audience.t, audience.four_colour)
    return Screen(text, picture=Picture(draw_showdown, arguments, texts.verdicts(showdown, audience)))
