async def test_thin(live_club, pages):
    users = await live_club.users(3)
    await live_club.game(users)
    opened = [await pages.open(user) for user in users]
    for _ in range(12):
        for page in opened:
            await page.catch_up()
            if page.turn:
                await page.move()
    print(opened[0].view, live_club.panel(users[0]))
    assert (await pages.http.get(live_club.settings["web_url"])).status == 200
