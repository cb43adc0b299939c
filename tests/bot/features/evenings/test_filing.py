"""The group's news of a filed sheet, when Telegram is slow to take it."""

import math

import pytest

from tests.bot.features.people.driver import open_club_chat


@pytest.mark.parametrize(("meanwhile", "times_told"), [("restart", 1), ("upgrade", 1), ("withdrawal", 0)])
async def test_a_sheet_filed_in_an_outage_is_announced_after_it_if_still_there(club, meanwhile, times_told):
    club_chat = await open_club_chat(club, supergroup=False)
    boris = club_chat.users[1]
    await club_chat.sheet("Tom, Granny", private_to=boris)
    boris.open_link((await club_chat.say("/file", boris)).buttons[0].url)
    await club.settle()
    for method in ("sendMessage", "sendPhoto"):
        club.sandbox.fail("502", method, chat=club_chat.group, times=math.inf)
    await club.tap(boris, choice := boris.sees()[-1], "File 1")
    await club.wait(300, step=10)
    if meanwhile == "restart":
        await club.restart()
    elif meanwhile == "upgrade":
        club_chat.group.upgrade()
    else:
        await club.tap(boris, choice, choice.buttons[0])
    club.sandbox.recover()
    await club.wait(60, step=10)
    assert sum("Granny" in message.text for message in boris.sees(club_chat.group)) == times_told


async def test_someone_with_no_club_to_choose_from_is_told_where_to_begin(club):
    [anna] = await club.users(1)
    assert (await club.say(anna, "/file")).text.startswith("To file a sheet with a club, send /file")


async def filed_by_boris(club, names):
    club_chat = await open_club_chat(club)
    boris = club_chat.users[1]
    await club_chat.sheet(names, private_to=boris)
    boris.open_link((await club_chat.say("/file", boris)).buttons[0].url)
    await club.settle()
    await club.tap(boris, boris.sees()[-1], "File 1")
    return club_chat, club_chat.last


async def test_the_news_of_a_filed_sheet_follows_the_roster_and_is_not_sent_again_once_deleted(club):
    club_chat, news = await filed_by_boris(club, "Tom, Granny")
    await club_chat.say("/roster Granny > Nina")
    await club.wait(60)
    assert ("Granny" in news.text, "Nina" in news.text) == (False, True)
    club_chat.group.delete(news)
    await club_chat.say("/roster Nina > Olga")
    await club.wait(60)
    assert not club.find(club_chat.users[0], "Take", club_chat.group)


@pytest.mark.parametrize("who", ["Boris", "Vera"])
async def test_the_news_of_a_filed_sheet_loses_the_name_of_a_forgotten_keeper_or_player(club, who):
    club_chat, news = await filed_by_boris(club, "Tom, Vera")
    user = next(user for user in club_chat.users if user.name == who)
    await club_chat.say("/roster Vera", club_chat.users[2])
    await club_chat.tap("That's me", user=club_chat.users[2])
    await club.tap(user, await club.say(user, "/forget"), "Yes")
    await club.wait(60)
    assert news in club_chat.users[0].sees(club_chat.group)
    assert (who in news.text, "Tom" in news.text) == (False, True)
