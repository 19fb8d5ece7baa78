"""Names in any script are cleaned and cut as Unicode says."""

from dataclasses import replace

import pytest

from bot.framework.screens.names import plain_names, tidy
from games.kit.chat.text import cut, length
from games.kit.pictures.lettering import stencil
from table import lobby, opening
from table.model import Player
from tests.support.evening import locales

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "unit", ["कि", "क्षि", "நி", "กิ", "שָׁ", "e\u0331", "🇦🇲", "👍🏽", "1\ufe0f\u20e3"]
)
@pytest.mark.parametrize("lead", ["", "a", "ab", "abc"])
def test_no_cut_falls_inside_a_character(unit, lead):
    name = lead + unit * 20
    for short in (tidy(name), tidy(name, keep_end=True), cut(name, 16)):
        assert unit in short and length(short) <= 16
        assert short.replace(unit, "") == lead + "…"


@pytest.mark.parametrize(
    "name",
    [
        "ශ්\u200dරී",
        "क्\u200cष",
        "র\u200d্য",
        "علی\u200cرضا",
        "👩🏽\u200d💻",
        "❤\ufe0f\u200d🔥",
        SCOTLAND,
    ],
)
def test_a_joiner_or_a_tag_that_shapes_a_name_stays(name):
    assert tidy(name) == name


@pytest.mark.parametrize(
    "hidden", ["\u200d", "\u200c", "\u00ad", "\u3164", "\u2800", "\u202e", "\U000e0067", "\ufff0"]
)
def test_what_draws_nothing_goes(hidden):
    assert tidy(f"{hidden}An{hidden}na {hidden}") == "Anna"
    assert tidy(hidden * 3) == ""


def test_a_name_that_is_cut_twice_has_one_ellipsis():
    assert cut("Алексан…ра Петрова", 9) == "Алексан…"
    once, twice = (stencil(text, 20, 500).width for text in ("Алексан…", "Алексан……"))
    room = round(0.76 * twice) + 1  # just enough for two of them
    assert stencil("Алексан…Щ Петрова", 20, room) == stencil("Алексан…", 20, room)
    assert once < twice


def test_two_guests_of_one_name_keep_their_labels_wherever_they_sit():
    table = opening.invited_lobby(Player(1, "Anna"), 0)
    for _ in range(2):
        table = lobby.add_guest(table, 1, "Sasha", 0)
    turned = replace(table, players=table.players[::-1])
    labels = [plain_names(each, locales()["en"]) for each in (table, turned)]
    assert labels[0] == labels[1][::-1] == ["Anna", "Sasha", "Sasha 2"]
