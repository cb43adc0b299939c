"""The states of a sheet besides a trick game's deal: setting up, the menu, Chinese poker and the result."""

from benchmarks.thumb import computers_game
from locales import words
from tests.bot.features.sheets.page import menus
from tests.bot.features.sheets.page.menus import FOUR_BOARDS, press


def speech(evening):
    """The words of its people, and a function that opens an item of the menu in their language."""
    language = evening.users[0].language
    return words(language), lambda phone, key: menus.from_menu(phone, key, language)


async def setup(start, phone_of):
    evening = await start("raspisnoy deck=54 schedule=1", 10)
    t, _ = speech(evening)
    await evening.table.type("1 0 0 0 0 0 0 0 0 1\n1 0 0 0 0 0 0 0 0 0")
    yield "result-of-ten", await (await phone_of(evening, 4, "dark")).sees("[data-over]")
    evening.id = f"new{evening.table.chat.id}"
    keeper = await phone_of(evening, 0, "light")
    yield "games", keeper.page
    await press(keeper, t("game-raspisnoy"))
    yield "nobody", await keeper.sees(".setup-again")
    await keeper.tap(".setup-again")
    yield "ten", keeper.page
    await keeper.page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")
    await press(keeper, t("game-joker"))
    await keeper.tap(".setup-rules")
    await press(keeper, t("preset-pairs"))
    yield "rules", await keeper.sees("dialog .chip[aria-pressed=true]")
    await press(keeper, t("page-close"))
    for at in (2, 0, 1):
        await keeper.tap(f".setup-roster .chip >> nth={at}")
    yield "pairs", keeper.page
    await keeper.tap(".setup-roster .chip >> nth=3")
    await press(keeper, t("page-setup-start"))
    await keeper.sees("[data-seat]")
    yield "already-open", (await phone_of(evening, 0, "dark")).page


async def menu(start, phone_of):
    evening = await start("joker classic stake=0.5")
    t, from_menu = speech(evening)
    await evening.type(*computers_game("joker", "classic", 4, 5, "easy").rows[:13])
    keeper = await phone_of(evening, 0, "light")
    await press(keeper, t("page-menu"))
    yield "menu", keeper.page
    page = await from_menu(keeper, "fine-or-bonus")
    await press(keeper, evening.users[1].name, "50")
    await page.get_by_label(t("page-fine-note")).fill(t("keeper-wrong-card"))
    yield "fine", page
    await press(keeper, t("page-save"))
    yield "recount", await keeper.sees(".toast")
    yield "sheet", await from_menu(keeper, "correct")
    await keeper.tap(".sheet .deal >> nth=11")
    await keeper.tap(".stepper button:enabled >> nth=-1")
    yield "correction", page
    await press(keeper, t("page-go-back"), t("page-chart"))
    yield "chart", page
    for key in ("skip", "change-dealer", "reseat", "rename", "leavers", "log", "claim", "finish"):
        yield key, await from_menu(keeper, key)
    await from_menu(keeper, "share")
    await keeper.tap("[role=switch] >> nth=-1")
    yield "share", await keeper.sees(".guest-link")
    keeper = await phone_of(evening, 0, "dark")
    await from_menu(keeper, "rules")
    await keeper.tap("[data-option=stake] summary")
    yield "rules", keeper.page
    await from_menu(keeper, "finish")
    await keeper.tap("dialog .danger")
    yield "result", await keeper.sees("[data-over]")
    await keeper.tap("[data-over] .button >> nth=0")
    await press(keeper, t("page-running"))
    yield "running", keeper.page


async def crowd(start, phone_of):
    rules = "deck=54 schedule=5,5,5,5 blind_bids=true made_trick=100 undertrick_cost=250"
    evening = await start(f"raspisnoy {rules}", 10)
    t, from_menu = speech(evening)
    await evening.table.type(
        "1 0 0 2 0 5 0 0 1 0\n1 0 0 2 1 0 0 0 1 0", "0 2 1 0 0 0 3 0 0 1\n0 2 0 0 0 0 2 0 0 1"
    )
    keeper = await phone_of(evening, 0, "dark")
    yield "sheet", await from_menu(keeper, "correct")
    await keeper.tap(".sheet .deal >> nth=0")
    yield "correction", keeper.page
    await press(keeper, t("page-go-back"), t("page-chart"))
    await keeper.tap(".chart-keys .chip >> nth=1")
    yield "chart", keeper.page


async def chinese_points(start, phone_of):
    evening = await start("chinese pineapple orbits=1", 3)
    t, _ = speech(evening)
    keeper = await phone_of(evening, 0, "light")
    yield "first", keeper.page
    await keeper.row(1, ".points-tick")
    await menus.type_points(keeper, -14)
    await menus.type_points(keeper, 120)
    await keeper.sent()
    yield "last-follows", keeper.page
    await keeper.enter("confirm")
    await keeper.sent()
    await menus.type_points(keeper, 6)
    await keeper.tap(".pad-key >> nth=1")
    yield "typing", keeper.page
    yield "watching", (await phone_of(evening, 3, "dark")).page
    await keeper.row(0, ".last-points")
    await keeper.tap("dialog .pad-key >> nth=7")
    await keeper.tap("dialog .points-sign.won")
    yield "correction", keeper.page
    await press(keeper, t("page-close"))
    await keeper.lose_signal()
    await keeper.tap(".points-sign.lost")
    await keeper.enter("confirm")
    await menus.enter_points(keeper, 1, 2)
    await menus.enter_points(keeper, 1, 2)
    yield "all-in", await keeper.sees(".pad-signal p")
    await keeper.find_signal()
    yield "result", await keeper.sees("[data-over]")


async def chinese_boards(start, phone_of):
    evening = await start("chinese classic", 4)
    t, _ = speech(evening)
    await evening.table.type("\n".join(FOUR_BOARDS))
    keeper = await phone_of(evening, 0, "dark")
    yield "points", keeper.page
    await press(keeper, t("page-by-cards"))
    await menus.enter_boards(keeper, FOUR_BOARDS[1], "foul")
    await menus.pick_cards(keeper, FOUR_BOARDS[2][:17])
    await keeper.sent()
    yield "picking", keeper.page
    await keeper.tap(".last-points >> nth=0")
    yield "correction", await keeper.sees("dialog .pack")
    await press(keeper, t("page-points"))
    yield "correction-by-points", keeper.page
    await press(keeper, t("page-close"), t("page-sheet"))
    yield "sheet", keeper.page


TOURS = {tour.__name__: tour for tour in (setup, menu, crowd, chinese_points, chinese_boards)}
