"""A finger on a sheet's menu, and on the keys of Chinese poker."""

from playwright.async_api import expect

from locales import words

FOUR_BOARDS = [
    "QS QH 2D / 9D 9H 5S 5C 3H / AS KS 8S 7S 4S",  # earns fantasy
    "AH KD 3C / JC JD 6H 4D 2C / TC TD TH 8D 7C",
    "2S 3S 4H / 6S 6D 6C 5H 5D / AD AC KH KC 7H",
    "QD QC JS / JH TS 9S 9C 8H / 8C 7D 4C 3D 2H",  # fouls
]


def button(phone, label):
    """In whatever is uppermost."""
    return phone.page.locator("#overlay, #app:not([inert])").get_by_role("button", name=label, exact=True)


async def press(phone, *labels):
    for label in labels:
        await button(phone, label).click()


async def from_menu(phone, key, language="en"):
    t = words(language)
    if await phone.page.is_visible("dialog"):
        await press(phone, t("page-close"))
    await press(phone, t("page-menu"), t(f"page-{key}"))
    await expect(phone.page.locator("#dialog-title")).not_to_have_text(t("page-menu"))
    return phone.page


async def type_points(phone, points):
    for digit in str(abs(points)):
        await phone.tap(f'.points-keys .pad-key:text-is("{digit}")')
    await phone.tap(".points-sign.lost" if points < 0 else ".points-sign.won")


async def enter_points(phone, *points):
    """Everyone's but the last player's."""
    for each in points:
        await type_points(phone, each)
    await phone.enter("confirm")


async def pick_cards(phone, cards):
    for card in cards.replace("/", "").split():
        await phone.tap(f'#overlay [data-pick="{card}"], #app:not([inert]) [data-pick="{card}"]')


async def enter_boards(phone, *boards):
    for board in boards:
        if board == "foul":
            await phone.tap(".board-foul")
        else:
            await pick_cards(phone, board)
            await phone.enter("confirm")


async def on_deal(phone, number):
    await expect(phone.page.locator("h1")).to_contain_text(f" {number} /")
