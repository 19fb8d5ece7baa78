"""Every language says the same things, and everything said is used."""

import ast
import re
from functools import cache
from itertools import chain
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl

from bot.features.owner.actions import BAN, DISMISS, LEAVE
from bot.features.owner.announcements import Trouble
from bot.framework.routing.catalogue import catalogue
from games.catalogue import GAMES
from games.displays import PAGES, SCREENS
from games.kit.card_game import CardGame
from games.kit.chat.text import length
from games.kit.game import Level
from games.kit.review import Verdict
from locales.loader import FALLBACK, FOLDER, Locales, _parsed
from storage.overview import Listed
from table.options import TABLE_OPTIONS, game_options
from table.refusals import Why

ROOT = Path(__file__).parents[2]
LANGUAGES = sorted(Locales().languages)


@cache
def entries(language):
    files = sorted((FOLDER / language).glob("*.ftl"))
    return [entry for file in files for entry in _parsed(file).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


def nodes(entry, kind):
    return [node for node in all_nodes(entry) if isinstance(node, kind)]


@cache
def all_nodes(node):
    values = vars(node).values()
    children = chain(*(value if isinstance(value, list) else [value] for value in values))
    return [node, *chain(*(all_nodes(c) for c in children if isinstance(c, ftl.BaseNode)))]


def arguments(message):
    return {variable.id.name for variable in nodes(message, ftl.VariableReference)}


@cache
def parts(language):
    """Messages that only other messages use, such as a word's cases: each language has its own."""
    return {ref.id.name for e in entries(language) for ref in nodes(e, ftl.MessageReference)}


@cache
def offered(language):
    """Each message that the code may ask for, with the arguments that it and its parts take."""
    known = messages(language)

    def needs(message):
        used = (known[ref.id.name] for ref in nodes(message, ftl.MessageReference))
        return arguments(message).union(*map(needs, used))

    asked_for = strings_in("bot", "igroteka", "games") | keys_put_together()
    own = parts(language) - asked_for
    return {key: needs(message) for key, message in known.items() if key not in own}


@cache
def constants_and_calls(file):
    tree = ast.parse(file.read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.Call)]


def source_nodes(kind, *rooms):
    files = (file for room in rooms for file in (ROOT / room).rglob("*.py"))
    return [node for file in files for node in constants_and_calls(file) if isinstance(node, kind)]


@cache
def strings_in(*rooms):
    constants = source_nodes(ast.Constant, *rooms)
    return {constant.value for constant in constants if isinstance(constant.value, str)}


def calls_of(names):
    """The calls, with an argument, of functions and methods whose names end in one of these."""
    for call in source_nodes(ast.Call, "bot", "igroteka", "games"):
        called = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
        if call.args and called.rpartition("_")[2] in names:
            yield call


def keys_put_together():
    """Keys that the code builds from parts. Each of these must exist."""
    keys = {f"command-{name}" for name in (*catalogue().menu(True), *catalogue().menu(False))}
    keys |= {f"option-{option.name}" for option in TABLE_OPTIONS}
    keys |= {
        f"{stem}-{level}" for level in Level for stem in ("level", "computer-names", "button-play")
    }
    # Someone whom the bot cannot reach is sent to the private chat instead of being told so.
    keys |= {f"refused-{why}" for why in Why if why is not Why.UNREACHABLE}
    keys |= {f"review-verdict-{verdict}" for verdict in Verdict}
    keys |= {f"trouble-{trouble}{over}" for trouble in Trouble for over in ("", "-over")}
    for which in Listed:
        keys |= {f"button-owner-{which}", f"owner-{which}", f"owner-no-{which}"}
    for deed in (BAN, LEAVE, DISMISS):
        keys |= {f"button-owner-{deed}", f"owner-ask-{deed}"}
    for game in GAMES.values():
        parts = ["title", "emblem", "pitch", "rules"]
        parts += ["table", "move", "moved"] if isinstance(game, CardGame) else []
        parts += [f"option-{o.name}{about}" for o in game_options(game) for about in ("", "-about")]
        if lesson := SCREENS[game.id].lesson:
            steps = sum(entry.get("seat") == 0 for entry in lesson.log)
            parts += ["lesson-end", *(f"lesson-{step + 1}" for step in range(steps))]
        keys |= {f"{game.id}-{part}" for part in parts}
    return keys | {key for page in PAGES.values() for key in page.vocabulary}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_same_keys_and_arguments_each_once(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)]
    assert len(messages(language)) == sum(isinstance(e, ftl.Message) for e in entries(language))
    assert offered(language) == offered(FALLBACK)


