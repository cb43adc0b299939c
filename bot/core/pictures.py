"""Pictures that are not drawn yet, and the thread that draws them."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b


@dataclass(frozen=True)
class Picture:
    """A picture that is not drawn yet. Arguments that print alike mean the same picture."""

    painter: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    instead: str = ""  # HTML that takes its place where it cannot be drawn or sent
    pending: Hashable | None = None  # stands for a last argument, which is looked up only for sending

    def draw(self) -> bytes:
        return self.painter(*self.arguments)

    @cached_property
    def fingerprint(self) -> bytes:
        pending = () if self.pending is None else (self.pending,)
        return digest((self.painter.__module__, self.painter.__qualname__, self.arguments, *pending))


def digest(content: object) -> bytes:
    """Not `hash`, which is the same for −1 and −2."""
    return blake2b(repr(content).encode(), digest_size=16).digest()


_painter = ThreadPoolExecutor(1, thread_name_prefix="painter")


class PaintError(Exception):
    """A picture could not be drawn."""


async def paint(picture: Picture) -> bytes:
    try:
        return await asyncio.get_running_loop().run_in_executor(_painter, picture.draw)
    except Exception as error:
        raise PaintError from error
