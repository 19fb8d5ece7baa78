import pytest

from igroteka.commands import CommandError
from igroteka.config.settings import APP_URL, parse_settings


@pytest.mark.parametrize("given", ["https://example.org/app", "https://example.org/app/"])
def test_the_address_ends_with_a_slash(given):
    assert parse_settings({APP_URL: given}).app_url == "https://example.org/app/"


@pytest.mark.parametrize(
    "given",
    ["example.org/app", "http://example.org/app/", "https://example.org/?a=1", "http://localhost/"],
)
def test_an_address_that_telegram_would_refuse_is_refused_at_the_start(given):
    with pytest.raises(CommandError, match=f"{APP_URL} must"):
        parse_settings({APP_URL: given})


def test_plain_http_will_do_on_this_machine_with_a_fake_telegram():
    given = {APP_URL: "http://127.0.0.1:8080/app/", "IGROTEKA_API_URL": "http://127.0.0.1:8081"}
    assert parse_settings(given).app_url == given[APP_URL]
