"""Photos and documents that the bot has uploaded."""

import io
import mimetypes
from collections import deque
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from PIL import Image

from playground.errors import Json, bad_request

MAX_BYTES = {"photo": 10 * 2**20, "document": 50 * 2**20}
RECENT_FILES = 64


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class File:
    id: str
    kind: str
    name: str
    mime_type: str
    size: int
    width: int
    height: int
    content: bytes = field(repr=False, compare=False)

    def to_json(self) -> Json:
        common = {"file_id": self.id, "file_unique_id": f"u{self.id}", "file_size": self.size}
        if self.kind == "photo":
            return {**common, "width": self.width, "height": self.height}
        return {**common, "file_name": self.name, "mime_type": self.mime_type}


class Files:
    """A file id works for ever, but bytes are kept only while recent or in a message."""

    def __init__(self) -> None:
        self._described: dict[str, File] = {}
        self._whole: WeakValueDictionary[str, File] = WeakValueDictionary()
        self._recent: deque[File] = deque(maxlen=RECENT_FILES)
        self._refusals: list[bool] = []  # for the next pictures: whether it is for good
        self._refused: set[bytes] = set()

    def refuse_next_picture(self, *, for_good: bool = False) -> None:
        """The next upload of a photo fails, and with `for_good` so does each of the same bytes."""
        self._refusals.append(for_good)

    def get(self, file_id: str) -> File | None:
        return self._whole.get(file_id) or self._described.get(file_id)

    def accept(self, kind: str, source: object) -> File:
        """The file for an upload, or for the id of an earlier one."""
        if not source:
            raise bad_request(f"there is no {kind} in the request")
        file = self._store(kind, source) if isinstance(source, Upload) else self.get(str(source))
        if file is None or file.kind != kind:
            raise bad_request("wrong file identifier/HTTP URL specified")
        self._recent.append(file)
        return file

    def _store(self, kind: str, upload: Upload) -> File:
        content = upload.content
        if not content:
            raise bad_request("file must be non-empty")
        if len(content) > MAX_BYTES[kind]:
            raise bad_request(f"file of size {len(content)} bytes is too big for a {kind}")
        if kind == "photo":
            self._process(content)
            mime_type, width, height = _measure(content)
        else:
            mime_type = mimetypes.guess_type(upload.name)[0] or "application/octet-stream"
            width = height = 0
        file_id = f"{kind}-{len(self._described) + 1}"
        file = File(file_id, kind, upload.name, mime_type, len(content), width, height, content)
        self._described[file_id] = replace(file, content=b"")
        self._whole[file_id] = file
        return file

    def _process(self, picture: bytes) -> None:
        if picture not in self._refused:
            if not self._refusals:
                return
            if self._refusals.pop(0):
                self._refused.add(picture)
        raise bad_request("IMAGE_PROCESS_FAILED")


def _measure(content: bytes) -> tuple[str, int, int]:
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "GIF", "WEBP")) as image:
            mime_type, (width, height) = Image.MIME[image.format or ""], image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return mime_type, width, height
