from bot.framework.message_kinds import MessageKind, Urgency
from storage.messages import MessageClass, MessageRequest
from storage.store import Transaction
from table.model import PersonId, Table
from table.tournaments.model import Stage, Tournament

AFTER_THE_RESULT = Urgency.GROUP + 1


class Board(MessageKind, kind="tournament-board", message_class=MessageClass.TABLE):
    """The group's one message: the sign-up, then the rounds, and last the podium."""

    tournament: int


class OwnPlace(MessageKind, kind="tournament-place", message_class=MessageClass.TABLE):
    """In private: where its reader stands, and what comes next for them."""

    tournament: int


def board_key(tournament_id: int) -> str:
    return f"tournament:{tournament_id}"


def request_board(
    tournament_id: int, where: Table | Tournament, now: float, anew: bool = False
) -> MessageRequest:
    return Board(tournament_id).request(
        where.chat_id,
        board_key(tournament_id),
        now + Urgency.GROUP,
        thread_id=where.thread_id,
        lasting=True,
        anew=anew,
    )


def request_own_place(tournament: Tournament, person: PersonId, due_at: float) -> MessageRequest:
    key = board_key(tournament.id)
    return OwnPlace(tournament.id).request(person, key, due_at, lasting=True, anew=True)


async def announce_tournament(
    tx: Transaction, before: Tournament, tournament: Tournament, now: float
) -> None:
    moved_on = before.stage is not tournament.stage
    begun = moved_on and before.stage is Stage.SIGN_UP and tournament.live
    podium = tournament.stage is Stage.FINISHED
    await tx.messages.request(request_board(tournament.id, tournament, now, begun or podium))
    if moved_on and (podium or tournament.stage is Stage.BREAK):
        people, due_at = _whom_to_tell(tournament), now + AFTER_THE_RESULT
        await tx.messages.request(*(request_own_place(tournament, p, due_at) for p in people))


def _whom_to_tell(tournament: Tournament) -> list[PersonId]:
    """Those who sit rounds out get their place only at the end."""
    played = {entrant for match in tournament.dealt[-1] for entrant in match.entrants}
    told = played | set(tournament.ready) if tournament.live else set(tournament.listed)
    players = (tournament.entrants[entrant] for entrant in tournament.listed if entrant in told)
    return [player.person for player in players if player.person and player.reachable]
