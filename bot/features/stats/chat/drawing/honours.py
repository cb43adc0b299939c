"""An honour as a line of a caption."""

from bot.telegram.screen import spelled
from render.stats.frame import Honour


def honour_line(honour: Honour) -> str:
    names = honour.joint.join(map(spelled, honour.names))
    return f"{honour.title}: {names and f'{names} · '}<b>{honour.value}</b>"
