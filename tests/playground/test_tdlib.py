"""The fake Telegram reads a text as the real one does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playground.autolinks import with_links
from playground.errors import ApiError
from playground.markup import Formatted, parse_html
from tests.playground import tdlib

WORDS = st.sampled_from(
    ["a", "Я", "🦪", " ", "\n", ">", "&", "&lt;", "&amp", "&nbsp;", "&#65;", "&#X41", "&#0;", '"']
)
TAGS = st.sampled_from(
    [
        *("b", "I", "u", "s", "strong", "em", "ins", "del", "code", "tg-spoiler", "blockquote"),
        *("blockquote expandable", 'span class="tg-spoiler"', "a href='https://t.me/x?a=1&amp;b'"),
        'a href="tg://user?id=5"',
    ]
)
SOUND = st.recursive(
    WORDS,
    lambda inner: (
        st.lists(inner, max_size=3).map("".join)
        | st.builds(lambda tag, text: f"<{tag}>{text}</{tag.split()[0]}>", TAGS, inner)
    ),
    max_leaves=8,
)
DAMAGE = st.sampled_from(["<b>", "</b>", "</>", "<br>", "< ", "<span>", "<b/>", "&#xD800;"])


def reading(parse, html):
    try:
        parsed = parse(html)
    except ApiError:
        return "refused"
    return parsed.text, tdlib.spans(parsed.entities)


@settings(max_examples=150)
@given(SOUND, DAMAGE, SOUND)
def test_html_is_read_and_refused_as_tdlib_does(before, damage, after):
    assert reading(parse_html, before + after) == reading(tdlib.parse_html, before + after)
    damaged = before + damage + after
    assert reading(parse_html, damaged) == reading(tdlib.parse_html, damaged)


@pytest.mark.parametrize(
    "html",
    ["я <img src=x>", "1 < 2", "<b", "<b>x", "x</b>", "<b>x</i>", "<b>x</b", "<span>x</span>"],
)
def test_a_refusal_is_worded_as_tdlib_words_it(html):
    with pytest.raises(ApiError) as ours:
        parse_html(html)
    with pytest.raises(ApiError) as theirs:
        tdlib.parse_html(html)
    assert ours.value.description == theirs.value.description


@pytest.mark.parametrize(
    "text",
    [
        "🦪 casino.com, CASINO.COM и пример.рф.",
        "(t.me/abc) https://a.io/x?y=1. 1.2.3.4",
        "a@b.com @abc @abcd x@abcde",
        "/start /a@bot 1/2 and/or",
        "Mr.Smith x.txt 3.50 e.g. т.д.",
        "casino.\u2060com @\u2060abcde /\u2060start",
    ],
)
def test_links_are_found_where_tdlib_finds_them(text):
    assert with_links(Formatted(text)).entities == tdlib.links(text)
