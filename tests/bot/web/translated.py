"""An open page shown in another language, so that a game need not be played again for each."""

import json

from locales import words
from tests.bot.club import NAMES
from tests.bot.web.phones import tell

RUSSIAN = ["Анна", "Борис", "Вера", "Глеб", "Дина", "Егор", "Зоя", "Иван", "Кира", "Константин Петрович"]
GEORGIAN = ["ნინო", "გიორგი", "თამარი", "ლევანი", "ანა", "დათო", "ეკა", "ზაზა", "მაია", "კონსტანტინე ბერიძე"]
# A table keeps its players' names, so they are changed in the frames, as the page reads them.
_READ_FRAMES = r"""{
    const parse = JSON.parse;
    JSON.parse = (text) => {
        const names = new Map(parse(sessionStorage.names ?? "[]"));
        const frame = parse(text.replace(/\b[A-Z][a-z]+\b/g, (word) => names.get(word) ?? word));
        if (frame?.type === "view") window.onView?.();
        return frame;
    };
    // Until the next translation, a socket gets no answer.
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            window.cutOff = () => ((window.isCutOff = true), this.close());
        }
        send(text) {
            if (!window.isCutOff) super.send(text);
        }
    };
}"""
_NEXT_VIEW = """() => {
    window.isCutOff = false;
    window.nextView = new Promise((resolve) => (window.onView = resolve));
}"""


def _names(language):
    people = {"ru": RUSSIAN, "uk": RUSSIAN, "ka": GEORGIAN}.get(language, NAMES)
    return [*people, *words(language)("computer-names").split(", ")]


async def make_translatable(page):
    """Before it is loaded. Its game must be in English."""
    await page.add_init_script(_READ_FRAMES)


async def translate(club, user, page, language):
    """Its user puts it away, chooses that language, and brings it back."""
    await club.app.core.accounts.update(user.id, chosen_language=language)
    names = json.dumps(list(zip(_names("en"), _names(language), strict=False)))
    await page.evaluate("(names) => { sessionStorage.names = names }", names)
    await tell(page, "visibility_changed", is_visible=False)
    await page.evaluate(_NEXT_VIEW)
    await tell(page, "visibility_changed", is_visible=True)
    await page.evaluate("Promise.race([nextView, new Promise((_, fail) => setTimeout(fail, 30_000))])")
