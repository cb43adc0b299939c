"""A release's games play on after an upgrade, through the buttons that it had sent."""

import json
from dataclasses import dataclass

import pytest

from bot.sandbox import Button, Message
from bot.sandbox.files import File
from bot.sandbox.wire import Upload
from tests.bot.club import Club
from tests.bot.core.released_database import RELEASED, cast, chats


@dataclass
class ReleasedDatabase:
    club: Club
    release: str
    scenes: dict
    sent: dict  # by chat: each message, with its buttons as the release had them

    def old(self, chat, wanted):
        """The newest message that had such a button, and the button's data."""
        return next(
            (message, button.data)
            for message, buttons in reversed(self.sent[chat.id])
            for button in buttons
            if (wanted in button.text if isinstance(wanted, str) else wanted(button))
        )

    async def tap(self, user, label, chat=None):
        return await self.club.send(user, *self.old(chat or user.private, label))

    async def move(self, users):
        """Whoever was to act taps a move."""
        user = self.club.on_turn(users)
        return await self.tap(user, lambda button: button.style)


def restore(chat, stored):
    keyboard = [[Button(**button) for button in row] for row in stored["keyboard"]]
    photo = File("old", "photo", Upload("old.jpg", b"old"), 1, 1) if stored["photo"] else None
    message = Message(chat=chat, text=stored["text"], keyboard=keyboard, file=photo)
    message.id, message.origin = stored["id"], chat.to_json()
    chat.messages[message.id] = message
    return message, message.buttons


@pytest.fixture(params=sorted(path.stem for path in RELEASED.glob("*.sqlite")))
async def upgraded(club, request):
    await club.stop()
    club.take_database(RELEASED / f"{request.param}.sqlite")
    stored = json.loads((RELEASED / f"{request.param}.json").read_text(encoding="utf-8"))
    club.sandbox.number_from(10_000)
    scenes = cast(club.sandbox)
    sent = {chat.id: [restore(chat, each) for each in stored.get(str(chat.id), ())] for chat in chats(scenes)}
    for users, _ in scenes.values():
        for user in users:
            user.private.state = "open"
    await club.start()
    return ReleasedDatabase(club, request.param, scenes, sent)


async def is_played_out(club, users, chat):
    await club.play(users)
    record, replay = await club.export(users[0], chat)
    is_over = "The game is over" in club.find(users[0], "Rematch", chat).text
    return is_over and record["deals"] and "differs" not in replay.report


async def test_games_in_mid_deal_go_on(club, upgraded):
    users, group = upgraded.scenes["mid-trick"]
    assert (await upgraded.move(users)).text.startswith("✓")
    assert await is_played_out(club, users, group)

    users, _ = upgraded.scenes["alone"]
    assert (await upgraded.move(users)).text.startswith("✓")
    assert await is_played_out(club, users[:1], None)

    users, group = upgraded.scenes["draft"]
    await upgraded.move(users)
    assert club.panel(club.on_turn(users)).text.count("[") == 2
    assert await is_played_out(club, users, group)

    (anna, boris, _), _ = upgraded.scenes["menu"]
    await upgraded.tap(anna, "Rules")
    assert "Hisht" in anna.sees()[-1].text
    await club.move(club.on_turn([anna, boris]))


async def test_a_lobby_is_joined_ruled_and_started(club, upgraded):
    users, group = upgraded.scenes["lobby"]
    await upgraded.tap(users[2], "Join", group)
    if upgraded.release == "b577875":
        await upgraded.tap(users[0], "Deck", group)
    else:  # its options were in groups
        await upgraded.tap(users[0], "Cards and play", group)
        await club.tap(users[0], club.find(users[0], "Deck", group), "Deck")
    await upgraded.tap(users[0], "Start", group)
    assert await is_played_out(club, users, group)
    record, _ = await club.export(users[0], group)
    assert (record["players"], record["rules"]["deck"]) == (["Anna", "Boris", "Vera"], 54)


async def test_pauses_free_seats_questions_and_rematches_are_answered(club, upgraded):
    users, group = upgraded.scenes["paused"]
    await upgraded.tap(users[1], "Resume")
    assert await is_played_out(club, users, group)

    users, group = upgraded.scenes["seat given up"]
    await upgraded.tap(users[0], "Take over", group)
    assert await is_played_out(club, users[:2], group)
    assert "Vera: 14" in club.find(users[0], "Rematch", group).text, "she is rated for having left"

    (anna, *_), group = upgraded.scenes["stop question"]
    await upgraded.tap(anna, "Yes, stop", group)
    assert "The game was stopped" in club.find(anna, "Rematch", group).text

    (anna, *_), group = upgraded.scenes["finished"]
    await upgraded.tap(anna, "Rematch", group)
    assert "Players: 2" in club.find(anna, "Start", group).text


