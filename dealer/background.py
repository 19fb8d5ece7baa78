"""Stored work that waits behind moves and hints: reviews, and Hard's play of the day's deal."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from dealer.thinking import Priority, Thinkers
from dealer.waiting import Alarm, Clock, if_it_fails, retry_storage
from games.kit.game import AnyGame, hard_move
from games.kit.record import RecordError
from games.kit.review import Decision, Judgement, judge
from storage.daily import DailyDeal
from storage.reviews import StoredReview
from storage.store import Store
from table import daily, opening, play, reviewing
from table.model import Moment, Player

SAVED_EVERY = 5  # moves of a review; each time, its progress is shown
NOBODY = 0  # in place of the person whose seat Hard takes


class BackgroundWork:
    """One piece at a time. Each move is a job of its own, so a worker is never held for long."""

    def __init__(
        self, store: Store, games: Mapping[str, AnyGame], thinkers: Thinkers, wall: Clock
    ) -> None:
        self._store = store
        self._games = games
        self._thinkers = thinkers
        self._alarm = Alarm(wall)
        store.listeners.append(lambda wakeups: self._alarm.ring() if wakeups.background else None)

    async def run(self, sweep: float) -> None:
        while True:
            if not await retry_storage(self._do_next):
                await self._alarm.wait(sweep)

    async def _do_next(self) -> bool:
        store = self._store
        async with store.reading() as tx:
            deal = await tx.daily.next_pending()
            review = None if deal else await tx.reviews.next_pending()
        if deal:
            # If it fails, the next person to take the deal asks for it again.
            what = f"Hard's play of the deal of the day in {deal.game}"
            async with if_it_fails(store, what, lambda tx: tx.daily.save_hard_margin(deal, None)):
                await self._play_deal(deal)
        elif review:
            # Whoever asked for a review that is dropped is told so, and may ask again.
            what = f"table={review.table_id}: a review"
            async with if_it_fails(store, what, lambda tx: tx.reviews.drop(review)):
                await self._review(review)
        return bool(deal or review)

    async def _play_deal(self, deal: DailyDeal) -> None:
        game, moment = self._games[deal.game], Moment(0, Random(deal.seed))
        table = opening.daily_game(game, Player(NOBODY), deal.day, deal.seed, moment)
        while (seat := table.to_move) is not None:
            if seat == daily.SEAT:
                view = game.view(table.state, seat, table.options)
                job = partial(hard_move, game, view, Random(moment.rng.getrandbits(64)), 1.0)
                code = game.move_code(await self._thinkers.run(job, Priority.BACKGROUND))
                table = play.make_move(table, NOBODY, table.turn.id, code, moment)
            else:
                move = daily.computer_move(table)
                table = play.make_computer_move(table, table.turn.id, move, moment)
        async with self._store.writing() as tx:
            await tx.daily.save_hard_margin(deal, daily.margin(table))

    async def _review(self, review: StoredReview) -> None:
        async with self._store.reading() as tx:
            table = await tx.tables.get(review.table_id)
            record = await tx.tables.record(table) if table else None
        if table is None or record is None:  # it has been erased, or its game removed
            async with self._store.writing() as tx:
                await tx.reviews.drop(review)
            return
        try:
            turns = reviewing.own_decisions(table, record, review.seat)
        except RecordError:  # played under a rule that has since been mended; its screen says so
            turns = []
        review = replace(review, total=len(turns))
        # All are queued at once, so that every idle worker can take one.
        unjudged = turns[len(review.moves) :]
        jobs = left = [asyncio.create_task(self._judge(table.rules, turn)) for turn in unjudged]
        try:
            while not review.done:
                judged, left = [await job for job in left[:SAVED_EVERY]], left[SAVED_EVERY:]
                review = replace(review, moves=(*review.moves, *judged), done=not left)
                async with self._store.writing(durable=False) as tx:
                    if not await tx.reviews.save(review):
                        return
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)

    async def _judge(self, game: AnyGame, turn: Decision) -> Judgement[str]:
        move: Judgement[Any] = await self._thinkers.run(
            partial(judge, game, turn), Priority.BACKGROUND
        )
        return replace(move, played=game.move_code(move.played), other=game.move_code(move.other))
