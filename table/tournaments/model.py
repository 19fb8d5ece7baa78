"""A tournament and those who have entered it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from games.kit.game import AnyGame, Seat
from table.model import PersonId, Player, Presence
from table.options import CLOCK

Entrant = int  # an index into `Tournament.entrants`, which only grows once play has begun

MOST_ENTRANTS = 48
ROUNDS = range(1, 10)
USUAL_ROUNDS = 3
CLOCKS = (60, 120, 300, 30)  # seconds a turn, the usual one first


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    ROUND = "round"
    BREAK = "break"
    FINISHED = "finished"
    CLOSED = "closed"  # before any game had a result


@dataclass(frozen=True)
class Match:
    """One table of one round."""

    seats: tuple[Entrant | None, ...]  # `None` for a computer that only makes up the number
    first: Seat
    table_id: int = 0  # once it is dealt
    over: bool = False
    places: tuple[int, ...] = ()  # by seat; none unless the game was played to its end

    @property
    def entrants(self) -> list[Entrant]:
        return [entrant for entrant in self.seats if entrant is not None]


Round = tuple[Match, ...]


@dataclass(frozen=True)
class Tournament:
    id: int
    chat_id: int
    thread_id: int
    game: AnyGame
    options: Mapping[str, bool | int]  # of its tables
    rounds: int
    opened_at: float
    touched_at: float
    stamp: str = ""  # tells apart two that got the same id, before and after a restore
    stage: Stage = Stage.SIGN_UP
    organiser: PersonId | None = None  # always one of the entrants
    options_open: bool = False  # the sign-up shows them
    entrants: tuple[Player, ...] = ()
    dealt: tuple[Round, ...] = ()
    coming: Round = ()  # the next round's seating, during a break
    break_ends_at: float = 0.0
    paused: bool = False  # the tables' clocks stand still, and a break does not end by itself

    @property
    def live(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.CLOSED)

    @property
    def turn_seconds(self) -> int:
        return self.options[CLOCK.name]

    @property
    def people(self) -> frozenset[PersonId]:
        return frozenset(p.person for p in self.entrants if p.person is not None)

    @property
    def listed(self) -> list[Entrant]:
        return [at for at, p in enumerate(self.entrants) if p.presence is not Presence.REMOVED]

    @property
    def ready(self) -> list[Entrant]:
        """Those whom the next round will seat. Nobody is dealt a hand that they cannot see."""
        return [
            at for at, p in enumerate(self.entrants) if p.presence is Presence.HERE and p.reachable
        ]

    @property
    def people_ready(self) -> list[PersonId]:
        return [person for at in self.ready if (person := self.entrants[at].person) is not None]

    @property
    def in_play(self) -> list[Match]:
        return [match for match in self.dealt[-1] if not match.over] if self.dealt else []

    @property
    def in_its_last_round(self) -> bool:
        return len(self.dealt) == self.rounds

    def entrant_of(self, person: PersonId | None) -> Entrant | None:
        found = (at for at, p in enumerate(self.entrants) if p.person == person)
        return None if person is None else next(found, None)

    def listed_as(self, person: PersonId, guest: int) -> Entrant | None:
        """That person, or the guest of that number. Unlike an `Entrant`, these never shift."""
        players = ((at, self.entrants[at]) for at in self.listed)
        return next((at for at, p in players if p.person == person or p.guest == guest != 0), None)

    def household(self, person: PersonId | None) -> list[Entrant]:
        """The person and their guests, but for any who were removed."""
        return [at for at in self.listed if self.entrants[at].holder == person and person]

    def table_of(self, person: PersonId | None) -> int | None:
        """The id of the table at which they are playing now."""
        entrant = self.entrant_of(person)
        return next((m.table_id for m in self.in_play if entrant in m.entrants), None)

    def with_entrants(self, which: list[Entrant], **changes: Any) -> "Tournament":
        entrants = (
            replace(p, **changes) if at in which else p for at, p in enumerate(self.entrants)
        )
        return replace(self, entrants=tuple(entrants))
