"""Reads the Fluent files and fills in their messages."""

import locale
import logging
import os
from collections.abc import Generator, Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import AbstractResourceLoader, FluentBundle, FluentLocalization
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Resource

FOLDER = Path(__file__).parent
FALLBACK = "en"
REMEMBERED_PHRASES = 4096

log = logging.getLogger(__name__)


@lru_cache(maxsize=256)
def _parsed(file: Path) -> Resource:
    return FluentParser(with_spans=False).parse(file.read_text("utf-8-sig"))


class _Files(AbstractResourceLoader):
    """Every `.ftl` file of a language. They are parsed when first needed, which is slow."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self.by_language: dict[str, list[Path]] = {}
        for folder in folders:
            for file in sorted(folder.glob("*/*.ftl")):
                self.by_language.setdefault(file.parent.name, []).append(file)

    def resources(
        self, locale: str, resource_ids: Sequence[str] = ()
    ) -> Generator[list[Resource], None, None]:
        yield [_parsed(file) for file in self.by_language.get(locale, ())]


class _StrictBundle(FluentBundle):
    """Fluent would show a player the name of an argument or a part that a message lacks."""

    def format_pattern(self, pattern: Any, args: dict[str, Any] | None = None) -> Any:
        text, errors = super().format_pattern(pattern, args)
        if errors:
            raise LookupError(errors[0])
        return text, errors


class Words:
    """The messages of one language: `words("cards", count=3)` is "3 cards".

    A message that the language lacks, or has got wrong, is given in English.
    Messages are HTML. Nothing is escaped here, so text from users must come escaped already.
    """

    def __init__(self, language: str, files: _Files) -> None:
        self.language = language
        self._files = files
        self._chain, self._english = (
            FluentLocalization(languages, [], files, bundle_class=_StrictBundle)
            for languages in ([language, FALLBACK], [FALLBACK])
        )
        # Every screen of a table repeats the same lines, and Fluent is slow.
        self._remembered = lru_cache(REMEMBERED_PHRASES)(self._format)

    def __call__(self, key: str, /, **facts: int | str) -> str:
        return self._remembered(key, **facts)

    def has(self, key: str) -> bool:
        return key in self._keys

    @cached_property
    def _keys(self) -> set[str]:
        return {
            entry.id.name
            for language in self._chain.locales
            for resource in next(self._files.resources(language))
            for entry in resource.body
            if isinstance(entry, Message)
        }

    def _format(self, key: str, /, **facts: Any) -> str:
        try:
            text = self._chain.format_value(key, facts)
        except LookupError as error:
            log.error("The message %s/%s cannot be filled in: %s", self.language, key, error)
            text = self._english.format_value(key, facts)
        if text == key and not self.has(key):
            raise LookupError(f"there is no message {key}")
        return text


class Locales:
    """Every language that has a folder."""

    def __init__(self, folders: Iterable[Path] = (FOLDER,)) -> None:
        files = _Files(folders)
        self.languages = {code: Words(code, files) for code in files.by_language}

    def __getitem__(self, language: str | None) -> Words:
        return self.languages[self.nearest(language)]

    def nearest(self, language_code: str | None) -> str:
        """The language for a tag such as `ru-RU`."""
        language = (language_code or "").lower().replace("_", "-").partition("-")[0]
        return language if language in self.languages else FALLBACK


def system_language() -> str:
    """A tag such as `ru_RU.UTF-8`, or on Windows `Russian_Russia`."""
    named = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return next(named, None) or locale.setlocale(locale.LC_CTYPE)
