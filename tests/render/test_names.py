import pytest

from render import fonts, names
from render.canvas import Canvas
from render.names import Name, SeatNames, printable, readable
from tests.render.looking import AWKWARD, EN, RU


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (Name("Аня 🌸"), "Аня"),
        (Name("𝓐𝓷𝓷𝓪"), "Anna"),
        (Name(" Two\n\tlines "), "Two lines"),
        (Name("\u202eAnna\x00"), "Anna"),
        (Name("<b>Kate</b>"), "<b>Kate</b>"),
        (Name("ნინო"), "ნინო"),
        (Name("ნინო".upper()), "ნინო"),
        (Name("🔥🔥", "fox"), "@fox"),
        (Name("李明!", "li"), "@li"),
        (Name("\u3164\u2800\u200b"), "Игрок 3"),
        (Name(""), "Игрок 3"),
    ],
)
def test_a_name_is_what_the_font_can_draw_or_the_username_or_the_seat(name, shown):
    assert readable(name, 2, RU) == shown


def test_accents_do_not_pile_up():
    assert len(printable("q" + "\u0301" * 100)) <= 2


def test_a_right_to_left_name_falls_back_when_it_cannot_be_shaped(monkeypatch):
    monkeypatch.setattr(names, "printable", printable.__wrapped__)
    monkeypatch.setattr(fonts, "SHAPES_SCRIPTS", True)
    assert readable(Name("שרה", "sara"), 0, EN) == "שרה"
    monkeypatch.setattr(fonts, "SHAPES_SCRIPTS", False)
    assert readable(Name("שרה", "sara"), 0, EN) == "@sara"


@pytest.mark.parametrize("width", [44, 90, 240])
@pytest.mark.parametrize("seat", range(len(AWKWARD)))
def test_a_name_is_inked_only_inside_its_width(seat, width):
    canvas = Canvas.plain(60, "black")
    SeatNames(AWKWARD, RU).draw(canvas, seat, 50, 30, 13, "white", width=width)
    left, top, right, bottom = (side / canvas.scale for side in canvas.image.getbbox())
    assert 49 <= left < right <= 51 + width
    assert 30 - 13 <= top < bottom <= 30 + 13


def shown(look, texts, width):
    roster, canvas = SeatNames(tuple(map(Name, texts)), EN), Canvas.plain(60, "black")
    return look(
        lambda: [roster.draw(canvas, s, 0, 30, 13, "white", width=width) for s in range(len(texts))]
    ).texts


def test_names_that_read_alike_get_their_seat_numbers(look):
    assert shown(look, ["Аня", "Боря", "Аня 🌸"], 90) == ["Аня #1", "Боря", "Аня #3"]


def test_names_that_differ_only_past_the_cut_are_still_told_apart(look):
    assert len(set(shown(look, ["Ш" * 40 + "а", "Ш" * 40 + "б"], 60))) == 2


def test_a_surname_goes_before_a_first_name_is_cut(look):
    assert shown(look, ["Александр Константинопольский"], 90) == ["Александр К."]
