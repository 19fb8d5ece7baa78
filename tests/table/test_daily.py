"""The deal of the day, and another try at a past game."""

from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level
from table import clock, daily, opening, play
from table.model import Moment, Phase, Player
from table.outcomes import outcomes
from table.refusals import TableRefusal, Why
from table.view import table_view

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
DAY = 20_000


def dealt(game, person=1, seed="secret"):
    return opening.daily_game(game, Player(person, "Ann"), DAY, seed, Moment(0, Random(person)))


def played_out(table, level=Level.NORMAL):
    person = table.players[0].person
    moment = Moment(0, Random(person))
    while table.phase is Phase.PLAYING:
        turn = table.turn.number
        if table.to_move == daily.SEAT:
            move = table.rules.choose(table_view(table, person).view, level, Random(turn))
            table = play.make_move(table, person, turn, table.rules.move_code(move), moment)
        else:
            table = play.make_computer_move(table, turn, daily.computer_move(table), moment)
    return table


def deals(table):
    return [entry for entry in table.unlogged if "deal" in entry]


@every_game
def test_everyone_gets_the_same_cards_however_they_play(game):
    one, two = played_out(dealt(game, 1)), played_out(dealt(game, 2))
    assert (one.first, one.unlogged) == (two.first, two.unlogged)
    weaker = played_out(dealt(game, 3), Level.EASY)
    assert weaker.unlogged != one.unlogged and deals(weaker) == deals(one)
    assert len({str(deal) for deal in deals(one)}) == one.deal.number
    assert deals(dealt(game, seed="another")) != deals(dealt(game))
    mine, *others = game.scores(one.state)
    assert daily.margin(one) == mine - max(others)


def test_no_screen_gets_the_seed():
    assert "secret" not in repr(table_view(dealt(GAMES["pearls"]), 1))


def test_the_lock_lasts_until_the_next_day():
    table = dealt(GAMES["pearls"])
    with pytest.raises(TableRefusal) as refusal:
        daily.check_unlocked(table, DAY)
    assert refusal.value.why is Why.DAILY_LOCKED
    assert not daily.is_locked(table, DAY + 1)


def test_a_rematch_of_the_deal_is_an_ordinary_game():
    played = played_out(dealt(GAMES["pearls"]))
    again = opening.rematch(played, Player(1, "Ann"), Moment(0, Random(1)))
    assert (again.daily, again.allows_hints) == (None, True)


@every_game
def test_another_try_begins_where_the_game_stood(game):
    played = played_out(dealt(game))
    log = list(played.unlogged)
    at = max(at for at, entry in enumerate(log[:-9]) if entry.get("seat") == 1 and len(entry) > 1)
    table = opening.another_try(played, log[:at], 1, Player(7, "Bob"), Moment(0, Random(1)))
    assert table.practice and list(table.unlogged[:at]) == log[:at]
    assert table.deal.number == len(deals(table)) and table.daily is None
    assert [(p.person, p.level) for p in table.players] == [
        (None, Level.NORMAL),
        (7, None),
        (None, Level.NORMAL),
    ]


def test_a_deal_left_unfinished_expires_without_a_warning_and_at_no_cost():
    table = dealt(GAMES["pearls"]).with_player(daily.SEAT, own_moves=5)
    expired = clock.wake(table, clock.due_at(table), None)
    assert expired.phase is Phase.ABANDONED and not expired.warned
    assert not outcomes(expired)[daily.SEAT].counts
