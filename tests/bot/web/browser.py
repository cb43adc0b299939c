"""The Chromium that the tests drive."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the lightest first
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Fewer processes, and no graphics card to imitate.
_LIGHT = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {what}: the pages were not tested")


@asynccontextmanager
async def open_browser():
    async with async_playwright() as playwright:
        installed = map(shutil.which, (*_PROGRAMS, playwright.chromium.executable_path))
        found = next(filter(None, installed), None) or lacking("Chromium")
        expect.set_options(timeout=30_000)
        async with await playwright.chromium.launch(executable_path=found, args=_OFFLINE + _LIGHT) as browser:
            yield browser
