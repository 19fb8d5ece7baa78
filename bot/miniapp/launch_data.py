"""Checks the launch data that Telegram signs for a page. No part of it is ever logged."""

import hashlib
import hmac
import json
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from table.model import PersonId

LIFE = 2 * 24 * 3600  # some clients hand over launch data that is nearly a day old
LONGEST = 4096
MOST_FIELDS = 32


@dataclass(frozen=True)
class Visitor:
    id: PersonId
    language_code: str
    expires_at: float
    name: str = ""


class LaunchData:
    def __init__(self, token: str) -> None:
        self._secret = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)

    def visitor(self, authorization: str, now: float) -> Visitor | None:
        """Whose header this is, unless it is missing, forged or too old."""
        scheme, _, data = authorization.partition(" ")
        if scheme.lower() != "tma" or len(data) > LONGEST:
            return None
        try:
            visitor = self._read(data.strip())
        except (ValueError, KeyError, TypeError):
            return None
        return visitor if visitor and now <= visitor.expires_at else None

    def signed_for(self, person: PersonId, now: float) -> str:
        """A header such as Telegram's launch data would make."""
        fields = {"auth_date": str(int(now)), "user": json.dumps({"id": person})}
        return "tma " + urlencode(fields | {"hash": self._signature(fields)})

    def _signature(self, fields: dict[str, str]) -> str:
        text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        return hmac.digest(self._secret, text.encode(), hashlib.sha256).hex()

    def _read(self, data: str) -> Visitor | None:
        pairs = parse_qsl(data, keep_blank_values=True, errors="strict", max_num_fields=MOST_FIELDS)
        fields = dict(pairs)
        if len(fields) < len(pairs):
            return None
        claimed = fields.pop("hash")
        if not hmac.compare_digest(self._signature(fields).encode(), claimed.encode()):
            return None
        user = json.loads(fields["user"])
        if type(user["id"]) is not int or not 0 < user["id"] < 2**63:
            return None
        language = str(user.get("language_code", ""))
        name = str(user.get("first_name", ""))
        return Visitor(user["id"], language, int(fields["auth_date"]) + LIFE, name)
