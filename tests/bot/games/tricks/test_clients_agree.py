"""The chat's caption, its picture and the app's frame say the same of a bid."""

from bot.features.archive.chat.audience import Audience
from bot.features.archive.view.wording import Wording
from bot.games.tricks.app import TrickViews
from bot.games.tricks.chat import TrickScreens
from locales import words
from render import palette
from render.canvas import Canvas
from render.names import Name
from tests.engine.tricks.tables import Table, raspisnoy

NAMES = Name("Anna"), Name("<b>Boris"), Name("Vera")
IN_CHAT, IN_APP = Audience(words("en"), NAMES), Wording(words("en"), NAMES)


def after(moves):
    return Table.holding("AH KH QH / 6H 7H 8H / 9H TH JH", raspisnoy(hook="never")).play(moves).view()


def test_bids_that_add_up_are_called_even():
    view = after("2 1 0")
    assert "bids are even" in TrickScreens().panel(view, "", IN_CHAT).text
    assert TrickViews().public(view.public, IN_APP).balance == "Bids are even"


def test_a_bid_that_can_no_longer_be_made_is_shown_as_missed(monkeypatch):
    view, colours, write = after("3 2 0 AH 6H 9H KH 7H TH"), [], Canvas.text

    def noting(canvas, text, x, y, size, colour, **options):
        if text.startswith("took"):
            colours.append(colour)
        return write(canvas, text, x, y, size, colour, **options)

    monkeypatch.setattr(Canvas, "text", noting)
    TrickScreens().panel(view, "", IN_CHAT).picture.draw()
    assert colours == [palette.CHALK, palette.CORAL, palette.MINT]
    bidders = TrickViews().public(view.public, IN_APP).bidders
    assert [bidder.standing for bidder in bidders] == ["short", "lost", "made"]


def test_a_decision_is_described_in_plain_text_for_the_app_and_in_html_for_the_chat():
    view = after("3 2 0")
    plain = TrickViews().decision(view, "QH", "AH", IN_APP).instead
    assert plain.startswith("No trump · Deal 1")
    assert "<b>Bor" in plain
    marked_up = TrickScreens().decision(view, "QH", "AH", IN_CHAT).instead
    assert marked_up == plain.replace("<b>", "&lt;b&gt;").replace("No trump", "<b>No trump</b>")
