"""What somebody has sent to be imported."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.features.imports.model.reading.dates import DateOrder
from bot.features.imports.model.reading.found import Found, require_size
from engine.game import AnyGame


@dataclass(frozen=True)
class Source:
    content: bytes
    today: date
    order: DateOrder | None = None
    day: date | None = None  # of a single game, whose own files have no date

    def read(self, engines: Mapping[str, AnyGame]) -> Found:
        """Slow, and so are its imports, which the bot's own process is spared."""
        from bot.features.imports.model.reading import own_files, reader

        require_size(len(self.content))
        own = own_files.read(self.content, engines, self.today, self.day or self.today)
        return own or reader.read_file(self.content, self.today, self.order)
