"""Names and the few words in a picture, set in Nunito. Its licence lies beside it."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from games.kit.chat.text import characters

FONT = Path(__file__).parent / "fonts" / "Nunito-ExtraBold.ttf"
NO_SUCH_LETTER = "\uffff"
SQUEEZE = 0.76  # how much narrower a long name is set before any of it is left out
KEPT_ENDING = re.compile(r" \S{1,2}$")  # "Alexandra 2" must not come out as "Alexandra" does


def drawable(name: str) -> str:
    """The name without its emoji, or "" if the font lacks any of its letters.

    >>> drawable("Маша 🌸"), drawable("李 Li"), drawable("🌸")
    ('Маша', '', '')
    """
    if any(unicodedata.category(c)[0] in "LN" and not _has(c) for c in name):
        return ""
    kept = " ".join("".join(c for c in name if c == " " or _has(c)).split())
    return kept if any(c.isalnum() for c in kept) else ""


@lru_cache(512)
def stencil(text: str, size: int, room: int) -> Image.Image:
    """The text as a mask at most `room` wide, with the middle of its capitals at its middle."""
    ending = "".join(KEPT_ENDING.findall(text))
    font, shown, kept = _font(size), text, characters(text.removesuffix(ending))
    while font.getlength(shown) * SQUEEZE > room and len(kept) > 1:
        kept.pop()
        shown = f"{''.join(kept).rstrip(' …')}…{ending.strip()}"
    mask = Image.new("L", (round(font.getlength(shown)) + 2, round(size * 1.4)))
    ImageDraw.Draw(mask).text((1, round(size * 1.05)), shown, 255, font, anchor="ls")
    return mask.resize((room, mask.height)) if mask.width > room else mask


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a picture is the same on every machine.
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(4096)
def _has(letter: str) -> bool:
    """Pillow does not list a font's letters, but draws all that are missing alike."""
    return _look(letter) != _look(NO_SUCH_LETTER)


def _look(letter: str) -> bytes:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((4, 0), letter, 255, _font(20))
    return image.tobytes()
