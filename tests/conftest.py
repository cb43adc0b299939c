import gc

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings
from hypothesis.internal.conjecture import providers

from bot.cli.event_loop import new_event_loop

# The same examples in every run, however slow the machine.
settings.register_profile(
    "steady", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")
# Hypothesis mixes in the constants of every module imported so far, so examples would depend on the order
# of the tests. It has no setting for that.
providers._get_local_constants = providers.Constants


def pytest_asyncio_loop_factories():
    return {"as in `kozyr run`": new_event_loop}


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    """Whole-bot tests and property tests need no mark of their own."""
    for item in items:
        if "errors_logged" in item.fixturenames or is_hypothesis_test(item.obj):
            item.add_marker("slow")


def pytest_collection_finish():
    """As `kozyr run` does: each full collection would walk all of aiogram, and of pytest."""
    gc.freeze()
    gc.set_threshold(40_000, 3, 5)
