import pytest
from PIL import ImageChops

from render import palette, shapes
from render.canvas import Box, Canvas


@pytest.mark.parametrize(("radius", "stroke"), [(9, 0), (9, 2), (4, 5), (0, 2)])
def test_a_tall_box_drawn_in_pieces_has_no_seams(radius, stroke):
    pieced, whole = Canvas.plain(100, palette.FELT, 2), Canvas.plain(100, palette.FELT, 2)
    pieced.box(Box(10, 5, 60, 80), palette.GOLD, radius, stroke)
    whole.image.paste(palette.GOLD, (20, 10), shapes.rounded(120, 160, 2 * radius, 2 * stroke))
    assert ImageChops.difference(pieced.image, whole.image).getbbox() is None
