"""People who play without leaving the group, and a watch on what each of them is shown there."""

import asyncio
from dataclasses import dataclass, field

from playground.latency import Latency
from playground.limits import Flood, Limits
from tests.support.buttons import table_and_turn
from tests.support.evening import move_buttons, result_messages, table_message, turn_message

STUCK_AFTER = 120


def on_a_real_network(evening, seed=0):
    """With its delays, and the short bursts that Telegram lets pass."""
    evening.telegram.latency = Latency(seed=seed)
    evening.telegram.flood = Flood(Limits(), evening.now)


def hand_in(group, person):
    """The newest message there that this person alone sees."""
    return next(reversed(group.only_for(person)), None)


def tap_my_hand(person, group, table=None):
    table = table or table_message(group)
    return person.tap(table, next(b for b in table.buttons if (b.data or "").startswith("hand:")))


@dataclass
class Play:
    moves: int = 0
    in_private: int = 0  # taps
    waits: list = field(default_factory=list)  # from each tap to the next buttons in the group
    first_buttons: list = field(default_factory=list)  # the same, in either chat


async def play_in_the_group(
    evening, group, people, gap=(8, 12), moves=None, patience=None, look=0.5
):
    """Moves come `gap` seconds apart. Whoever has had no buttons in the group for `patience`
    seconds plays in private. A menu on the way to a move is read in a second or two.
    Waits are measured to the nearest `look` above."""
    rng, play, now = evening.rng, Play(), evening.now
    tapped, tapped_at, moved_at, past = None, now(), now(), (0, -1)
    results = len(result_messages(group))

    def fresh(message):
        buttons = move_buttons(message) if message else []
        is_new = buttons and table_and_turn(buttons[0].data) > past
        return is_new and [button.data for button in buttons] != tapped

    while len(result_messages(group)) == results and play.moves != moves:
        await asyncio.sleep(look)
        waited = now() - tapped_at
        assert waited < STUCK_AFTER, f"the game is stuck: {evening.errors}"
        here = [(p, hand) for p in people if fresh(hand := hand_in(group, p))]
        private = [(p, hand) for p in people if fresh(hand := turn_message(p))]
        if tapped and (here or private) and len(play.first_buttons) == len(play.waits):
            play.first_buttons.append(waited)
        if not here and not (private and patience is not None and waited > patience):
            continue
        person, message = (here or private)[0]
        if tapped:
            play.waits.append(waited)
        play.in_private += not here
        buttons = move_buttons(message)
        chosen = rng.choice(buttons[:3])
        if tapped and past[1] < table_and_turn(tapped[0])[1]:  # in a menu already
            chosen = buttons[0]
        is_a_move = chosen.data.startswith("m:")
        reading = rng.uniform(1, 2)
        await asyncio.sleep(
            max(reading, moved_at + rng.uniform(*gap) - now()) if is_a_move else reading
        )
        person.tap(message, chosen)
        tapped, tapped_at = [button.data for button in buttons], now()
        if is_a_move:
            play.moves, moved_at, past = play.moves + 1, now(), table_and_turn(chosen.data)
    return play
