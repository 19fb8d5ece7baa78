"""The lobby says how long a game will take, and who starts."""

import re
from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level
from table import lobby, opening, pace, play
from table.model import Moment, Player
from tests.support.evening import table_message
from tests.support.scenes import Scene


def gathered(game, people, **options):
    table = lobby.choose_game(opening.group_lobby(-1, 0, None, 0), None, GAMES[game], options, 0)
    for person in range(1, people + 1):
        table = lobby.join(table, Player(person, "Name"), 0)
    return table


def played(table, seconds, seed, careless=False):
    """The finished table, and the minutes that it took."""
    rng, now, game = Random(seed), 0, table.rules
    table = lobby.begin(table, table.host, (), Moment(now, rng))
    while table.live:
        view, now = game.view(table.state, table.to_move, table.options), now + seconds
        move = rng.choice(view.legal) if careless else game.choose(view, Level.EASY, rng)
        code = game.move_code(move)
        table = play.make_move(table, table.mover.person, table.turn.id, code, Moment(now, rng))
    return table, now / 60


@pytest.mark.parametrize(
    ("game", "people", "options"),
    [
        ("pearls", 2, {}),
        ("pearls", 4, {}),
        ("twelve-days", 3, {"gifts": 3}),
        ("twelve-days", 4, {}),
        ("twelve-days", 6, {"gifts": 3, "quick_passes": False}),
    ],
)
def test_it_is_within_a_quarter_for_people_who_take_ten_seconds(game, people, options):
    table = gathered(game, people, **options)
    # A second passes before the next hand arrives.
    truth = sum(played(table, 10 + 1, seed)[1] for seed in range(4)) / 4
    assert pace.expected_minutes(table) == pytest.approx(truth, rel=0.25)


@pytest.mark.parametrize(("seconds", "careless"), [(4, False), (30, False), (10, True)])
def test_it_learns_a_companys_pace_and_how_many_turns_they_need(seconds, careless):
    past, _ = played(gathered("pearls", 4), seconds, 1, careless)
    table = gathered("twelve-days", 4)
    truth = sum(played(table, seconds, seed, careless)[1] for seed in range(3)) / 3
    assert pace.expected_minutes(table) != pytest.approx(truth, rel=0.25)
    assert pace.expected_minutes(table, [past]) == pytest.approx(truth, rel=0.25)


async def test_a_quick_game_is_chosen_in_the_lobby_and_sets_the_groups_pace(database):
    def minutes():
        return int(re.search(r"about (\d+) minutes", table_message(group).text)[1])

    async with Scene(database, validate=False) as scene:
        group, (anna, *_) = await scene.lobby("twelve-days", 3)
        assert scene.en("lobby-starts-by-lot") in table_message(group).text
        for value in (6, 12):
            await scene.press(anna, group, "twelve-days-option-gifts", value=value)
        assert "our house rule" in table_message(group).text
        expected = minutes()
        await scene.press(anna, group, "button-begin")
        result = await scene.play_out(group)
        assert (await scene.table()).deal.number == 3
        assert "✨" in result.text
        await scene.say(anna, group, "/newgame twelve-days")
        assert minutes() < expected / 2  # these people take no time to think


async def test_the_youngest_claims_the_first_move_without_opening_the_options(database):
    async with Scene(database, validate=False) as scene:
        group, people = await scene.lobby("pearls", 3)
        shown = table_message(group)
        assert scene.en("lobby-youngest-starts") in shown.text
        await scene.tap(people[2], shown, shown.button(scene.en("button-youngest")))
        assert scene.en("lobby-starts", name="Clara") in table_message(group).text
        await scene.press(people[0], group, "button-begin")
        assert scene.mover(people) is people[2]


async def test_an_open_lobby_learns_from_a_game_that_ends_beside_it(database):
    async with Scene(database, validate=False) as scene:
        group, (*players, clara) = await scene.game("pearls", 2, bystanders=1)
        await scene.say(clara, group, "/newgame pearls")
        lobby = table_message(group)
        [at_first] = re.findall(r"about \d+ minutes", lobby.text)
        await scene.play_out(group, players)
        [learnt] = re.findall(r"about \d+ minutes", lobby.text)
        assert learnt != at_first
        await scene.restart(after=3600)
        await scene.tap(clara, lobby, lobby.button(scene.en("button-youngest")))
        assert scene.en("lobby-starts", name="Clara") in lobby.text and learnt in lobby.text
