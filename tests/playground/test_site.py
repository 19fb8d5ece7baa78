import re

import httpx
import pytest

from playground.page.app import STATIC
from playground.telegram import FIRST_USER_ID as ANNA
from tests.support.browser import running_playground

HELLO = {"person": ANNA, "chat": ANNA, "text": "hello"}


async def no_bot(site):
    pass


@pytest.fixture(scope="module")
def site():
    with running_playground(no_bot, language="ru_RU.UTF-8") as site:
        yield site


@pytest.fixture(scope="module")
def http(site):
    with httpx.Client(base_url=site.url, trust_env=False) as http:
        yield http


def test_the_bot_finds_itself_added_to_a_family(site, http):
    answer = http.get(f"{site.api_url}/bot{site.token}/getUpdates").json()
    added = answer["result"][0]["my_chat_member"]
    assert (added["from"]["first_name"], added["from"]["language_code"]) == ("Аня", "ru")
    assert site.url.startswith("http://127.0.0.1:")


def test_the_page_may_be_linked_to_but_loads_only_its_own_files(http):
    page = http.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status_code == 200
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_other_sites_are_refused(site, http, headers, status):
    assert http.post("/do/say", json=HELLO, headers=headers).status_code == status
    assert site.telegram.users[ANNA].dm.messages == []


@pytest.mark.parametrize(
    ("action", "body", "reason"),
    [
        ("say", [], "JSON object"),
        ("say", {**HELLO, "text": " "}, "1 to 4096"),
        ("say", {**HELLO, "person": 1}, "no such person"),
        ("say", {**HELLO, "chat": ANNA + 1}, "not in that chat"),
        ("tap", HELLO, "field data"),
        ("open_link", {**HELLO, "url": "https://other.example"}, "not a valid link"),
        ("add_person", {"name": "x" * 65, "language": "en"}, "1 to 64"),
        ("set_language", {**HELLO, "language": "xx"}, "en, ru"),
    ],
)
def test_bad_input_is_refused_with_its_reason(http, action, body, reason):
    answer = http.post(f"/do/{action}", json=body)
    assert (answer.status_code, reason in answer.text) == (400, True)


def test_both_languages_have_every_word_that_the_page_asks_for():
    words = (STATIC / "words.js").read_text(encoding="utf-8").partition("\n};")[0]
    english, russian = (
        set(re.findall(r"^    (\w+):", part, re.M)) for part in words.split("  ru: {")
    )
    sources = "".join(path.read_text(encoding="utf-8") for path in STATIC.iterdir())
    asked = set(re.findall(r'(?:\bt\(|data-text=|data-label=)"(\w+)"', sources))
    assert english == russian >= asked > set()
