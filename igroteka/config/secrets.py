"""Knows a secret by its shape, for one that was typed where no secret belongs."""

import re

HIDDEN = "***"
TOKEN_SHAPE = re.compile(r"([0-9]{5}:)[A-Za-z0-9_-]{30,}")
# A URL that was taken for a file's name has lost one of its slashes.
PASSWORD_SHAPE = re.compile(
    r"(\w\w:/+[^:/\s]*:)(?!password@)\S+(?=@)|([?&](?:ssl)?password=)[^&\s]+"
)


def without_secrets(text: str) -> str:
    text = TOKEN_SHAPE.sub(rf"\1{HIDDEN}", text)
    return PASSWORD_SHAPE.sub(rf"\1\2{HIDDEN}", text)
