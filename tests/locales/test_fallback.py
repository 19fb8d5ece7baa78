"""What a language lacks is said in English, message by message."""

import pytest

from locales.loader import FOLDER, Locales
from tests.support.evening import Evening


def locales_with(folder, **texts):
    for language, text in texts.items():
        (folder / language).mkdir()
        (folder / language / "more.ftl").write_text(text, encoding="utf-8")
    return Locales([FOLDER, folder])


def test_english_words_alone_keep_their_own_plurals_in_russian(tmp_path):
    sticks = "sticks = { $count ->\n  [one] a stick\n *[other] { $count } sticks\n}\n"
    words = locales_with(tmp_path, en=sticks)["ru"]
    assert words.has("sticks")
    assert [words("sticks", count=count) for count in (1, 21)] == ["a stick", "21 sticks"]
    assert words("language-name") != Locales()["en"]("language-name")


@pytest.mark.parametrize("wrong", ["Hallo { $nmae }", "Hallo { part }", "Hallo { $name"])
def test_a_message_that_a_translation_got_wrong_is_given_in_english(tmp_path, wrong):
    locales = locales_with(tmp_path, en="hi = Hello { $name }\n", de=f"hi = {wrong}\n")
    assert locales["de"]("hi", name="Anna") == "Hello Anna"


def test_a_message_or_an_argument_that_no_language_has_is_an_error(tmp_path):
    words = locales_with(tmp_path, en="hi = Hello { $name }\n")["ru"]
    assert not words.has("no-such-message")
    for key in ("no-such-message", "hi"):
        with pytest.raises(LookupError):
            words(key)


async def test_a_language_with_two_messages_answers_and_plays(database, tmp_path):
    locales = locales_with(tmp_path, de="language-name = Deutsch\nbutton-join = Mitspielen\n")
    async with Evening(database, validate=False, environment={"locales": locales}) as evening:
        group, (anna, boris) = await evening.game("pearls", 2, "de")
        assert anna.dm.messages[1].from_bot
        assert any("Mitspielen" in str(call) for call in evening.sent_to(group))
        assert evening.mover([anna, boris])
