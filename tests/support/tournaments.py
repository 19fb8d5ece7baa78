"""Holding a tournament: on paper, or in an `Evening`."""

import asyncio
from dataclasses import replace

from table.model import Player
from table.tournaments import entering, seating
from table.tournaments.model import Stage
from tests.support.evening import move_buttons, turn_message, with_button


def entered(game, households, rounds=3):
    """A sign-up with households of these sizes. Their people have the ids 1, 2, 3…"""
    tournament = entering.sign_up(-1, 0, game, {}, rounds, 0)
    for person, size in enumerate(households, start=1):
        tournament = entering.join(tournament, Player(person, f"Person {person}"))
        for _ in range(size - 1):
            tournament = entering.add_guest(tournament, person, "")
    return tournament


def seated_rounds(tournament, rng):
    """All its rounds, with places by lot."""
    for _ in range(tournament.rounds):
        played = tuple(
            replace(
                m, over=True, places=tuple(rng.sample(range(1, len(m.seats) + 1), len(m.seats)))
            )
            for m in seating.next_round(tournament, rng)
        )
        tournament = replace(tournament, dealt=(*tournament.dealt, played))
    return tournament


def board(group):
    return with_button(group, "t-begin:", "t-hand:", "t-again:")[-1]


async def stored(evening, tournament_id=1):
    async with evening.store().reading() as tx:
        return await tx.tournaments.get(tournament_id)


async def sign_up(evening, players, typed="pearls", language="en", *, bystanders=0, **kind):
    """The group's owner stays out of it, so that the organiser is no admin."""
    group, (owner, *people) = await evening.family(1 + players + bystanders, language, **kind)
    await evening.say(people[0], group, f"/tournament {typed}")
    for person in people[1:players]:
        person.tap(board(group), board(group).button(evening.words(language, "button-join")))
    await evening.settle()
    return group, owner, people


async def play_a_round(evening, people, tournament_id=1):
    """Its games skip ahead, and then each of them takes the first move on offer."""
    await evening.skip_ahead(people)
    pressed = set()
    for _ in range(5000):
        if (await stored(evening, tournament_id)).stage is not Stage.ROUND:
            await evening.settle()
            return
        for person in people:
            message = turn_message(person)
            if message and (message, message.edits) not in pressed:
                pressed.add((message, message.edits))
                person.tap(message, move_buttons(message)[0])
        await asyncio.sleep(1.1)
    raise AssertionError("the round never ends")
