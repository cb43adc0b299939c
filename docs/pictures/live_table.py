"""Redraws the README's picture of the live table: `python -m docs.pictures.live_table`. It needs Chromium."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.bot.features.tables.app.tour import save_pictures

STATES = ("joker-playing", "pineapple-ready", "closed-showdown", "ten-playing")
WIDTH, HEIGHT, GAP = 450, 800, 16

if __name__ == "__main__":
    strip = Image.new("RGB", (len(STATES) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#0b211c")
    with TemporaryDirectory() as folder:
        asyncio.run(save_pictures(Path(folder), [state.partition("-")[0] for state in STATES]))
        for index, state in enumerate(STATES):
            phone = Image.open(Path(folder, f"{state}.png")).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
            strip.paste(phone, (GAP + index * (WIDTH + GAP), GAP))
    strip.save(Path(__file__).with_name("live-table.jpg"), quality=88, subsampling=0)
