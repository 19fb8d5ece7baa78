"""The deal of the day, a review, and another try at a past game."""

from dealer.dealer import Dealer
from games.kit.game import AnyGame, Seat
from storage.store import Transaction
from table import daily, opening, reviewing
from table.model import Ending, PersonId, Player, Table
from table.refusals import TableRefusal, Why

REVIEWS_A_DAY = 30
REVIEWS_AT_ONCE = 3


async def open_daily(dealer: Dealer, tx: Transaction, game: AnyGame, player: Player) -> Table:
    """An unfinished deal of an earlier day stays open beside it."""
    person, today = player.person, dealer.today()
    assert person is not None
    tried = await tx.daily.try_of(person, today, game.id)
    if tried or await tx.forgotten.took(dealer.marks.of(person), (today, game.id)):
        raise TableRefusal(Why.DAILY_USED)
    seed = await tx.daily.seed(today, game.id, if_new=f"{dealer.rng.getrandbits(128):032x}")
    table = opening.daily_game(game, player, today, seed, dealer.moment())
    table = await dealer.open(tx, table, person)
    await tx.daily.add_try(person, today, game.id, table.id)
    return table


async def ask_for_review(
    dealer: Dealer, tx: Transaction, table: Table, person: PersonId, seat: Seat
) -> None:
    """Queues it, unless it is queued or done."""
    reviewing.check_own(table, person, seat, dealer.today())
    if await tx.reviews.get(table.id, seat):
        return
    today, waiting = await tx.reviews.asked_since(person, dealer.wall() - daily.DAY)
    if today >= REVIEWS_A_DAY:
        raise TableRefusal(Why.REVIEWS_USED_UP, most=REVIEWS_A_DAY)
    if waiting >= REVIEWS_AT_ONCE:
        raise TableRefusal(Why.REVIEWS_WAITING)
    await tx.reviews.add(table.id, seat, person, dealer.wall())


async def try_again(
    dealer: Dealer, tx: Transaction, played: Table, player: Player, at: int
) -> Table:
    """From before entry `at` of the log. It takes the place of an unfinished try."""
    person = player.person
    assert person is not None
    reviewing.check_open(played, dealer.today())
    log = (await tx.tables.record(played)).log
    if at >= len(log) or "seat" not in log[at]:
        raise TableRefusal(Why.ILLEGAL)
    seat = log[at]["seat"]
    reviewing.check_own(played, person, seat, dealer.today())
    for table in await tx.tables.lock_live_of(person):
        if table.practice:
            await dealer.save(tx, table, table.stopped(Ending.STALLED))
    table = opening.another_try(played, log[:at], seat, player, dealer.moment())
    return await dealer.open(tx, table, person)