def test_no_key_is_unused():
    used = strings_in("bot", "igroteka", "games") | keys_put_together()
    used |= {f"option-{option.name}-about" for option in TABLE_OPTIONS}
    used |= {f"health-{subject}".replace(" ", "-") for subject in strings_in("bot", "igroteka")}
    for game in GAMES:
        folder = game.replace("-", "_")
        used |= {f"{game}-rules-more", f"{game}-card"}
        used |= {f"{game}-difference-{name}" for name in strings_in(f"games/{folder}")}
        used |= {f"{game}-tip-{name}" for name in strings_in(f"games/{folder}/chat")}
    assert offered(FALLBACK).keys() - used == set()


def test_every_key_that_the_code_asks_for_exists():
    asked = keys_put_together()
    for call in calls_of({"words", "toast", "say", "HandlerRefusal", "Remark"}):
        key = call.args[0]
        choices = (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,)
        asked |= {choice.value for choice in choices if isinstance(choice, ast.Constant)}
    assert len(asked) > 200
    assert asked - messages(FALLBACK).keys() == set()


def test_the_code_gives_each_message_the_arguments_that_it_takes():
    takes, checked = offered(FALLBACK), 0
    for call in calls_of({"words", "toast", "say", "HandlerRefusal"}):
        key, given = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(key, ast.Constant) and None not in given:
            assert takes[key.value] <= given, ast.unparse(call)
            checked += 1
    assert checked > 200


def test_russian_plurals_have_all_their_forms():
    for key, message in messages("ru").items():
        for choice in nodes(message, ftl.SelectExpression):
            forms = {getattr(variant.key, "name", None) for variant in choice.variants}
            assert "few" not in forms or ("one" in forms and forms & {"many", "other"}), key


def prose(message):
    return " ".join(text.value for text in nodes(message, ftl.TextElement))


def test_russian_has_its_own_quotes_and_dashes():
    for key, message in messages("ru").items():
        assert not re.search(r'["“”„]| [-–] |\.\.\.', prose(message)), key


def test_russian_never_gives_a_named_player_a_gender():
    past_tense = r"\{ \$names? \}(</b>)? (не )?\w+[аеёиыяу]л(а|ся|ась)?\b"
    for file in (FOLDER / "ru").glob("*.ftl"):
        assert not re.search(past_tense, file.read_text(encoding="utf-8")), file.name


def test_a_button_that_russian_names_in_quotes_exists():
    known = messages("ru")
    labels = {
        re.sub(r"^\W+", "", prose(message))
        for key, message in known.items()
        if key.startswith("button-")
    }
    telegrams_own = {"Старт", "Запустить"}
    for key, message in known.items():
        if "-rules" not in key:
            assert set(re.findall("«(.*?)»", prose(message))) <= labels | telegrams_own, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_telegram_shows_of_the_bot_fits(language):
    words = Locales()[language]
    assert length(words("bot-description")) <= 512
    assert length(words("bot-short-description")) <= 120
    for level in Level:
        assert len(set(words(f"computer-names-{level}").split(", "))) == 7


@pytest.mark.parametrize(
    ("code", "language"),
    [("ru", "ru"), ("ru-RU", "ru"), ("RU_ru", "ru"), ("en-GB", "en"), ("uk", "en"), (None, "en")],
)
def test_the_nearest_language(code, language):
    assert Locales([FOLDER]).nearest(code) == language
