"""Two scenes with no faults, in the middle of new games: a crowd, and a restored backup."""

import asyncio
import sqlite3
from contextlib import closing

from storage.installation import MARK_AS_RESTORED
from tests.support.evening import move_buttons
from tests.support.simulation.ledger import answered_as_made

CROWD_LASTS = 20  # seconds of the whole quota
TIME_TO_RESTORE = 60  # seconds; any sooner, the lost messages would still count against a group
OVERDUE = 8  # seconds; longer than any chat rests
CROWDS_SHARE = 0.3  # of the quota, while a turn waits; it is sure of a tenth


async def meet_a_crowd(simulation):
    """Everyone in it is greeted once, and nobody at the cost of a turn."""
    telegram, machine = simulation.telegram, simulation.machine
    quota = telegram.limits.overall
    crowd = [telegram.add_user("Newcomer") for _ in range(CROWD_LASTS * quota)]
    for person in crowd:
        person.say(person.dm, "/start")
    for _ in range(20 * CROWD_LASTS):
        await asyncio.sleep(1)
        greeted_at = [person.dm.last.sent_at for person in crowd if person.dm.last.from_bot]
        lately = sum(at > machine.wall() - OVERDUE for at in greeted_at)
        overtaken = lately > CROWDS_SHARE * quota * OVERDUE and _overdue_turns(machine)
        assert not overtaken, f"a crowd held up the turn at table {overtaken[0]}"
        if len(greeted_at) == len(crowd):
            break
    assert {len(person.dm.messages) for person in crowd} == {2}, "a newcomer was not greeted once"
    simulation.counts["newcomers in a crowd"] += len(crowd)


def _overdue_turns(machine):
    """A hand that was owed before its turn came keeps that due time, so the turn's age counts."""
    long_ago = machine.system_clock() - OVERDUE
    hands = machine.rows(
        "SELECT table_id, chat_id FROM messages WHERE kind = 'hand' AND due_at < ?"
        " AND chat_id NOT IN (SELECT chat_id FROM pauses WHERE until > due_at)",
        long_ago,
    )
    overdue = []
    for table_id, person in hands:
        table = machine.read(lambda tx, id_=table_id: tx.tables.get(id_))
        theirs = table.live and table.to_move is not None and table.to_move == table.seat_of(person)
        if theirs and table.turn.began_at < long_ago:
            overdue.append(table_id)
    return overdue


async def restore_a_backup(simulation):
    """Half a minute of play is lost. `catch_up` then holds the screens to the backup."""
    machine, town, ledger = simulation.machine, simulation.town, simulation.ledger
    await simulation.catch_up()
    with closing(sqlite3.connect(":memory:")) as backup:
        machine.connection.raw.backup(backup)
        with backup:
            backup.execute(MARK_AS_RESTORED)
        made_at, taps, offered = machine.wall(), len(ledger.taps), _moves_on_offer(town)

        town.awake = True
        await asyncio.sleep(30)
        await simulation.catch_up()
        await machine.switch_off()
        lost = [offer for turn, offer in _moves_on_offer(town).items() if turn not in offered]
        backup.backup(machine.connection.raw)
    await asyncio.sleep(TIME_TO_RESTORE)

    simulation.counts["moves lost to a restore"] += sum(map(answered_as_made, ledger.taps[taps:]))
    del ledger.taps[taps:]
    simulation.machine_faults.outages.append(("bot", made_at, machine.wall()))
    simulation.offers.note_restore(made_at)
    machine.start()
    await simulation.catch_up()

    pressed = [town.tap(*offer) for offer in lost]
    await simulation.catch_up()
    obeyed = [tap.data for tap in pressed if answered_as_made(tap)]
    assert not obeyed, f"a lost game's button made a move: {obeyed}"
    simulation.counts["lost buttons pressed"] += len(pressed)


def _moves_on_offer(town):
    """By the table and the turn, as the button names them: who may press what."""
    offers = {}
    for person in town.people.values():
        for message in person.user.dm.messages if person.in_touch else ():
            for button in move_buttons(message)[:1]:
                offers[tuple(button.data.split(":")[1:3])] = person.user, message, button.data
    return offers
