"""A past deal with the hands face up."""

from bot.core.pictures import Picture
from bot.features.archive.chat.audience import Audience
from bot.games.tricks.chat import texts
from bot.telegram.screen import Screen, lines
from engine.sheet import Sheet
from engine.tricks.record import Written
from engine.tricks.retracing import dealt_hands, retrace
from engine.tricks.rules import Row, TrickRules
from render.tricks.review import draw_review


def deal(written: Written, sheet: Sheet[Row], step: int, rules: TrickRules, audience: Audience) -> Screen:
    t, row, number = audience.t, sheet.rows[-1], len(sheet.rows)
    hands = (
        f"{audience.name(seat)}: {audience.cards(hand)}" for seat, hand in enumerate(written.hands or ())
    )
    before_a_lead = [each for each in retrace(rules, written, row, number) if not each.trick.plays]
    cloth = before_a_lead[step - row.cards - 1]
    stage = t("picture-trick-of", number=step, tricks=row.cards) if step else t("picture-as-dealt")
    shown = cloth, dealt_hands(written), row.points, number, stage
    arguments = (*shown, rules, audience.names, t, audience.four_colour)
    return Screen(
        lines(*texts.scored(sheet, audience, has_hishts=rules.has_hishts)),
        picture=Picture(draw_review, arguments, lines(*hands)),
    )
