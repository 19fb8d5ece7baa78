"""A game of rules and words alone is a whole game."""

import json
from dataclasses import replace
from random import Random

import pytest

from games.displays import find_screens
from games.kit.arena import Match, Tally, play
from games.kit.entries import Refusal
from games.kit.record import last_position
from locales.loader import FOLDER, Locales
from table.play import move_by_code
from tests.games.kit import example
from tests.support.evening import Evening, table_message, turn_message
from tests.support.menus import check_menus, positions, taps_by_move


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    root = tmp_path_factory.mktemp("example")
    with example.copied_to(root) as games, pytest.MonkeyPatch.context() as patch:
        patch.setattr("games.kit.card_game.BUDGETS", {"easy": 0, "normal": 400, "hard": 800})
        yield {
            "games": games,
            "screens": {game.id: find_screens(game) for game in games.values()},
            "locales": Locales([FOLDER, root / "locales"]),
        }


@pytest.fixture
def tens(environment):
    return environment["games"]["tens"]


@pytest.fixture
def evening_of(database, environment):
    return lambda **more: Evening(database, environment=environment, validate=False, **more)


def check_no_button_leads_nowhere(evening, language, *chats):
    keys = ("button-lesson", "button-fine-points", "button-open-app")
    labels = {button.text for chat in chats for m in chat.messages for button in m.buttons}
    assert labels and not labels & {evening.words(language, key) for key in keys}


def test_the_example_is_one_short_file_and_its_words():
    files = example.files()
    assert list(files) == ["games/tens/game.py", "locales/en/tens.ftl", "locales/ru/tens.ftl"]
    assert len(files["games/tens/game.py"].splitlines()) <= 120


@pytest.mark.parametrize(
    ("language", "name", "hand"),
    [("en", "Tens", "Your hand:"), ("ru", "десятки", "Ваши карты:")],
)
async def test_a_group_plays_it_to_its_result(evening_of, language, name, hand):
    async with evening_of() as evening:
        group, people = await evening.lobby(name, 2, language)
        anna, boris = people
        await evening.say(anna, group, "/addbot hard")
        await evening.say(anna, group, "/begin")
        await evening.wait(10)
        assert evening.words(language, "tens-title") in table_message(group).text
        mover = evening.mover(people)
        assert hand in turn_message(mover).text
        hint = (await evening.press(mover, mover.dm, "button-hint")).text
        table = await evening.table()
        view, screens = (
            table.rules.view(table.state, table.to_move, {}),
            evening.environment.screens["tens"],
        )
        move = move_by_code(table, table.turn.hint)
        assert screens.move_label(view, move, evening.environment.locales[language]) in hint
        assert hand in (await evening.tap(mover, table_message(group), "peek:1")).text

        await evening.restart()
        result = await evening.play_out(group)
        [(table, record)] = await evening.games()
        assert last_position(record) == table.state and len(record.log) == 37
        best = max(table.state.scores)
        assert best and evening.words(language, "cards-points", count=best) in result.text

        assert not [button for button in group.last.buttons if "Review" in button.text]
        await evening.press(boris, group, "button-replay")
        assert evening.words(language, "history-hands") in boris.dm.last.text
        assert not [b for b in boris.dm.last.buttons if "review" in (b.data or "")]
        await evening.say(anna, group, "/rules tens")
        await evening.say(anna, anna.dm, "/rules tens")
        assert anna.dm.last.text == evening.words(language, "tens-rules")
        check_no_button_leads_nowhere(evening, language, group, anna.dm, boris.dm)


@pytest.mark.parametrize("way", ["solo", "daily", "link"])
async def test_it_is_played_in_private_too(evening_of, way):
    async with evening_of() as evening:
        anna, boris = (evening.telegram.add_user(name, "en") for name in ("Anna", "Boris"))
        await evening.say(anna, anna.dm, "/start")
        if way == "solo":
            await evening.tap(anna, anna.dm.last, anna.dm.last.button("🔟 Tens"))
            assert "lesson" not in anna.dm.last.text
            await evening.press(anna, anna.dm, "button-play-normal")
        elif way == "daily":
            await evening.say(anna, anna.dm, "/daily tens")
        else:
            await evening.say(anna, anna.dm, "/invite tens")
            link = next(word for word in anna.dm.last.text.split() if "?start=" in word)
            boris.open_link(link)
            await evening.settle()
            await evening.say(anna, anna.dm, "/begin")
        await evening.skip_to_result(anna.dm, [anna, boris])
        [(table, _)] = await evening.games()
        assert (table.rules.id, table.phase) == ("tens", "finished")
        check_no_button_leads_nowhere(evening, "en", anna.dm, boris.dm)

        await evening.say(anna, anna.dm, "/start lesson_tens")
        assert anna.dm.last.text == evening.words("en", "unknown-button")


def test_a_view_is_the_same_wherever_the_unseen_cards_lie(tens):
    state = list(positions(tens, 3, seed=1))[7]
    mine, second, third = state.hands
    swapped = replace(state, hands=(mine, state.pile[:3], third), pile=second + state.pile[3:])
    for seat in (0, 2, None):
        assert tens.view(swapped, seat, {}) == tens.view(state, seat, {})
    assert tens.view(swapped, 1, {}) != tens.view(state, 1, {})


def test_a_position_survives_json(tens):
    for state in positions(tens, 2, seed=1):
        assert tens.state_from_json(json.loads(json.dumps(tens.state_to_json(state)))) == state


def test_a_wrong_deal_or_move_is_refused(tens):
    start = tens.start(2, 0, {})
    deal = tens.deal(start, Random(1))
    with pytest.raises(Refusal, match="cards of the deck"):
        tens.apply(start, {"deal": {**deal["deal"], "pile": [9] * 30}})
    state, _ = tens.apply(start, deal)
    for move in (10, "pass", True, [1], float(state.hands[0][0])):
        with pytest.raises(Refusal):
            tens.apply(state, {"seat": 0, "move": move})


def test_the_computer_beats_random_play(tens):
    tally = Tally(Match(tens, ["normal", "random"]))
    for number in range(20):
        tally.add(play(tally.match, number, lambda: 0))
    assert tally.standings()[0].interval[0] > 0.5


def test_many_moves_are_put_behind_a_few_buttons(tens, environment):
    screens, words = environment["screens"]["tens"], environment["locales"]["ru"]
    view = replace(tens.view(next(positions(tens, 2, seed=1)), 0, {}), legal=tuple(range(40)))
    check_menus(screens, view, words)
    assert max(taps_by_move(screens, view, words).values()) == 2
    assert screens.menu(view, "", words, wanted=17).rows[0][0].move == 17
