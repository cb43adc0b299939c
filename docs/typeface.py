"""Cuts the app's font files out of FiraGO, the font of the pictures.

Run `uv run --with "fonttools[woff]" python docs/typeface.py` after changing shell/typeface.js.
"""

import re
from io import BytesIO
from pathlib import Path

import pymupdf_fonts
from fontTools import subset
from fontTools.ttLib import TTFont

PAGE = Path(__file__).parents[1] / "bot/web/page"
FAMILY = "Kozyr Sans"  # the licence keeps the name Fira for the font as it was made
WEIGHTS = {"regular": "figo", "bold": "figbo"}


def cut(font_name: str, letters: str, path: Path) -> None:
    font = TTFont(BytesIO(pymupdf_fonts.myfont(font_name)), recalcTimestamp=False)
    kept_names = [0, 1, 2, 13, 14]  # the copyright and the licence among them
    options = subset.Options(layout_features=["kern", "tnum"], hinting=False, name_IDs=kept_names)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(letters))
    cutter.subset(font)
    font["name"].removeNames(nameID=1)
    font["name"].setName(FAMILY, 1, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(path)


if __name__ == "__main__":
    for script, letters in re.findall(r'(\w+): "(U\+.*)"', (PAGE / "shell/typeface.js").read_text()):
        for weight, font_name in WEIGHTS.items():
            cut(font_name, letters, PAGE / f"typeface/{script}-{weight}.woff2")
