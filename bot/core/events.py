"""How a feature hears of what happens in one below it, which knows nothing of those above."""

import logging
from collections.abc import Awaitable, Callable
from typing import Generic, ParamSpec

log = logging.getLogger(__name__)

Facts = ParamSpec("Facts")


class Listeners(Generic[Facts]):
    """Told of something that has already happened. One that fails does not keep the news from the rest."""

    def __init__(self) -> None:
        self._listeners: list[Callable[Facts, None]] = []

    def add(self, listener: Callable[Facts, None]) -> None:
        self._listeners.append(listener)

    def tell(self, *facts: Facts.args, **named_facts: Facts.kwargs) -> None:
        for listener in self._listeners:
            try:
                listener(*facts, **named_facts)
            except Exception:
                log.exception("A listener failed")


class Steps(Generic[Facts]):
    """The parts of one piece of work, run in order. One that fails stops the work, and the caller is told."""

    def __init__(self) -> None:
        self._steps: list[Callable[Facts, Awaitable[object]]] = []

    def add(self, step: Callable[Facts, Awaitable[object]]) -> None:
        self._steps.append(step)

    def add_first(self, step: Callable[Facts, Awaitable[object]]) -> None:
        self._steps.insert(0, step)

    async def run(self, *facts: Facts.args, **named_facts: Facts.kwargs) -> None:
        for step in self._steps:
            await step(*facts, **named_facts)
