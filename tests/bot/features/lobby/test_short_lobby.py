"""The lobby has few buttons, and whoever is seated never lands at the front door."""

from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level, defaults, move_entry
from tests.support.evening import table_message
from tests.support.scenes import Scene, hand


def labels(message):
    return [button.text for button in message.buttons]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_six_buttons_and_the_rest_behind_options(database, language):
    async with Scene(database, validate=True) as scene:
        group, (anna, _, watcher) = await scene.lobby("pearls", 2, language, bystanders=1)
        keys = ("join", "leave", "computer", "options", "youngest", "begin")
        six = [scene.words(language, f"button-{key}") for key in keys]
        assert labels(table_message(group)) == six
        assert scene.words(language, "lobby-length", count=6) in table_message(group).text

        tap = await scene.press(watcher, group, "button-options")
        assert tap.text == scene.words(language, "refused-not-seated")
        await scene.press(anna, group, "button-options")
        assert {six[0], six[1], six[5]} < set(labels(table_message(group)))
        await scene.press(anna, group, "pearls-option-full_deck", value="off")
        await scene.press(anna, group, "button-hide-options")
        await scene.press(anna, group, "button-computer")

        lobby = table_message(group)
        assert labels(lobby) == six
        assert scene.words(language, "pearls-option-full_deck-about", value="on") in lobby.text
        assert scene.words(language, "lobby-length", count=8) in lobby.text
        assert (await scene.table_in(group)).players[-1].level is Level.NORMAL


TIMED = {game.id: game for game in GAMES.values() if game.usual_turns(game.players[0], {})}


@pytest.mark.parametrize("game", TIMED.values(), ids=TIMED)
def test_a_games_usual_length_is_about_right(game):
    for players in (game.players[0], game.players[-1]):
        options, turns, rng = defaults((*game.options, *game.customs)), 0, Random(1)
        for _ in range(3):
            state = game.start(players, 0, options)
            while not game.is_over(state):
                if (seat := game.to_move(state)) is None:
                    entry = game.deal(state, rng)
                elif (move := game.automatic_move(state, options)) is not None:
                    entry = move_entry(game, state, move)
                else:
                    move = game.choose(game.view(state, seat, options), Level.NORMAL, rng)
                    entry, turns = move_entry(game, state, move), turns + 1
                state, _ = game.apply(state, entry)
        assert game.usual_turns(players, options) == pytest.approx(turns / 3, rel=0.3)


@pytest.mark.parametrize("text", ["hello?", "/start", "/start nonsense", "/what", "/language en"])
async def test_whatever_a_seated_person_writes_leads_to_their_table(database, text):
    async with Scene(database) as scene:
        group, (anna, boris, watcher) = await scene.lobby("pearls", 2, bystanders=1)
        await scene.say(boris, boris.dm, text)
        assert scene.en("seated") in boris.dm.last.text

        await scene.press(anna, group, "button-begin")
        for person in (anna, boris):
            written = await scene.say(person, person.dm, text)
            assert person.dm.last is hand(person)
            assert person.dm.last.id > written.id
        await scene.say(watcher, watcher.dm, text)
        assert scene.en("home-choose") in watcher.dm.last.text
