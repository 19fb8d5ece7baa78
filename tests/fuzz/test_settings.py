"""Whatever `.env` holds, the settings are read, or one is refused by name and not by its value."""

from contextlib import chdir, redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from igroteka.commands import CommandError
from igroteka.config.env_file import read_env_file
from igroteka.config.settings import SETTINGS, load_settings
from tests.fuzz.kit import examples, spliced

SECRET = "hunter2hunter2"
GOOD = {
    "IGROTEKA_BOT_TOKEN": f"123456:{SECRET}",
    "IGROTEKA_API_URL": "http://127.0.0.1:8081",
    "IGROTEKA_PROXY": f"socks5://user:{SECRET}@proxy.example:1080",
    "IGROTEKA_DATABASE_URL": "sqlite:///data/games.db",
    "IGROTEKA_WEBHOOK_URL": "https://games.example/telegram",
    "IGROTEKA_WEBHOOK_SECRET": SECRET,
    "IGROTEKA_APP_URL": "https://games.example/app/",
    "IGROTEKA_LISTEN": "[::1]:8080",
    "IGROTEKA_PACE": "1.5",
}
LETTERS = st.characters(exclude_categories=["Cs"])  # the default set, which takes seconds to list
PIECES = st.text(LETTERS, max_size=3) | st.sampled_from(
    [*"\"'\\#=$~[]:/@%. \t\r\n\0\x0b\x85\u2028\ufeff℀²", "export ", "set ", "a" * 300, "9" * 5000]
)
LINES = st.sampled_from([f"{name}={GOOD.get(name, '20')}" for name in SETTINGS])
DAMAGED_LINES = LINES.flatmap(lambda line: spliced(line, PIECES))
ENCODINGS = st.sampled_from(("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"))


def said_about(content):
    """The warnings, and the refusal if there is one."""
    with TemporaryDirectory() as folder, chdir(folder), redirect_stderr(StringIO()) as said:
        Path(".env").write_bytes(content)
        try:
            load_settings()
        except CommandError as refusal:
            assert str(refusal).startswith(tuple(SETTINGS))
            said.write(str(refusal))
    return said.getvalue()


@examples(6)
@given(DAMAGED_LINES, ENCODINGS)
def test_a_damaged_line_is_read_or_refused_and_its_secret_is_not_repeated(line, encoding):
    assert SECRET not in said_about(line.encode(encoding, "replace"))


@examples(2)
@given(st.binary())
def test_other_bytes_are_only_warned_of(content):
    assert all(line.startswith("igroteka: warning:") for line in said_about(content).splitlines())


@examples(2)
@given(DAMAGED_LINES, ENCODINGS)
def test_a_damaged_line_costs_no_other(line, encoding):
    with TemporaryDirectory() as folder:
        text = f"ABOVE=1\n{line}\nBELOW='two words'\n"
        Path(folder, ".env").write_bytes(text.encode(encoding, "replace"))
        values = read_env_file(Path(folder), lambda warning: None)
    assert (values["ABOVE"], values["BELOW"]) == ("1", "two words")
