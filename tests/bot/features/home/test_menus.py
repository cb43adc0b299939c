"""The command menus, /help, the buttons that stand for other commands, and the list of one's games."""

from types import SimpleNamespace

import pytest

from bot.features.home.chat.drawing import guide
from bot.telegram import labels
from locales import LANGUAGES, words
from tests.bot.club import moves
from tests.bot.web.client import web_settings

# In dp, on a phone of 360 by 640, between Telegram's header and its text box.
CHAT_HEIGHT, BUBBLE_WIDTH, LINE, BUTTON_ROW = 490, 280, 20, 46
TEXT_OVER_LABEL = 16 / 14  # font sizes


@pytest.mark.smoke
async def test_no_menu_has_more_than_ten_commands_and_each_is_answered(club):
    (anna,) = await club.users(1)
    group = club.sandbox.add_group("Friday", [anna])
    for chat in (anna.private, group):
        menu = club.sandbox.profile.menu(anna, chat)
        assert len(menu) <= 10
        assert {"club", "daily"} <= menu.keys()
        for name in menu:
            answer = await club.say(anna, f"/{name}", chat)
            assert answer.from_bot
            assert "did not get that" not in answer.text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mention", ["", "@kozyr_bot"])
def test_help_fits_one_screen(language, mention):
    core = SimpleNamespace(settings=SimpleNamespace(owner_ids={1}))  # which adds a button
    client = SimpleNamespace(username="kozyr_bot", core=core)
    screen = guide.commands(
        SimpleNamespace(
            t=words(language), client=client, mention=mention, private=not mention, start_link=str
        )
    )
    lines = sum(1 + labels.width(line) * TEXT_OVER_LABEL // BUBBLE_WIDTH for line in screen.text.splitlines())
    assert lines * LINE + len(screen.keyboard) * BUTTON_ROW <= CHAT_HEIGHT


async def test_a_game_is_paused_left_and_stopped_by_buttons(club):
    anna, boris = users = await club.users(2)
    group = await club.game(users)

    async def choose(user, label):
        await club.tap(user, panel := club.panel(user), "☰")
        return await club.tap(user, panel, label)

    await choose(anna, "Pause")
    await choose(boris, "Resume")
    await choose(boris, "Leave")
    assert "confirm it there" in (await choose(anna, "End game")).text
    await club.tap(anna, club.find(anna, "Yes, stop", group), "Yes, stop")
    assert await club.table(group) is None


@pytest.mark.parametrize(
    ("command", "path", "is_in_group"),
    [
        ("/privacy", ["/settings", "My data"], False),
        ("/forget", ["/settings", "My data", "Erase"], False),
        ("/forget", ["/settings", "My data", "Erase"], True),
        ("/import", ["/help", "old results"], False),
        ("/rules", ["/help", "Rules"], False),
        *((command, ["/club", label], True) for command, label in [
            ("/top", "Leaderboard"), ("/records", "Records"), ("/tonight", "Tonight"),
            ("/season", "Season"), ("/tournament", "Tournament"), ("/roster", "Roster"),
            ("/import", "Import"),
        ]),
    ],
)  # fmt: skip
async def test_a_command_in_no_menu_is_a_button_and_can_still_be_typed(club, command, path, is_in_group):
    (anna,) = await club.users(1)
    chat = club.sandbox.add_group("Friday", [anna]) if is_in_group else anna.private
    typed = (await club.say(anna, command, chat)).text
    await club.say(anna, path[0], chat)
    for label in path[1:]:
        answer = await club.tap(anna, anna.sees(chat)[-1], label)
    assert typed in (anna.sees(chat)[-1].text, answer.text)


async def test_table_lists_several_games_with_those_that_wait_first(club):
    anna, boris = users = await club.users(2)
    club.stack()
    group = await club.game(users, "/raspisnoy quick clock=3600")
    await club.say(anna, "/score chinese A, B", group)
    await club.say(anna, "/score joker <i>, B, C, D")
    await club.wait(90)
    listed = await club.say(anna, "/table")
    assert listed.text.split("\n\n")[1:] == [
        "1. 🔔 Raspisnoy poker · Friday\nYour turn · 58 min left · deal 1 of 13",
        "2. 📝 Joker · <i>, B, C, D\nKeeping the score · deal 1 of 24",
        "3. 📝 Chinese poker · Friday\nKeeping the score · deal 1 of 2",
    ]
    await club.tap(anna, listed, "1.")
    assert moves(anna.sees()[-1])
    await club.tap(anna, listed, "2.")
    assert anna.sees()[-1].button("More")
    assert "Friday" in (await club.tap(anna, listed, "3.")).text
    assert await club.say(boris, "/table") is club.panel(boris)
    assert "is over" in (await club.send(boris, club.panel(boris), listed.button("2.").data)).text


async def test_start_and_the_menu_button_open_the_app_while_there_is_one(club):
    profile, web = club.sandbox.profile, web_settings()
    await club.restart(**web)
    (anna,) = await club.users(1)
    assert anna.sees()[-1].buttons[0].web_app == profile.menu_button["web_app"]["url"] == f"{web['web_url']}/"
    await club.restart(web_url=None)
    assert profile.menu_button == {"type": "commands"}
    profile.menu_button = owners = {
        "type": "web_app",
        "text": "Our site",
        "web_app": {"url": "https://a.example"},
    }
    await club.restart(**web)
    assert profile.menu_button == owners
