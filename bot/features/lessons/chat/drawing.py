"""/learn: choosing a lesson, the coach's words on the panel, and where to go afterwards."""

from dataclasses import replace

from bot.features.lessons.model import LESSONS
from bot.features.tables.chat.buttons import ChooseGame, Learn, Press
from bot.features.tables.model.lessons import LessonStep
from bot.telegram.screen import Button, Screen, paragraphs
from engine.game import Move
from locales import Words


def choose_lesson(t: Words) -> Screen:
    return Screen(
        t("learn-choose"), [[Button(t(f"game-{game}"), Learn(game=game).pack())] for game in LESSONS]
    )


def in_private(t: Words, link: str) -> Screen:
    return Screen(t("learn-in-private"), [[Button(t("learn"), url=link)]])


def coached(panel: Screen, step: LessonStep, game: str, t: Words) -> Screen:
    said = " ".join(t(key, game=game) for key in (step.done, step.coming) if key)
    keyboard = panel.keyboard
    if step.move and any(_leads_to(button, step.move) for row in keyboard for button in row):
        keyboard = [
            [button if _leads_to(button, step.move) else replace(button, style=None) for button in row]
            for row in keyboard
        ]
    return replace(panel, text=paragraphs(panel.text, said and f"🎓 {said}"), keyboard=keyboard)


def _leads_to(button: Button, move: Move) -> bool:
    """Whether it is the move, or the joker whose question the move answers."""
    code = Press.unpack(button.data or "").code if button.style else None
    return code is not None and code.removeprefix("?") in (move, move.partition(":")[0])


def afterwards(panel: Screen, step: LessonStep | None, game: str, t: Words) -> Screen:
    """With no step, it was the real game that ended."""
    if step is None:
        keyboard = [
            [Button(t("learn-play"), ChooseGame(game=game).pack())],
            [Button(t("other-games"), Learn(game="").pack())],
        ]
        return replace(panel, text=paragraphs(panel.text, f"🎓 {t('learn-over')}"), keyboard=keyboard)
    said = paragraphs(step.done and t(step.done, game=game), t(f"learn-{game}-next"))
    real = Button(t("learn-real-game"), Learn(game=game, is_real=True).pack())
    return Screen(f"🎓 {said}", [[real]], panel.picture)
