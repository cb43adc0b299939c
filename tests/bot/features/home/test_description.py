"""The bot's description: its own is kept current, and the owner's is kept."""

from bot.features.home.chat import description
from locales import LANGUAGES, words

OWN = {code: words(code)("bot-description") for code in LANGUAGES}
OWNERS = "Friday poker at Anna's"


def shown(club):
    return {code: text for code, text in club.sandbox.profile.descriptions.items() if text}


async def test_it_is_written_once_and_follows_the_default_language(club):
    assert shown(club) == OWN | {"": OWN["ru"]}
    calls = len(club.sandbox.calls)
    await club.restart(default_language="en")
    assert shown(club) == OWN | {"": OWN["en"]}
    assert [call.method for call in club.sandbox.calls[calls:]].count("setMyDescription") == 1


async def test_the_owners_stays_and_no_text_of_the_bots_hides_it(club):
    club.sandbox.profile.descriptions[""] = OWNERS
    for _ in range(2):
        await club.restart()
        assert shown(club) == {"": OWNERS}


async def test_the_owners_in_one_language_stays(club):
    club.sandbox.profile.descriptions["en"] = OWNERS
    await club.restart()
    assert shown(club) == OWN | {"": OWN["ru"], "en": OWNERS}


async def test_a_released_text_is_brought_up_to_date(club, monkeypatch):
    monkeypatch.setattr(description, "words", lambda code: lambda _: f"New in {code}")
    released = "Raspisnoy poker, Georgian Joker and Chinese poker in your group chat, or alone against the "
    released += "computer. Playing with real cards? I will keep the score."
    club.sandbox.profile.descriptions = {"": released, "en": released}
    await club.restart()
    assert shown(club) == {"": "New in ru"} | {code: f"New in {code}" for code in LANGUAGES}


async def test_nothing_is_written_over_a_text_that_could_not_be_read(club):
    club.sandbox.profile.descriptions = {"": OWNERS}
    club.sandbox.fail("500", "getMyDescription")
    await club.restart()
    assert shown(club) == {"": OWNERS}
