import pytest

from bot.sandbox import ApiError
from bot.sandbox.text import parse_html


def spans(html):
    return [(entity["type"], entity["offset"], entity["length"]) for entity in parse_html(html).entities]


def test_offsets_are_in_utf16_units_of_the_trimmed_text():
    assert spans("\n🃏 <b>a<i>🃏</i></b><u></u> ") == [("bold", 3, 3), ("italic", 4, 2)]


def test_only_four_named_characters_are_known():
    assert parse_html("&lt;b&gt; &amp;lt; &quot;&#39;&#x2660; &nbsp; & >").plain == "<b> &lt; \"'♠ &nbsp; & >"


def test_a_link_keeps_its_address():
    [link] = parse_html('<a href="https://example.org/?a=>&amp;b">here</a>').entities
    assert link == {"type": "text_link", "url": "https://example.org/?a=>&b", "offset": 0, "length": 4}


def test_commands_are_marked_outside_code():
    assert spans("/play@some_bot 1/2 <code>/stop</code>") == [("bot_command", 0, 14), ("code", 19, 5)]


def test_entities_past_a_hundred_are_dropped():
    assert len(spans("<b>a</b> " * 101)) == 100


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2 > 0", 'Unsupported start tag ""'),
        ("Anna <3", "Unclosed start tag"),
        ("<b>bid", 'end tag corresponding to start tag "b"'),
        ("bid</b>", "Unexpected end tag"),
        ("<b><i>bid</b></i>", 'expected "</i>", found "</b>"'),
        ("<span>bid</span>", 'must have class "tg-spoiler"'),
    ],
)
def test_broken_markup_is_refused(html, reason):
    with pytest.raises(ApiError, match=f"can't parse entities: .*{reason}"):
        parse_html(html)
