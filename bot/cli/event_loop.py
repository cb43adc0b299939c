"""The event loop: uvloop, which spends less on each socket, except on Windows, which it does not support."""

import sys

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

__all__ = ["new_event_loop"]
