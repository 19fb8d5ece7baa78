"""Turns: moves by people and by computers, and those that the table makes itself."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from games.kit.advice import Advice
from games.kit.entries import IllegalEntry
from games.kit.game import Json, Level, Seat, move_entry
from table import pace
from table.model import (
    Deal,
    Ending,
    HintComparison,
    Kind,
    Moment,
    Pause,
    PersonId,
    Phase,
    Presence,
    Table,
    Turn,
)
from table.refusals import TableRefusal, Why

STAND_IN = Level.NORMAL


def start(table: Table, first: Seat, moment: Moment, played: Sequence[Json] = ()) -> Table:
    """`played` is a log to go on from."""
    state = table.rules.start(len(table.players), first, table.options)
    table = replace(table, phase=Phase.PLAYING, first=first, state=state).touched(moment.now)
    for entry in played:
        table = _logged(table, entry, moment)
    return _carry_on(table, moment)


def seat_in_game(table: Table, person: PersonId | None) -> Seat:
    """The person's seat in a game that is on, whether or not they have left it."""
    if table.phase is not Phase.PLAYING:
        raise TableRefusal(Why.NOT_BEGUN if table.live else Why.OVER)
    seat = table.seat_of(person)
    if seat is None:
        raise TableRefusal(Why.NOT_SEATED)
    if table.players[seat].presence is Presence.REMOVED:
        raise TableRefusal(Why.BARRED)
    return seat


def seat_kept(table: Table, person: PersonId | None) -> Seat:
    """The same, unless they have left it."""
    seat = seat_in_game(table, person)
    if not table.players[seat].stays:
        raise TableRefusal(Why.LEFT)
    return seat


def seat_to_move(table: Table, person: PersonId | None, turn: int) -> Seat:
    """The person's seat or their guest's, if a button drawn for that turn is theirs to press."""
    seat = _seat_whose_turn(table, person, turn)
    if table.passes_the_phone(person) and not table.turn.uncovered:
        raise TableRefusal(Why.COVERED)
    return seat


def uncover(table: Table, person: PersonId, turn: int) -> Table:
    """The phone has been passed. The next turn begins covered again."""
    _seat_whose_turn(table, person, turn)
    covered = table.passes_the_phone(person) and not table.turn.uncovered
    return table.with_turn(uncovered=True) if covered else table


def cover(table: Table, person: PersonId) -> Table:
    mine = table.turn.uncovered and table.to_move in table.seats_held_by(person)
    return table.with_turn(uncovered=False) if mine else table


def _seat_whose_turn(table: Table, person: PersonId | None, turn: int) -> Seat:
    seat_kept(table, person)
    if not table.is_at(turn):
        raise TableRefusal(Why.STALE)
    seat = table.to_move
    if seat is None or seat not in table.seats_held_by(person):
        raise TableRefusal(Why.NOT_YOUR_TURN)
    return seat


def move_by_code(table: Table, code: str) -> Any:
    for move in table.rules.legal(table.state):
        if table.rules.move_code(move) == code:
            return move
    raise TableRefusal(Why.ILLEGAL)


def move_as_written(table: Table, written: Json) -> Any:
    """The legal move that an entry of a record means. Raises `Refusal` with the cause."""
    game, state = table.rules, table.state
    outcome, _ = game.apply(state, {**written, "seat": table.to_move})
    # The record lets a move be written in more than one way; the usual one is tried first.
    for move in sorted(game.legal(state), key=lambda move: game.move_to_json(move) != written):
        if game.apply(state, move_entry(game, state, move))[0] == outcome:
            return move
    raise IllegalEntry("that is not one of the legal moves")


def scripted_move(table: Table) -> Any:
    """The move that a lesson expects now."""
    expected = table.script[table.turn.number]
    legal = table.rules.legal(table.state)
    return next(move for move in legal if move_entry(table.rules, table.state, move) == expected)


