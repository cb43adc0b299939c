"""Uploaded photos and documents, and their limits."""

from dataclasses import dataclass
from io import BytesIO
from itertools import count
from weakref import WeakValueDictionary

from PIL import Image

from bot.sandbox.errors import ApiError, BadRequestError
from bot.sandbox.wire import Json, Parameters, Upload

MAX_DOCUMENT_BYTES = 50 * 2**20
_MAX_DOWNLOAD_BYTES = 20 * 2**20
_MAX_PHOTO_BYTES = 10 * 2**20
_MAX_WIDTH_PLUS_HEIGHT = 10_000
_MAX_RATIO = 20


@dataclass(frozen=True, eq=False)
class File:
    id: str
    kind: str  # `photo` or `document`
    upload: Upload
    width: int = 0
    height: int = 0

    def to_json(self) -> Json:
        """Its field of a message."""
        common = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.upload.data)}
        if self.kind == "photo":
            return {"photo": [common | {"width": self.width, "height": self.height}]}
        return {"document": common | {"file_name": self.upload.name}}


class Files:
    """A file, and so its `file_id`, lasts as long as some message shows it: memory stays flat."""

    def __init__(self) -> None:
        self._files: WeakValueDictionary[str, File] = WeakValueDictionary()
        self._numbers = count(1)

    def take(self, kind: str, source: Upload | str | None, parameters: Parameters) -> File:
        """The file that a call gives as an upload, an `attach://` name or a `file_id`."""
        if kind not in ("photo", "document"):
            raise BadRequestError(f'can\'t parse InputMedia: type "{kind}" is unsupported')
        if isinstance(source, str) and source.startswith("attach://"):
            source = parameters.get(source.removeprefix("attach://"))
        if source is None:
            raise BadRequestError(f"there is no {kind} in the request")
        if isinstance(source, str):
            known = self._files.get(source)
            if known is None or known.kind != kind:
                raise BadRequestError("wrong file identifier/HTTP URL specified")
            return known
        return self.add(kind, source)

    def add(self, kind: str, source: Upload) -> File:
        if not source.data:
            raise BadRequestError("file must be non-empty")
        if len(source.data) > MAX_DOCUMENT_BYTES:
            raise ApiError(413, "Request Entity Too Large")
        size = _photo_size(source.data) if kind == "photo" else (0, 0)
        file = File(f"{kind}-{next(self._numbers)}", kind, source, *size)
        self._files[file.id] = file
        return file

    def to_download(self, file_id: str) -> File:
        if (file := self._files.get(file_id)) is None:
            raise BadRequestError("invalid file_id")
        if len(file.upload.data) > _MAX_DOWNLOAD_BYTES:
            raise BadRequestError("file is too big")
        return file


def _photo_size(data: bytes) -> tuple[int, int]:
    if len(data) > _MAX_PHOTO_BYTES:
        raise BadRequestError(f"file of size {len(data)} bytes is too big for a photo")
    try:
        with Image.open(BytesIO(data)) as image:  # reads only the header
            size = image.size
    except (OSError, Image.DecompressionBombError) as error:
        raise BadRequestError("IMAGE_PROCESS_FAILED") from error
    if sum(size) > _MAX_WIDTH_PLUS_HEIGHT or max(size) > _MAX_RATIO * min(size):
        raise BadRequestError("PHOTO_INVALID_DIMENSIONS")
    return size
