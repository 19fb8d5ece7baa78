"""Two quick ways to the end of a game, for tests that are not about its middle."""

import contextlib
from dataclasses import replace
from unittest import mock

from bot.framework.announcing import announce
from dealer.dealer import Dealer
from dealer.uptime import Uptime
from games.catalogue import GAMES
from games.kit.entries import IllegalEntry
from games.kit.game import Level
from table import daily, play
from table.calendar import Calendar
from table.model import Phase

TURNS_LEFT = 2  # of people, to be played by their buttons


@contextlib.contextmanager
def short_games():
    """Pearls is dealt from half of its deck, and 12 Days is played for two gifts."""
    with contextlib.ExitStack() as patches:
        for game_id, methods in (("pearls", _half_a_deck), ("twelve-days", _two_gifts)):
            if game_id in GAMES:
                game_class = type(GAMES[game_id])
                patches.enter_context(mock.patch.multiple(game_class, **methods(game_class)))
        yield


def _half_a_deck(pearls):
    deal, apply_deal = pearls.deal, pearls.apply_deal

    def halved(state):
        return replace(state, deck=tuple(copies // 2 for copies in state.deck))

    def apply_either(game, state, entry):
        try:
            return apply_deal(game, halved(state), entry)
        except IllegalEntry:  # the lesson's deal is of the whole deck
            return apply_deal(game, state, entry)

    return {
        "deal": lambda game, state, rng: deal(game, halved(state), rng),
        "apply_deal": apply_either,
    }


def _two_gifts(twelve_days):
    start = twelve_days.start
    return {"start": lambda *arguments: replace(start(*arguments), supply=2)}


async def skip_ahead(store, environment, table_id, people, rng, wander):
    """Stores all but the last few moves as one change, so that no screen is drawn for them.

    `store` is the running bot's own, which wakes its courier.
    """
    uptime = Uptime(store, environment.wall, environment.intervals.heartbeat, Calendar())
    await uptime.refresh()
    dealer = Dealer(environment.wall, uptime, environment.rng, 0, 0, [announce])
    async with store.writing() as tx:
        table = await dealer.load(tx, table_id)
        turns = list(_turns_of(people, table, dealer.moment(), rng, wander))
        if len(turns) > TURNS_LEFT:
            await dealer.save(tx, table, turns[-TURNS_LEFT])


def _turns_of(people, table, moment, rng, wander):
    """The table at each of their turns, until the game ends or waits for somebody else."""
    while table.phase is Phase.PLAYING:
        game, turn, person = table.rules, table.turn.id, table.mover.holder
        view = game.view(table.state, table.to_move, table.options)
        if play.computer_level(table):
            move = daily.computer_move(table) if table.daily else game.choose(view, Level.EASY, rng)
            table = play.make_computer_move(table, turn, move, moment)
        elif person in people:
            yield table
            wandering = rng.random() < wander
            move = rng.choice(view.legal) if wandering else game.choose(view, Level.EASY, rng)
            uncovered = play.uncover(table, person, turn)
            table = play.make_move(uncovered, person, turn, game.move_code(move), moment)
        else:
            return
