import re
from pathlib import Path

import pytest

from igroteka.commands import CommandError
from igroteka.config.settings import SETTINGS, Settings, load_settings, parse_settings

ROOT = Path(__file__).parents[2]
TOKEN = "123456:AAH-sample_token"


def parsed(name, text):
    name = f"IGROTEKA_{name}"
    return getattr(parse_settings({name: text}), SETTINGS[name].name)


def test_with_nothing_set_the_database_is_in_the_data_folder_and_not_yet_made(operator):
    path = operator.folder / "igroteka" / "igroteka.db"
    assert load_settings() == Settings(database_url=f"sqlite:///{path}")
    assert not path.parent.exists()


def test_a_user_with_no_home_needs_only_to_name_a_database(operator, monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError

    monkeypatch.setattr("igroteka.config.settings.user_data_path", homeless)
    assert "name a database in IGROTEKA_DATABASE_URL" in operator.refused("export")
    operator.set(database_url="sqlite:///games.db")
    assert load_settings().database_url == "sqlite:///games.db"


def test_the_environment_outranks_the_file_and_an_empty_value_is_no_value(operator):
    Path(".env").write_text("IGROTEKA_PACE=3\nIGROTEKA_RATE_CHAT=4\nIGROTEKA_RATE_GROUP=\n")
    operator.set(pace=0, rate_chat="", turn_seconds=' "" ')
    found = load_settings()
    assert (found.pace, found.rate_chat, found.rate_group, found.turn_seconds) == (0, 4, 20, 300)


@pytest.mark.parametrize(
    "pasted",
    ["  {} \r\n", '"{}"', "' {} '", "«{}»", "<{}>", "bot{}", "Bot {}", "\u200b{}\xa0", '{}"'],
)
def test_a_token_is_taken_as_it_was_pasted(operator, pasted):
    operator.set(bot_token=pasted.format(TOKEN))
    assert load_settings().token == TOKEN


def test_a_comment_that_systemd_leaves_in_a_value_is_dropped(operator):
    operator.set(bot_token=f"{TOKEN} # mine", pace="2\t#slow", database_url="sqlite:///a.db # here")
    found = load_settings()
    assert (found.token, found.pace, found.database_url) == (TOKEN, 2, "sqlite:///a.db")

    for url in ("sqlite:///games #1.db", "sqlite:///c#/games.db"):
        operator.set(database_url=url)
        assert load_settings().database_url == url


@pytest.mark.parametrize("name", [".env", ".env.txt"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_a_file_saved_on_windows(operator, capsys, name, encoding):
    text = (
        f"IGROTEKA_BOT_TOKEN = {TOKEN} \r\n# токен\r\n\r\n"
        'export IGROTEKA_DATABASE_URL="sqlite:///C:\\new\\${table}.db" # here\r\n'
    )
    Path(name).write_bytes(text.encode(encoding))
    found = load_settings()
    assert (found.token, found.database_url) == (TOKEN, "sqlite:///C:\\new\\${table}.db")
    assert not capsys.readouterr().err


def test_a_path_in_an_old_code_page_does_not_begin_another_database(operator):
    Path(".env").write_text("IGROTEKA_DATABASE_URL=sqlite:///игры.db", encoding="cp1251")
    assert "save .env as UTF-8" in operator.refused("export")


def test_a_line_added_by_powershell_to_a_plain_file(operator):
    added = "IGROTEKA_PACE=2\r\n".encode("utf-16-le")
    Path(".env").write_bytes(f"IGROTEKA_BOT_TOKEN={TOKEN}\n".encode() + added)
    assert (load_settings().token, load_settings().pace) == (TOKEN, 2)


@pytest.mark.parametrize(
    "line", ["set {}={}", 'SET "{}={}"', '$env:{} = "{}"', '"{}={}" ', "'{}={}'"]
)
def test_a_line_written_for_a_windows_shell(operator, line):
    Path(".env").write_text(line.format("IGROTEKA_BOT_TOKEN", TOKEN))
    assert load_settings().token == TOKEN


@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_the_empty_line_of_the_example_does_not_wipe_a_token(operator, name):
    Path(name).write_text(f"IGROTEKA_BOT_TOKEN={TOKEN}\nIGROTEKA_PACE=1\n")
    with Path(".env").open("a") as file:
        file.write((ROOT / ".env.example").read_text() + "IGROTEKA_PACE=2\n")
    assert (load_settings().token, load_settings().pace) == (TOKEN, 2)


@pytest.mark.parametrize(
    ("file", "name", "warning"),
    [
        (".env", "BOT_TOKEN", "BOT_TOKEN seems to hold a token"),
        (".env.example", "IGROTEKA_BOT_TOKEN", "move that line to a file named .env"),
    ],
)
def test_a_token_in_the_wrong_place_is_pointed_out_but_not_used(
    operator, capsys, file, name, warning
):
    Path(file).write_text(f"{name}=1234567:{'hunter2' * 5}\n")
    assert not load_settings().token
    err = capsys.readouterr().err
    assert warning in err and "hunter2" not in err

    operator.set(bot_token=TOKEN)
    load_settings()
    assert not capsys.readouterr().err


def test_an_absolute_path_that_lacks_its_slash_gets_a_warning(operator, capsys):
    meant = operator.folder / "games.db"
    operator.set(database_url=f"sqlite://{meant}")
    load_settings()
    assert capsys.readouterr().err.endswith(f"for {meant}, write sqlite:///{meant}\n")

    for sound in (meant, f".{meant}", "games.db", "no-such-folder/games.db", "~/games.db"):
        operator.set(database_url=f"sqlite:///{sound}")
        load_settings()
        assert not capsys.readouterr().err


def test_a_broken_line_is_named_but_not_quoted_and_spoils_no_other(operator, capsys):
    Path(".env").write_text(f'{TOKEN}\nIGROTEKA_PROXY="oops\nIGROTEKA_PACE="2"\n')
    assert load_settings().pace == 2
    warnings = capsys.readouterr().err
    assert re.findall(r"line (\d) of \.env", warnings) == ["1", "2"]
    assert TOKEN not in warnings


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("IGROTEKA_TOKEN", "IGROTEKA_BOT_TOKEN"),
        ("IGROTEKA-BOT-TOKEN", "IGROTEKA_BOT_TOKEN"),
        ("igroteka_pace", "IGROTEKA_PACE"),
        ("IGROTECA_DATABASE_URL", "IGROTEKA_DATABASE_URL"),
        ("IGROTEKA_TURN_SECS", "IGROTEKA_TURN_SECONDS"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(operator, capsys, typed, meant):
    Path(".env").write_text(f"{typed}=1\nPOSTGRES_PASSWORD=1\n")
    load_settings()
    expected = f"igroteka: warning: {typed} is not a setting; did you mean {meant}?\n"
    assert capsys.readouterr().err == expected


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("PACE", "0,5", 0.5),
        ("TURN_SECONDS", "60.0", 60),
        ("RATE_OVERALL", "0", 0),
        ("API_URL", "http://127.0.0.1:8081/", "http://127.0.0.1:8081"),
        ("PROXY", "socks5://me:word@127.0.0.1:1080", "socks5://me:word@127.0.0.1:1080"),
        ("LISTEN", "8080", ("127.0.0.1", 8080)),
        ("LISTEN", ":8080", ("0.0.0.0", 8080)),
        ("LISTEN", "[::1]:80", ("::1", 80)),
        ("LOG_LEVEL", "debug", "DEBUG"),
    ],
)
def test_good_values(name, text, value):
    assert parsed(name, text) == value


BAD = {
    "BOT_TOKEN": ["hunter2", "123456:", "123456:пароль", "123456:abc/def"],
    "PACE": ["nan", "inf", "-1", "1e400", "fast", "61"],
    "RATE_OVERALL": ["-30", "0.000001", "1,000", "9" * 400],
    "TURN_SECONDS": ["1.5", "5m", "999999999"],
    "API_URL": ["example.org", "ftp://x", "http://", "http://x:y", "http://[", "http://x/bot1:a"],
    "PROXY": ["socks4://me:hunter2@x:1", "x:1080", "http://me:hunter2#@x", "http://a..b"],
    "DATABASE_URL": [
        "games.db",
        "sqlite://games.db",
        "mysql://me:hunter2@x/y",
        "sqlite:///$HOME/games.db",
        "sqlite:///%APPDATA%/games.db",
        "sqlite:///data/",
        "sqlite:///games.db?timeout=5",
        "sqlite:///~games.db",
    ],
    "WEBHOOK_URL": ["example.org/hook", "https://example.org/a b"],
    "WEBHOOK_SECRET": ["hunter2!", "x" * 257],
    "LISTEN": ["localhost", "x:0", "x:70000", "http://x:80", "127.0..1:80", ".0.0.0:80"],
    "LOG_LEVEL": ["loud"],
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_value_is_refused_by_name_without_being_repeated(name):
    for text in BAD[name]:
        with pytest.raises(CommandError, match=f"^IGROTEKA_{name} ") as refusal:
            parsed(name, text)
        assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("page", [".env.example", "docs/running.md"])
def test_every_setting_is_documented(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    assert set(re.findall(r"IGROTEKA_[A-Z_]+[A-Z]", text)) == set(SETTINGS)


def test_a_time_zone_is_read_in_any_case_and_a_slip_gets_a_guess():
    assert str(parsed("TIMEZONE", "europe/moscow")) == "Europe/Moscow"
    with pytest.raises(CommandError, match=r"did you mean Asia/Novosibirsk\?"):
        parsed("TIMEZONE", "Novosibirs")
    with pytest.raises(CommandError, match=r"such as Europe/Moscow$"):
        parsed("TIMEZONE", "GMT+3")
