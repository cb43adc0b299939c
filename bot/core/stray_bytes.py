"""Zeroing the unused space inside the database's pages.

SQLite zeroes a row that is deleted, but not the copies that it left behind when it moved between pages. Only
VACUUM removes those, and it holds up every write for as long as the whole file takes. This goes a few pages
at a time, and changes no byte that SQLite reads. See "B-tree Pages" in SQLite's file format.
"""

import os
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

PAGES_A_STEP = 512
_PATIENCE_MILLISECONDS = 30  # for a reader to finish; every move waits meanwhile
_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}  # by a page's first byte; other pages hold no rows
# Other pages begin with a page's number, whose first byte is below 2 in a file of up to so many pages.
_MOST_PAGES = 2**25
_LOCK_BYTES = 2**30  # the page there is unused, and Windows lets nobody read it


def wipe(connection: sqlite3.Connection, file: BinaryIO, first_page: int) -> int | None:
    """Empty the log, and wipe some pages, counted from 0. Returns where to go on from, or None at the end.

    That is `first_page` again if somebody else is using the database.
    """
    with _file_at_rest(connection) as is_at_rest:
        if not is_at_rest:
            return first_page
        size, count, has_maps = connection.execute(
            "SELECT * FROM pragma_page_size, pragma_page_count, pragma_auto_vacuum"
        ).fetchone()
        if has_maps or count >= _MOST_PAGES:
            raise sqlite3.NotSupportedError("pages of rows cannot be told from others in this file")
        stop = min(first_page + PAGES_A_STEP, count)
        if sum(_wipe_page(file, number * size, size) for number in range(first_page, stop)):
            os.fsync(file.fileno())
    return stop if stop < count else None


@contextmanager
def _file_at_rest(connection: sqlite3.Connection) -> Iterator[bool]:
    """Whether the log is empty and nobody can add to it, so that nothing else writes to the file."""

    def pragma(text: str) -> int:
        return int(connection.execute(f"PRAGMA {text}").fetchall()[0][0])

    usual, version = pragma("busy_timeout"), pragma("data_version")
    pragma(f"busy_timeout = {_PATIENCE_MILLISECONDS}")
    try:
        is_locked = not pragma("wal_checkpoint(TRUNCATE)") and _lock(connection)
        yield is_locked and pragma("data_version") == version
    finally:
        connection.rollback()
        pragma(f"busy_timeout = {usual}")


def _lock(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    return connection.in_transaction


def _wipe_page(file: BinaryIO, offset: int, size: int) -> bool:
    """Returns whether it had anything to wipe."""
    if offset == _LOCK_BYTES:
        return False
    file.seek(offset)
    page = file.read(size)
    dirty = [(start, stop) for start, stop in _unused(page) if page.count(0, start, stop) < stop - start]
    for start, stop in dirty:
        file.seek(offset + start)
        file.write(bytes(stop - start))
    return bool(dirty)


def _unused(page: bytes) -> list[tuple[int, int]]:
    """The gap before the rows, and the free blocks between them. Nothing, unless the page is sound."""
    if not page or page[0] not in _HEADER_SIZES:
        return []
    header = _HEADER_SIZES[page[0]]
    block, count, rows_start = struct.unpack_from(">HHH", page, 1)
    gap_start, end = header + 2 * count, rows_start or 2**16
    if not gap_start <= end <= len(page):
        return []
    rows = struct.unpack_from(f">{count}H", page, header)
    spans = [(gap_start, end)]
    while block:
        if not end <= block <= len(page) - 4:
            return []
        following, length = struct.unpack_from(">HH", page, block)
        if length < 4 or (end := block + length) > len(page):
            return []
        spans.append((block + 4, end))
        block = following
    return [] if any(start <= row < stop for start, stop in spans for row in rows) else spans
