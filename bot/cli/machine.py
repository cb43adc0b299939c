"""What Kozyr needs of the machine. Without it, the bot would start and then fail in the middle of play."""

import sqlite3
from importlib import import_module

from bot.core.errors import SetupError
from bot.core.opening import require_sqlite


def check_machine() -> str:
    """What was found, for the doctor."""
    require_sqlite()
    try:
        numpy = import_module("numpy")
    except (ImportError, RuntimeError) as error:  # the second on a processor that it was not built for
        raise SetupError(
            f"NumPy cannot be loaded ({type(error).__name__}). From 2.4 it needs a processor with x86-64-v2. "
            "Install one that does not: pip install --force-reinstall 'numpy<2.4'"
        ) from None
    return f"SQLite {sqlite3.sqlite_version} and NumPy {numpy.__version__}"
