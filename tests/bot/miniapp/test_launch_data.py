"""Our check of the launch data, and the fake Telegram's signing, both held to aiogram's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.miniapp.launch_data import LIFE, LaunchData
from playground.launch_data import launch_data
from playground.telegram import TOKEN, Telegram

NOW = 1_798_100_000


def aiogram_finds(data):
    from tests.support.aiogram_models import safe_parse_webapp_init_data  # slow to import

    try:
        return safe_parse_webapp_init_data(TOKEN, data).user.id
    except (ValueError, TypeError):
        return None


def we_find(data, now=NOW):
    visitor = LaunchData(TOKEN).visitor(f"tma {data}", now)
    return visitor and visitor.id


@pytest.mark.parametrize("name", ["Anna", "Аня 🐚", 'a+b &c=d/e "%20"\\', "<b>\n"])
def test_what_aiogram_accepts_we_accept_for_two_days(name):
    user = Telegram().add_user(name, "ru")
    data = launch_data(TOKEN, user, NOW)
    assert we_find(data) == we_find(data, NOW + LIFE) == aiogram_finds(data) == user.id
    assert we_find(data, NOW + LIFE + 1) is None


@given(st.data())
def test_we_agree_with_aiogram_on_a_changed_character(data):
    honest = launch_data(TOKEN, Telegram().add_user("Аня", "ru"), NOW)
    at = data.draw(st.integers(0, 300))
    changed = honest[:at] + data.draw(st.sampled_from("0aZ%&=+é\0")) + honest[at + 1 :]
    assert we_find(changed) == aiogram_finds(changed)


def test_a_field_that_is_missing_added_or_repeated_spoils_it():
    fields = launch_data(TOKEN, Telegram().add_user("Anna"), NOW).split("&")
    assert we_find("&".join(reversed(fields)))
    for field in fields:
        assert we_find("&".join(other for other in fields if other != field)) is None
        assert we_find("&".join([*fields, field])) is None
    assert we_find("&".join([*fields, "start_param=1"])) is None
    assert we_find("&".join([*fields[:-1], "hash=é"])) is None
