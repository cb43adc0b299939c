import gc


def pytest_collection_finish():
    """As `kozyr run` does: each full collection would walk all of aiogram, and of pytest."""
    gc.freeze()
    gc.set_threshold(40_000, 3, 5)