async def test_sheets_take_entries_and_claims(club, upgraded):
    (anna, *_), group = upgraded.scenes["open sheet"]
    assert (await upgraded.tap(anna, "2", group)).text.startswith("✓ Boris: 2\n")
    for line in ("1", "0 2"):
        await club.say(anna, line, reply_to=anna.sees(group)[-1])
    assert (await club.export(anna, group))[1].sheet.totals == (10 - 10, -10 + 20)

    (_, boris, _), group = upgraded.scenes["finished sheet"]
    await upgraded.tap(boris, "That's me", group)
    await club.tap(boris, boris.sees(group)[-1], "Boris")
    assert club.sql("SELECT total FROM results WHERE user = ?", boris.id) == [(-10,)]


async def test_a_clock_goes_on_from_where_it_stood(club, upgraded):
    users, _ = upgraded.scenes["mid-trick"]
    user = club.on_turn(users)
    await club.wait(39)
    assert "Time ran out" not in club.panel(user).text
    await club.wait(1)
    assert "Time ran out" in club.panel(user).text


@pytest.mark.parametrize("release", [RELEASED / "b577875.sqlite"], ids=lambda path: path.stem)
async def test_new_languages_change_no_group_and_nobody_who_chose(club, release):
    await club.stop()
    club.take_database(release)
    scenes = cast(club.sandbox)
    (anna, boris, _), settled = scenes["finished"]
    (vera, *_), unsettled = scenes["finished sheet"]
    # As a release stored them: it had no language for a Ukrainian phone, nor for a group of such.
    club.sql("UPDATE chats SET language = NULL WHERE id = ?", unsettled.id)
    club.sql("UPDATE users SET client_language = NULL")
    club.sql("UPDATE users SET chosen_language = 'ru' WHERE id = ?", anna.id)
    anna.language = boris.language = vera.language = "uk"
    await club.start()
    assert "Настройки" in (await club.say(anna, "/settings")).text
    assert "Налаштування" in (await club.say(boris, "/settings")).text
    assert "This group's language" in (await club.say(boris, "/settings", settled)).text
    assert "Язык этой группы" in (await club.say(vera, "/settings", unsettled)).text


with_clubs = pytest.mark.parametrize("upgraded", ["548b5f1"], indirect=True)


@with_clubs
async def test_a_roster_keeps_its_names_and_takes_a_claim(club, upgraded):
    (anna, boris, *_), group = upgraded.scenes["roster"]
    await upgraded.tap(boris, "That's me", group)
    card = (await club.say(anna, "/roster Mike", group)).text
    assert card.startswith("Misha")
    assert "A guest" not in card
    await upgraded.tap(anna, "Lena", group)
    assert "Lena · 0 games\nA guest" in upgraded.old(group, "Lena")[0].text


@with_clubs
async def test_a_season_shows_its_standings_and_ends_on_its_day(club, upgraded):
    (anna, *_), group = upgraded.scenes["season"]
    await upgraded.tap(anna, "CSV", group)
    assert anna.sees(group)[-1].document.data.decode("utf-8-sig").splitlines()[1:] == [
        "1,Anna,10.000,1,1,10",
        "2,Boris,0.000,1,0,0",
    ]
    await club.restart(after=45 * 86_400)
    assert "Anna" in anna.sees(group)[-1].text
    assert club.sql("SELECT name FROM season_standings WHERE place = 1") == [("Anna",)]


@with_clubs
async def test_a_tournament_in_mid_round_is_played_to_its_champion(club, upgraded):
    users, group = upgraded.scenes["tournament"]
    assert (await upgraded.move(users)).text.startswith("✓")
    await club.play(users)
    assert "The champion is" in users[0].sees(group)[-1].text
    assert club.sql("SELECT round FROM games WHERE chat = ? AND status = 'finished'", group.id) == [
        (1,),
        (2,),
    ]


@with_clubs
async def test_a_live_tournaments_sheet_is_kept_to_its_champion(club, upgraded):
    (anna, *_), group = upgraded.scenes["live tournament"]
    answer = await upgraded.tap(anna, lambda button: button.text == "2", group)
    assert answer.text.startswith("✓ Gleb: 2\n")
    await club.say(anna, "Gleb 2 others 0", reply_to=club.find(anna, "More", group))
    assert any("The champion is Gleb!" in message.text for message in anna.sees(group))


@with_clubs
async def test_a_correction_that_was_open_takes_its_figures(club, upgraded):
    (anna, *_), group = upgraded.scenes["correction"]
    await upgraded.tap(anna, "Tricks", group)
    await club.say(anna, "0 1", reply_to=anna.sees(group)[-1])
    assert (await club.export(anna, group))[1].sheet.totals == (-10, 10)


@with_clubs
async def test_a_lesson_goes_on_with_its_set_cards(club, upgraded):
    (anna, *_), _ = upgraded.scenes["lesson"]
    assert (await upgraded.move([anna])).text.startswith("✓ A♥")
    assert "Deal 2 of 3" in club.panel(anna).text
    assert {button.text[:2] for button in club.panel(anna).buttons} >= {"6♦", "8♥"}
