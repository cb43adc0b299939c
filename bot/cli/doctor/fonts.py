"""Whether pictures can be lettered here."""

from PIL import features

from bot.cli.doctor.finding import Finding
from render import fonts

_SUBJECT = "Fonts"
_LETTERS = "KkЖжҐїქ"


def check() -> Finding:
    cure = "Install the packages again: pip install --force-reinstall -r requirements.lock"
    try:
        is_whole = all(map(fonts.has_glyph, _LETTERS)) and fonts.length(_LETTERS, 24, True) > 0
    except Exception as error:  # each of the font's package, Pillow and FreeType fails in its own way
        return Finding("FAIL", _SUBJECT, f"FiraGO cannot be loaded ({type(error).__name__}). {cure}")
    if not (is_whole and features.check("jpg")):
        return Finding("FAIL", _SUBJECT, f"The font lacks letters, or Pillow cannot write JPEG. {cure}")
    if not fonts.SHAPES_SCRIPTS:
        text = "Pictures show right-to-left names as usernames. Install FriBiDi (libfribidi0 on Debian)."
        return Finding("note", _SUBJECT, text)
    return Finding("ok", _SUBJECT, "FiraGO draws Latin, Cyrillic, Georgian and right-to-left names.")
