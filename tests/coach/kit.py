"""What the tests of reviews and of the deal of the day share."""

import asyncio
from concurrent.futures import Future
from functools import partial

from games.effort import hard_move
from games.review import judge
from tests.support.evening import NO_LIMITS, Evening, Inline

DAY = 24 * 3600


class Workers:
    """Thinks at once, but background work can be counted, held up and made to fail."""

    def __init__(self):
        self.judged = 0
        self.most_judged = float("inf")
        self.hard_may_think = True
        self.broken = False
        self._held = []

    def __call__(self, workers):
        executor = Inline()
        executor.submit = self._submit
        return executor

    def let_go(self):
        self.most_judged, self.hard_may_think = float("inf"), True
        for future, job in self._held:
            if not future.cancelled():
                future.set_result(job())

    def _submit(self, job, *args):
        future, work = Future(), getattr(job, "func", None)
        held = work is hard_move and not self.hard_may_think
        if self.broken and work in (judge, hard_move):
            future.set_exception(MemoryError())
        elif held or (work is judge and self.judged >= self.most_judged):
            self._held.append((future, job))
        else:
            self.judged += work is judge
            future.set_result(partial(job, *args)())
        return future


def quick_evening(database, workers=None, **more):
    environment = {"make_executor": workers or Workers(), "workers": 2}
    return Evening(database, validate=False, pace=0, environment=environment, **NO_LIMITS, **more)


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
    return await evening.play_out(person.dm, [person], wander=1)


async def tomorrow(evening):
    await evening.crash()
    await asyncio.sleep(DAY - evening.now() % DAY + 1)
    await evening.start()
    await evening.settle()


def button_for(message, verb):
    return next(b for b in message.buttons if (b.data or "").startswith(f"{verb}:"))
