"""A page that teaches a game, as HTML."""

from bot.features.house_rules.view.how_to_play import GuidePage, Run
from bot.telegram.screen import quote

_TAGS = {"bold": "b", "italic": "i", "table": "pre"}


def page_text(page: GuidePage) -> str:
    return "\n\n".join("".join(map(_tagged, paragraph)) for paragraph in page)


def _tagged(run: Run) -> str:
    tag = _TAGS.get(run.style)
    return f"<{tag}>{quote(run.text)}</{tag}>" if tag else quote(run.text)
