"""What the tests of reviews and of the deal of the day share."""

import asyncio

from tests.support.evening import NO_LIMITS, Evening

DAY = 24 * 3600


def quick_evening(database):
    return Evening(database, validate=False, pace=0, **NO_LIMITS)


async def player(evening, name="Anna", language="en"):
    """Someone who has pressed Start, and has switched off the pictures, which are slow."""
    person = evening.telegram.add_user(name, language)
    await evening.say(person, person.dm, "/start")
    await set_pictures(evening, person, False)
    return person


async def set_pictures(evening, person, on):
    async with evening.database.transaction(durable=False) as connection:
        await connection.run("UPDATE people SET pictures = ? WHERE id = ?", on, person.id)


async def solo_game(evening, person, game="pearls", level="normal"):
    """Played to its end, with moves chosen at random."""
    await evening.say(person, person.dm, f"/newgame {game}")
    await evening.press(person, person.dm, f"button-play-{level}")
    return await evening.skip_to_result(person.dm, [person], wander=1)


async def tomorrow(evening):
    await evening.crash()
    await asyncio.sleep(DAY - evening.now() % DAY + 1)
    await evening.start()
    await evening.settle()


def button_for(message, verb):
    return next(b for b in message.buttons if (b.data or "").startswith(f"{verb}:"))
