"""What every game in the registry must hold to, for every player count and option."""

import json
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalogue import GAMES
from games.kit.entries import IllegalEntry, Refusal
from games.kit.game import move_entry, winners
from games.kit.record import Record, last_position, read_record
from tests.games.random_play import SETUPS, every_choice, kit, random_record, setup_name, states_of

rngs = st.integers(0, 2**32).map(Random)
a_few = settings(max_examples=3)


@pytest.fixture(scope="module", params=SETUPS, ids=setup_name)
def played(request):
    record = random_record(*request.param)
    states = states_of(record)
    turns = [state for state in states if record.game.to_move(state) is not None]
    return SimpleNamespace(game=record.game, record=record, states=states, turns=turns)


def through_json(value):
    return json.loads(json.dumps(value))


@settings(max_examples=15)
@given(st.sampled_from(SETUPS), rngs)
def test_a_game_ends_and_its_record_replays_to_the_same_state(setup, rng):
    game, players, options = setup
    record = Record(game, players, rng.randrange(players), options, [])
    state = record.start()
    while not game.is_over(state):
        assert len(record.log) < 10_000
        assert winners(game, state) == []
        if game.to_move(state) is None:
            entry = game.deal(state, rng)
        else:
            entry = move_entry(game, state, rng.choice(game.legal(state)))
        state, _ = game.apply(state, entry)
        record.log.append(entry)
    assert last_position(read_record(through_json(record.to_json()), GAMES)) == state


def test_an_ended_game_has_winners_and_takes_no_more_entries(played):
    game, end = played.game, played.states[-1]
    assert (game.is_over(end), game.to_move(end), list(game.legal(end))) == (True, None, [])
    assert {game.scores(end)[seat] for seat in winners(game, end)} == {max(game.scores(end))}
    for entry in played.record.log:
        with pytest.raises(IllegalEntry, match="the game is over"):
            game.apply(end, entry)


def test_the_record_survives_json(played):
    assert read_record(through_json(played.record.to_json()), GAMES) == played.record


def test_cards_are_conserved(played):
    kit(played.game).check_conserved(played.record, played.states)


@a_few
@given(rngs)
def test_exactly_the_listed_moves_are_accepted(played, rng):
    game = played.game
    for state in (rng.choice(played.turns), rng.choice(played.turns[-played.record.players :])):
        seat = game.to_move(state)
        accepted = []
        for move in kit(game).conceivable_moves(state):
            try:
                game.apply(state, {"seat": seat, **move})
            except Refusal:
                continue
            accepted.append(json.dumps(move))
        listed = [json.dumps(game.move_to_json(move)) for move in game.legal(state)]
        assert sorted(listed) == sorted(set(accepted)) != []


def test_nobody_moves_or_deals_out_of_turn(played):
    game, record = played.game, played.record
    for state in played.turns[::20]:
        entry = move_entry(game, state, game.legal(state)[0])
        for seat in {*range(record.players + 1)} - {entry["seat"]}:
            with pytest.raises(IllegalEntry, match="it is the turn of"):
                game.apply(state, {**entry, "seat": seat})
        with pytest.raises(IllegalEntry, match="no deal is due"):
            game.apply(state, record.log[0])
    with pytest.raises(IllegalEntry, match="a deal is due"):
        game.apply(record.start(), record.log[1])


def test_move_codes_are_distinct_and_fit_a_button(played):
    moves = {move for state in played.turns for move in played.game.legal(state)}
    codes = {played.game.move_code(move) for move in moves}
    assert len(codes) == len(moves)
    assert all(code.isascii() and ":" not in code and 0 < len(code) <= 12 for code in codes)


def test_states_survive_json(played):
    game = played.game
    for state in played.states[::7] + played.states[-3:]:
        assert game.state_from_json(through_json(game.state_to_json(state))) == state


def test_the_table_moves_only_for_a_seat_with_no_choice(played):
    game = played.game
    for customs in every_choice(game.customs):
        for state in played.turns[-60:]:
            move = game.automatic_move(state, customs)
            assert move is None or list(game.legal(state)) == [move]


@a_few
@given(rngs)
def test_a_view_does_not_change_with_the_cards_hidden_from_it(played, rng):
    game, record = played.game, played.record
    seat = rng.choice([None, *range(record.players)])
    length = rng.randrange(1, min(len(record.log), 150))
    while game.to_move(played.states[length]) is None:
        length -= 1
    state = played.states[length]
    log = kit(game).with_hidden_cards_shuffled(record.log[:length], state, seat, rng)
    other = last_position(replace(record, log=log))
    assert game.view(other, seat, {}) == game.view(state, seat, {})
    assert game.automatic_move(other, {}) == game.automatic_move(state, {})


def test_shuffling_the_hidden_cards_shows_in_another_seats_view(played):
    game, record, state = played.game, played.record, played.states[1]
    log = kit(game).with_hidden_cards_shuffled(record.log[:1], state, 0, Random(1))
    assert game.view(last_position(replace(record, log=log)), 1, {}) != game.view(state, 1, {})


JUNK = (None, True, False, -1, 1.0, float("nan"), "", "\x1b[2J" * 999, [], [[[0] * 99] * 99], {})


def damaged(value, junk, rng):
    """A copy with the junk in one place, at any depth."""
    if not isinstance(value, dict | list) or rng.random() < 0.1:
        return junk
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = damaged(value[key], junk, rng)
    return copy


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_damaged_entry_is_refused_in_a_short_printable_line(game):
    record = random_record(game, game.players[0])
    states = states_of(record)

    @given(st.sampled_from(JUNK), rngs)
    def check(junk, rng):
        for at in [0] * 5 + rng.sample(range(len(record.log)), 10):
            entry = damaged(record.log[at], junk, rng)
            if json.dumps(entry) == json.dumps(record.log[at]):
                continue
            with pytest.raises(Refusal) as refusal:
                game.apply(states[at], entry)
            assert str(refusal.value).isprintable()
            assert len(str(refusal.value)) < 400

    check()
