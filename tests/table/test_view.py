"""Nothing that is hidden from a viewer gets past the filter."""

from dataclasses import replace

from games.kit.advice import Advice
from table import play
from table.view import table_view
from tests.table.test_table import PEOPLE, begun


def test_a_sight_holds_no_deal_no_script_and_no_places_of_a_live_game():
    table = begun()
    assert "deal" in table.unlogged[0]
    table = replace(table, script=table.unlogged)
    for person in (None, *PEOPLE):
        if table.seat_of(person) != table.to_move:
            seen = table_view(table, person)
            assert (seen.table.unlogged, seen.table.script, seen.places) == ((), (), ())


def test_a_hint_is_seen_by_the_mover_alone_and_counted_once():
    table = begun()
    mover, move = table.to_move, table.rules.legal(table.state)[-1]
    table = play.give_hint(play.give_hint(table, mover, Advice(move)), mover, Advice(move))
    assert table.players[mover].hints == 1
    for person in (None, *PEOPLE):
        seen = table_view(table, person)
        own = (move, table.rules.move_code(move))
        assert (seen.pointed_move, seen.table.turn.hint) == (
            own if seen.seat == mover else (None, None)
        )
