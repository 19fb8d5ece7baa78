"""The page's own files. They are read once, and served under a version, to be cached for good."""

import gzip
import hashlib
import html
import json
from pathlib import Path

from aiohttp import web

from games.catalogue import GAMES
from games.displays import PAGES
from games.kit.chat.text import paragraphs, plain
from games.kit.pictures.lettering import FONT
from locales.loader import Locales

FOLDER = Path(__file__).parent / "page"
# Named here because the system's own table may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
}
VOCABULARY = (
    *("app-tables", "app-no-tables", "app-to-chat", "app-close", "app-reload", "app-reactions"),
    *("app-moves", "app-no-moves", "app-react", "app-result", "app-skip", "app-lift-more"),
    *("app-hint", "app-undo", "app-pause", "app-resume", "app-back", "app-rematch"),
    *("app-uncover", "app-begin", "app-cancel", "app-watching", "app-rules", "app-total"),
    *("app-hand", "app-row", "app-cards", "app-passed", "app-computer", "app-away", "app-clock"),
    *("app-sending", "app-offline", "app-not-sent", "app-unsure", "app-open-again", "app-broken"),
)


class File:
    def __init__(self, name: str, content: bytes) -> None:
        self.content_type = TYPES[Path(name).suffix]
        self.content = content
        self.gzipped = None if name.endswith(".webp") else gzip.compress(content, 6)

    def response(self, request: web.Request, caching: str) -> web.Response:
        headers = {"Content-Type": self.content_type, "Cache-Control": caching}
        if self.gzipped:
            headers["Vary"] = "Accept-Encoding"
        if self.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.gzipped, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=self.content, headers=headers)


class Files:
    def __init__(self, locales: Locales, username: str) -> None:
        contents = _read(FOLDER, "", "**/*")
        for game_id in PAGES:
            page = GAMES[game_id].folder / "page"
            contents |= _read(page, f"{game_id}/page/") | _read(page / "art", f"art/{game_id}/")
        contents |= {"font.ttf": FONT.read_bytes(), "words.json": _words(locales)}
        self._version = hashlib.blake2b(b"".join(contents.values()), digest_size=6).hexdigest()
        index = contents.pop("index.html").replace(b"VERSION", self._version.encode())
        self._index = File("index.html", index.replace(b"STUCK", _stuck(locales, username)))
        self._files = {name: File(name, content) for name, content in contents.items()}

    def index(self, request: web.Request) -> web.Response:
        return self._index.response(request, "no-cache")

    def static(self, request: web.Request, version: str, name: str) -> web.Response:
        """In the middle of an upgrade, a page may ask one release for another's files."""
        if name not in self._files:
            return web.Response(status=404, text="There is no such file.")
        caching = "max-age=31536000, immutable" if version == self._version else "no-store"
        return self._files[name].response(request, caching)


def _read(folder: Path, served_at: str, pattern: str = "*") -> dict[str, bytes]:
    paths = (path for path in sorted(folder.glob(pattern)) if path.suffix in TYPES)
    return {served_at + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _words(locales: Locales) -> bytes:
    keys = (*VOCABULARY, *(key for page in PAGES.values() for key in page.vocabulary))
    languages = {}
    for code, words in locales.languages.items():
        languages[code] = {key: words(key) for key in keys}
        for game in PAGES:  # the rules are the chat's own text
            parts = filter(words.has, (f"{game}-rules", f"{game}-rules-more"))
            languages[code][f"app-{game}-rules"] = plain(paragraphs(*map(words, parts)))
    return json.dumps(languages, ensure_ascii=False).encode()


def _stuck(locales: Locales, username: str) -> bytes:
    """What stays on the page if no script runs, and so none can choose a language."""
    return "".join(
        f'<p lang="{code}">{html.escape(words("app-stuck"))}'
        f' <a href="https://t.me/{username}" target="_blank">{words("app-to-chat")}</a></p>'
        for code, words in locales.languages.items()
    ).encode()