def make_move(table: Table, person: PersonId, turn: int, code: str, moment: Moment) -> Table:
    seat = seat_to_move(table, person, turn)
    move = move_by_code(table, code)
    if table.script and move != scripted_move(table):
        raise TableRefusal(Why.ILLEGAL)
    own_moves = table.players[seat].own_moves + 1
    seconds = round(table.players[seat].seconds + pace.seconds_taken(table, moment.now), 1)
    table = table.with_player(
        seat, presence=Presence.HERE, misses=0, own_moves=own_moves, seconds=seconds
    )
    deal = Deal(table.deal.number, table.deal.moves_to_undo + 1)
    table = replace(table, deal=deal).touched(moment.now)
    if (pause := table.pause) and pause.seats:
        others = tuple(other for other in pause.seats if other != table.seat_of(person))
        table = replace(table, pause=Pause(pause.since, others) if others else None)
    return _moved(table, move, moment)


def note_explained(table: Table, seat: Seat, situation: str) -> Table:
    """A first game explains each situation once."""
    if (explained := table.players[seat].explained) is None:
        return table
    return table.with_player(seat, explained=(*explained, situation))


def open_choice(
    table: Table, person: PersonId, turn: int, choice: str, lifted: str | None = None
) -> Table:
    """`lifted` is a move from that menu, to be shown and asked about before it is made."""
    seat_to_move(table, person, turn)
    if lifted is not None:
        move_by_code(table, lifted)
    return table.with_turn(choice=choice, lifted=lifted)


def check_hint(table: Table, person: PersonId, turn: int) -> Seat:
    seat = seat_to_move(table, person, turn)
    if table.daily is not None:
        raise TableRefusal(Why.DAILY_UNAIDED)
    if not table.allows_hints:
        raise TableRefusal(Why.NO_HINTS)
    return seat


def give_hint(table: Table, seat: Seat, advice: Advice[Any]) -> Table:
    table = table.with_player(seat, hints=table.players[seat].hints + (table.turn.hint is None))
    code, comparison = table.rules.move_code, None
    if found := advice.comparison:
        comparison = HintComparison(
            code(found.tempting), found.chance, found.tempting_chance, found.clear
        )
    return table.with_turn(
        hint=code(advice.move),
        hint_by_hard=advice.by_hard,
        comparison=comparison,
        choice="",
        lifted=None,
    )


def computer_level(table: Table) -> Level | None:
    """The level of the computer or stand-in that is to move, if one is."""
    seat = table.to_move
    if seat is None or table.resting:
        return None
    player = table.players[seat]
    if player.level:
        return player.level
    return STAND_IN if player.presence is not Presence.HERE or table.turn.timed_out else None


def make_computer_move(table: Table, turn: int, move: Any, moment: Moment) -> Table:
    seat = table.to_move
    if seat is None or turn != table.turn.id or computer_level(table) is None:
        raise TableRefusal(Why.STALE)
    player = table.players[seat]
    if player.level is None:
        table = table.with_player(
            seat,
            stand_in_moves=player.stand_in_moves + 1,
            stand_in_turns=(*player.stand_in_turns, table.turn.number),
        )
    return _moved(table, move, moment)


def _moved(table: Table, move: Any, moment: Moment) -> Table:
    return _carry_on(_logged(table, move_entry(table.rules, table.state, move), moment), moment)


def _carry_on(table: Table, moment: Moment) -> Table:
    """Deal and make automatic moves until somebody has to decide, or the game is over."""
    game = table.rules
    while True:
        if table.kind is Kind.LESSON and table.turn.number == len(table.script):
            return table.stopped(Ending.TAUGHT)
        if game.is_over(table.state):
            return replace(table, phase=Phase.FINISHED)
        if game.to_move(table.state) is None:
            table = _logged(table, _next_deal(table, moment), moment)
        elif (move := game.automatic_move(table.state, table.options)) is not None:
            table = _logged(table, move_entry(game, table.state, move), moment)
        else:
            return table


def _next_deal(table: Table, moment: Moment) -> Json:
    if table.script:
        return table.script[table.turn.number]
    rng = Random(f"{table.daily.seed} deal {table.deal.number}") if table.daily else moment.rng
    return table.rules.deal(table.state, rng)


def _logged(table: Table, entry: Json, moment: Moment) -> Table:
    deal = Deal(table.deal.number + 1) if table.rules.to_move(table.state) is None else table.deal
    state, _ = table.rules.apply(table.state, entry)
    turn = Turn(table.turn.number + 1, began_at=moment.now, clock_from=moment.now)
    return replace(table, state=state, deal=deal, turn=turn, unlogged=(*table.unlogged, entry))
