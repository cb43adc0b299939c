"""The messages that showed a game's debts follow its corrections."""

from tests.bot.features.people.driver import DAY


async def filed_sheet(club_chat, keeper):
    sheet = await club_chat.sheet("Tommy, Granny", private_to=keeper)
    keeper.open_link((await club_chat.say("/file", keeper)).buttons[0].url)
    await club_chat.club.settle()
    await club_chat.club.tap(keeper, choice := keeper.sees()[-1], "File 1")
    return sheet, choice


def showing(club_chat, words):
    return sum(words in message.text for message in club_chat.users[0].sees(club_chat.group))


async def test_a_filed_sheets_announcement_and_its_evening_follow_a_correction(club_chat):
    club, boris = club_chat.club, club_chat.users[1]
    await club_chat.say("/roster + Tom")
    await club_chat.say("/roster Tom = Tommy")
    sheet, choice = await filed_sheet(club_chat, boris)
    await club_chat.say("/tonight")
    assert showing(club_chat, "Granny → Tom: 20") == 2
    await club.restart(DAY)
    await sheet.tap("More", "Correct", "1")
    await sheet.type("tricks 0 1")
    assert (showing(club_chat, "Granny → Tom"), showing(club_chat, "Tom → Granny: 20")) == (0, 2)

    await club.tap(boris, choice, "Take back")
    assert (showing(club_chat, "Granny"), showing(club_chat, "was taken out")) == (0, 1)
    await club.tap(boris, choice, "File 1")
    assert "Boris filed a sheet" in club_chat.last.text
    await club_chat.tap("Take it out")
    assert (showing(club_chat, "Granny"), showing(club_chat, "was taken out")) == (0, 1)


async def test_a_message_that_was_turned_to_another_evening_stays_there(club_chat):
    await club_chat.played({"Ann": 2, "Bob": 1}, ago=DAY)
    sheet = await club_chat.sheet("Tom, Granny")
    evening = await club_chat.say("/tonight")
    await club_chat.tap("« 14 Jan")
    await sheet.tap("More", "Correct", "1")
    await sheet.type("tricks 0 1")
    assert "The evening of 14 Jan" in evening.text
