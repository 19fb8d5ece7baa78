import pytest

from playground.errors import ApiError
from playground.markup import parse_html, trimmed, typed


def spans(formatted):
    return [(e["type"], e["offset"], e["length"]) for e in formatted.entities]


def test_entities_are_measured_in_utf16():
    parsed = parse_html("🦪 <b>Жем<I>чуг</I></b>")
    assert parsed.text == "🦪 Жемчуг"
    assert spans(parsed) == [("bold", 3, 6), ("italic", 6, 3)]


def test_only_four_names_and_numbers_are_decoded():
    assert (
        parse_html("&lt;b&gt; &amp; &quot;&#x27;&#65; &nbsp; & >").text == "<b> & \"'A &nbsp; & >"
    )


def test_a_link_keeps_its_address_unless_it_has_none():
    parsed = parse_html('<a href="https://t.me/x?a=1&amp;b">go</a> <a href="javascript:1">no</a>')
    assert [entity["url"] for entity in parsed.entities] == ["https://t.me/x?a=1&b"]


def test_blank_ends_are_trimmed_and_entities_follow():
    parsed = trimmed(parse_html("\n <b>a </b><i></i>\n"))
    assert (parsed.text, spans(parsed)) == ("a", [("bold", 0, 1)])


def test_commands_are_marked_but_paths_are_not():
    assert spans(typed("🦪 /join@IgrotekaBot a/b")) == [("bot_command", 3, 17)]


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("я <img src=x>", 'Unsupported start tag "img" at byte offset 3'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("<b", "Unclosed start tag at byte offset 0"),
        ("<b>x", 'Can\'t find end tag corresponding to start tag "b"'),
        ("x</b>", "Unexpected end tag at byte offset 1"),
        ("<b>x</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<span>x</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_bad_html_is_refused(html, reason):
    with pytest.raises(ApiError) as refusal:
        parse_html(html)
    assert refusal.value.description == f"Bad Request: can't parse entities: {reason}"
