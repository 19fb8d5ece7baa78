"""Reads the Fluent files and fills in their messages."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

FOLDER = Path(__file__).parent
FALLBACK = "en"
REMEMBERED_PHRASES = 4096

_parsed = lru_cache(maxsize=64)(FluentResource)


class Words:
    """The messages of one language: `words("cards", count=3)` is "3 cards".

    Messages are HTML. Nothing is escaped here, so text from users must come escaped already.
    """

    def __init__(self, language: str, sources: Iterable[str]) -> None:
        self.language = language
        self._sources = tuple(sources)
        # Every screen of a table repeats the same lines, and Fluent is slow.
        self._remembered = lru_cache(REMEMBERED_PHRASES)(self._format)

    @cached_property
    def _bundle(self) -> FluentBundle:
        """Parsing a language takes a sixth of a second, which most commands can save."""
        bundle = FluentBundle([self.language], use_isolating=False)
        for source in self._sources:
            bundle.add_resource(_parsed(source))
        return bundle

    def __call__(self, key: str, /, **facts: int | str) -> str:
        return self._remembered(key, **facts)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format(self, key: str, /, **facts: Any) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)


class Locales:
    """Every language that has a folder."""

    def __init__(self, folders: Iterable[Path] = (FOLDER,)) -> None:
        sources: dict[str, list[str]] = {}
        for folder in folders:
            for file in sorted(folder.glob("*/*.ftl")):
                sources.setdefault(file.parent.name, []).append(file.read_text(encoding="utf-8"))
        self.languages: Mapping[str, Words] = {
            language: Words(language, texts) for language, texts in sources.items()
        }

    def __getitem__(self, language: str | None) -> Words:
        return self.languages[self.nearest(language)]

    def nearest(self, language_code: str | None) -> str:
        """The language for a tag such as `ru-RU`."""
        language = (language_code or "").lower().replace("_", "-").partition("-")[0]
        return language if language in self.languages else FALLBACK
