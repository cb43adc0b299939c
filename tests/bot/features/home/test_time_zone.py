"""A chat's time zone, in /settings."""


async def test_every_chat_starts_from_the_hosts_zone_and_keeps_one_that_it_chose(club_chat):
    club, (anna, boris, _) = club_chat.club, club_chat.users
    await club_chat.say("/file")  # which stores the club, and chooses no zone
    settings = await club.say(anna, "/settings")
    await club.tap(anna, settings, "Time zone: UTC")
    assert "do not know the time zone “Mars”" in (await club.say(anna, "Mars", reply_to=settings)).text
    await club.say(anna, "UTC+5:30", reply_to=settings)
    assert settings.button("Time zone: UTC+5:30")

    await club.restart(time_zone="Рига")
    clubs = club.app.features.seasons.clubs
    zones = [await clubs.zone(chat.id) for chat in (anna, boris, club_chat.group)]
    assert zones == ["UTC+05:30", "Europe/Riga", "Europe/Riga"]


async def test_only_an_admin_chooses_a_groups_zone(club_chat):
    vera = club_chat.users[2]
    await club_chat.say("/settings", vera)
    assert "admins" in await club_chat.tap("Time zone", "Tbilisi", user=vera)
    await club_chat.tap("Tbilisi")
    assert "(Tbilisi)" in await club_chat.text("/tonight")
