"""Every state of a sheet's page passes axe, shows each label whole, and needs no scrolling."""

import pytest

from locales import DEFAULT_LANGUAGE, LANGUAGES
from tests.bot.features.sheets.page.tour import TOURS, states
from tests.bot.web.browser import lacking
from tests.bot.web.phones import AXE, axe_findings, spoilt_labels

_OUT_OF_REACH = """() => [...document.querySelectorAll(".pad-deal button, [data-seat]")].filter((each) => {
    const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 32;
}).map((each) => each.outerHTML.slice(0, 200))"""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
async def test_every_state(app_club, phones, tour, language):
    if not AXE.exists():
        lacking("axe-core")
    found = {}
    async for state, page in states(tour, app_club, phones, language):
        found[state] = await page.evaluate(_OUT_OF_REACH) + await spoilt_labels(page)
        if language == DEFAULT_LANGUAGE:  # it is slow, and finds the same in each
            found[state] += await axe_findings(page)
    assert found
    assert {state: faults for state, faults in found.items() if faults} == {}
