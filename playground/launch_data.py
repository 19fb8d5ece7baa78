"""The launch data that Telegram gives a Mini App, signed with the bot's token."""

import hashlib
import hmac
import json
import secrets
from urllib.parse import quote, urlencode

from playground.backend import Account


def launch_data(token: str, user: Account, now: float, start_param: str = "") -> str:
    about = {name: value for name, value in user.to_json().items() if name != "is_bot"}
    fields = {
        "query_id": secrets.token_urlsafe(18),
        # Telegram escapes slashes, so a bot that writes `user` out again gets another hash.
        "user": json.dumps(about, ensure_ascii=False, separators=(",", ":")).replace("/", "\\/"),
        "auth_date": str(int(now)),
        "signature": secrets.token_urlsafe(64),  # for third parties; ours proves nothing
    }
    if start_param:
        fields["start_param"] = start_param
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    signed = hmac.digest(secret, text.encode(), hashlib.sha256).hex()
    return urlencode({**fields, "hash": signed}, quote_via=quote)
