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


async def evening_of_two_toms(club_chat):
    await club_chat.played({"Tom": 5, "Granny": 0}, stake=1)
    await club_chat.played({"Tommy": 0, "Granny": 8}, stake=1)
    evening = await club_chat.say("/tonight")
    assert "Tommy → Tom: 5" in evening.text
    return evening


async def merge_toms(club_chat):
    await club_chat.say("/roster Tom")
    await club_chat.tap("Merge", "Tommy", "Yes")


async def test_an_evening_follows_a_merge_and_a_claim(club_chat):
    evening = await evening_of_two_toms(club_chat)
    await merge_toms(club_chat)
    assert "Who owes whom\nTom → Granny: 3\n" in evening.text
    await club_chat.say("/roster Granny")
    await club_chat.tap("That's me", user=club_chat.users[1])
    await club_chat.say("/roster Granny > Boris", club_chat.users[1])
    assert "Who owes whom\nTom → Boris: 3\n" in evening.text


async def test_an_evening_that_was_deleted_is_not_sent_again(club_chat):
    del club_chat.group.messages[(await evening_of_two_toms(club_chat)).id]
    await merge_toms(club_chat)
    assert showing(club_chat, "Who owes whom") == 0
    assert club_chat.club.sql("SELECT * FROM outbox") == []
