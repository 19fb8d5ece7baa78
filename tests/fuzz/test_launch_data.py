"""A header admits the person whom Telegram signed it for, or nobody."""

import hashlib
import hmac
import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.miniapp.launch_data import LIFE, LONGEST, LaunchData
from playground.telegram import TOKEN
from tests.fuzz.kit import ANY_TEXT, JSON, damaged, examples, spliced

NOW = 1_798_100_000
USER = {"id": 5_000_000_001, "first_name": "Аня", "language_code": "ru"}
PIECES = ANY_TEXT | st.sampled_from(
    [*"&=%+ ;\n", "%00", "%ff", "&user=%7B%22id%22%3A7%7D", "&hash="]
)


def signed(user=USER, token=TOKEN, **more):
    fields = {"user": json.dumps(user), "auth_date": str(NOW), **more}
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    fields["hash"] = hmac.digest(secret, text.encode(), hashlib.sha256).hex()
    return f"tma {urlencode(fields)}"


def visitor(header):
    return LaunchData(TOKEN).visitor(header, NOW)


@examples(6)
@given(ANY_TEXT | spliced(signed(), PIECES))
def test_a_changed_header_admits_nobody_else(header):
    assert visitor(header) in (None, visitor(signed()))


@examples(4)
@given(damaged(USER), st.just(NOW) | JSON)
def test_whatever_is_signed_gives_an_id_that_can_be_stored_and_a_time_or_nobody(user, date):
    if found := visitor(signed(user, auth_date=json.dumps(date))):
        assert type(found.id) is int
        assert 0 < found.id == user["id"] < 2**63
        assert found.expires_at - float(NOW) >= 0


def test_an_honest_header_is_taken():
    found = visitor(signed())
    assert (found.id, found.language_code, found.expires_at) == (USER["id"], "ru", NOW + LIFE)


@pytest.mark.parametrize(
    "header",
    [
        signed(token=TOKEN + "x"),
        signed().replace("tma", "Bearer"),
        signed()[:-1],
        signed().partition("hash=")[0] + "hash=",
        signed(start_param="x" * LONGEST),
        signed(**{f"field{number}": "" for number in range(40)}),
        *(signed({"id": id_}) for id_ in (0, -5, 2**63, True, 1.0, "1")),
    ],
    ids=lambda header: header[-20:],
)
def test_each_of_these_is_turned_away(header):
    assert visitor(header) is None


def test_the_hash_is_compared_in_constant_time(monkeypatch):
    monkeypatch.setattr(hmac, "compare_digest", lambda *_: False)
    assert visitor(signed()) is None
