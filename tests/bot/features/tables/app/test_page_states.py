"""Every state of the page passes axe, fits the phone, and leaves each open move within a finger's reach."""

import pytest

from tests.bot.features.tables.app.tour import TOURS
from tests.bot.web.phones import AXE, axe_findings, lacking, open_phones

_OUT_OF_REACH = """() => [...document.querySelectorAll("[data-move], main [data-card]")].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return true;
    const isCovered = !each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return isCovered && each.matches("[data-move]") && !document.querySelector("dialog[open]");
}).map((each) => each.outerHTML.slice(0, 200))"""


@pytest.mark.parametrize("tour", TOURS)
async def test_every_state(live_club, tour):
    if not AXE.exists():
        lacking("axe-core")
    await live_club.restart(pace=1)
    async with open_phones() as phones:
        found = {
            state: await axe_findings(page) + await page.evaluate(_OUT_OF_REACH)
            async for state, page in TOURS[tour](live_club, phones.open)
        }
    assert len(found) > 1
    assert {state: faults for state, faults in found.items() if faults} == {}
