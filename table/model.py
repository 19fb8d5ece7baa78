"""A table and those who sit at it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Any

from games.kit.entries import replaced
from games.kit.game import AnyGame, Json, Level, Seat
from table.options import CLOCK, FRIENDLY, HINTS

PersonId = int

NO_CHAT = 0  # an invited table's: it lives in the private chats of all its people
LONGEST_LOG = 10_000  # far more entries than any game has


class Kind(StrEnum):
    GROUP = "group"
    SOLO = "solo"
    LESSON = "lesson"
    INVITED = "invited"  # no group: friends who came by a link, or one person and their guests


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"  # a game that stopped before its end
    CLOSED = "closed"  # a lobby that never began, or a lesson: nothing worth keeping


class Ending(StrEnum):
    """Why a table stopped before the end of its game."""

    ENDED = "ended"  # somebody chose to end it
    STALLED = "stalled"  # somebody ended it after it had stood still
    DESERTED = "deserted"
    IDLE = "idle"
    CUT_OFF = "cut-off"
    TAUGHT = "taught"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # missed two turns in a row
    LEFT = "left"
    OUTSIDE = "outside"  # left the group too, and cannot return until seen there again
    REMOVED = "removed"


@dataclass(frozen=True)
class Moment:
    """All that a table takes from the outside world."""

    now: float
    rng: Random


@dataclass(frozen=True)
class Player:
    """Whoever has a seat: a person, a guest, a computer, or someone who has been forgotten."""

    person: PersonId | None = None
    name: str = ""
    guest: int = 0  # which of the table's guests this is, from 1. A guest has no `person`
    guest_of: PersonId | None = None  # on whose device they play
    awaits_name: bool = False  # a guest seated by a button, which cannot carry a name
    level: Level | None = None
    character: int = 0  # which of its level's names a computer goes by
    presence: Presence = Presence.HERE
    reachable: bool = True  # the bot may write to them
    misses: int = 0  # turns in a row lost to the clock
    own_moves: int = 0
    seconds: float = 0.0  # spent on `own_moves`
    stand_in_moves: int = 0
    stand_in_turns: tuple[int, ...] = ()  # their numbers; not kept in games of older releases
    hints: int = 0
    undos: int = 0
    conceded: bool = False  # ended the game, let it expire, or had left before losing the seat
    other_name: str = ""  # for when somebody else has the same name
    explained: tuple[str, ...] | None = None  # situations met so far, in a first game only

    @property
    def walked_out(self) -> bool:
        """Being removed is not walking out, or a host could hand a rival a loss."""
        return self.presence in (Presence.LEFT, Presence.OUTSIDE)

    @property
    def stays(self) -> bool:
        """A person who has not given up the seat."""
        return self.person is not None and self.held

    @property
    def held(self) -> bool:
        """The same, for a person or a guest."""
        return self.holder is not None and self.presence in (Presence.HERE, Presence.AWAY)

    @property
    def holder(self) -> PersonId | None:
        """Whose private chat this seat's hand goes to."""
        return self.guest_of if self.person is None else self.person


@dataclass(frozen=True)
class Invitee:
    """Someone for whom a seat is waiting, and who may take it from their private chat."""

    person: PersonId
    name: str
    asked: bool = False  # played the game before, and is asked to the rematch
    latecomer: bool = False  # or is asked because they said "Count me in next"
    guests: tuple[str, ...] = ()  # the names of those who sit down with them
    # Their numbers in the last game, which label unnamed guests.
    guest_numbers: tuple[int, ...] = ()
    # The last game's youngest: 0 for this person, or else which of their guests.
    youngest: int | None = None


@dataclass(frozen=True)
class SeriesWins:
    """One player's wins over a series of rematches, whether or not they are seated now."""

    person: PersonId | None  # for a guest, their person
    member: str  # tells apart those who have no id of their own
    name: str
    wins: int

    @classmethod
    def of(cls, player: Player, wins: int, namesakes: int = 0) -> "SeriesWins":
        """`namesakes` counts the same person's guests of the same name who came earlier."""
        member = f"guest{namesakes or ''}:{player.name or player.guest}" if player.guest else ""
        if player.level:
            member = f"{player.level}:{player.character}"
        return cls(player.holder, member, player.name, wins)

    @property
    def owner(self) -> tuple[PersonId | None, str]:
        return self.person, self.member


@dataclass(frozen=True)
class HintComparison:
    """A hinted move against the tempting one, by their chances of winning."""

    tempting: str  # a move code
    chance: float
    tempting_chance: float
    clear: bool  # else they are about equal


@dataclass(frozen=True)
class Turn:
    """What lasts for one turn."""

    number: int = 0  # the length of the log
    began_at: float = 0.0
    clock_from: float = 0.0
    reminded: bool = False
    timed_out: bool = False
    uncovered: bool = False  # on a device with several seats, the mover's hand is shown
    choice: str = ""
    hint: str | None = None  # a move code
    lifted: str | None = None  # the code of a move that waits to be confirmed
    hint_by_hard: bool = True
    comparison: HintComparison | None = None
    stamp: int = 0  # tells it from an earlier turn of this number, before an Undo or a restore

    @property
    def id(self) -> int:
        """What a move's button carries. It only grows, so an old button never matches again."""
        return self.stamp * LONGEST_LOG + self.number


@dataclass(frozen=True)
class Deal:
    """What lasts for one deal of the cards."""

    number: int = 0  # from 1
    moves_to_undo: int = 0  # those that people have made in it


@dataclass(frozen=True)
class Times:
    """When things last happened at a table, on the table clock."""

    opened_at: float
    touched_at: float  # a person moved, or did anything in the lobby
    warned_at: float = 0.0  # the players were told that the game is about to expire
    host_seen_at: float = 0.0  # the host did anything in the lobby


@dataclass(frozen=True)
class Admission:
    """Who may take a seat, and who may not."""

    invitation: str = ""  # the secret of an invited lobby's link
    invitees: tuple[Invitee, ...] = ()
    barred: tuple[PersonId, ...] = ()  # removed from this lobby


@dataclass(frozen=True)
class Youngest:
    """Who goes first, in a game with that custom: a person, a guest, or nobody yet."""

    person: PersonId | None = None
    guest: int = 0


@dataclass(frozen=True)
class Pause:
    since: float
    seats: tuple[Seat, ...]  # those who asked for it; it lasts until each of them has moved


@dataclass(frozen=True)
class DealOfTheDay:
    day: int
    seed: str  # fixes the cards, so it is as secret as they are


@dataclass(frozen=True)
class Retry:
    """The past game that a table plays on from."""

    table_id: int
    from_entry: int  # how many entries of that game's log it began with


@dataclass(frozen=True)
class TournamentRound:
    id: int  # of the tournament
    round: int  # from 1


@dataclass(frozen=True)
class Series:
    """A game and its rematches."""

    wins: tuple[SeriesWins, ...] = ()
    games: int = 0  # that had a result, this one included
    rematch_id: int | None = None  # the table after this one


@dataclass(frozen=True)
class Stop:
    """How a table stopped before the end of its game. Empty if it has not."""

    ending: Ending | None = None
    by: PersonId | None = None
    by_name: str = ""  # for an admin, who may have no seat


@dataclass(frozen=True)
class Table:
    id: int
    kind: Kind
    chat_id: int
    thread_id: int  # 0 outside a forum's topics
    times: Times
    # A restored backup gives out ids again, and this tells such tables apart. Empty in release 1.0.
    stamp: str = ""
    number: int = 0  # among the tables of its chat or topic; 0 while it has been the only one
    cut_off: bool = False  # the bot cannot write in the group
    phase: Phase = Phase.LOBBY
    stop: Stop = Stop()

    players: tuple[Player, ...] = ()
    host: PersonId | None = None
    youngest: Youngest = Youngest()
    admission: Admission = Admission()
    series: Series = Series()

    game: AnyGame | None = None
    options: Mapping[str, bool | int] = field(default_factory=dict)  # the game's and the table's
    options_open: bool = False  # the lobby's message shows them
    script: tuple[Json, ...] = ()  # a lesson's whole log
    daily: DealOfTheDay | None = None
    retry: Retry | None = None
    tournament: TournamentRound | None = None  # if so, `number` is its number in the round

    first: Seat = 0
    state: Any = None
    deal: Deal = Deal()
    turn: Turn = Turn()
    pause: Pause | None = None
    unlogged: tuple[Json, ...] = ()  # entries made since the table was loaded

    @property
    def turn_seconds(self) -> int:
        """0 for no clock, and until a game is chosen."""
        return self.options.get(CLOCK.name, 0)

    @property
    def allows_hints(self) -> bool:
        return bool(self.options.get(HINTS.name))

    @property
    def paused(self) -> bool:
        return self.pause is not None

    @property
    def over(self) -> bool:
        """A game was played here, to its end or not."""
        return self.phase in (Phase.FINISHED, Phase.ABANDONED)

    @property
    def rules(self) -> AnyGame:
        assert self.game is not None, "no game has been chosen"
        return self.game

    @property
    def live(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def practice(self) -> bool:
        """Another try at a past game, which counts for nothing."""
        return self.retry is not None

    @property
    def counts(self) -> bool:
        """It is a real game: not a lesson, and not another try."""
        return self.kind is not Kind.LESSON and not self.practice

    @property
    def shared(self) -> bool:
        """It has a lobby, and so may have several people."""
        return self.kind in (Kind.GROUP, Kind.INVITED)

    @property
    def at_home(self) -> bool:
        """Of a lobby: it has no group and no link, so its players share one phone."""
        return self.kind is Kind.INVITED and not self.admission.invitation

    @property
    def has_guests(self) -> bool:
        return any(player.guest for player in self.players)

    @property
    def youngest_seat(self) -> Seat | None:
        seat = self.seat_of(self.youngest.person)
        return self.seat_of_guest(self.youngest.guest) if seat is None else seat

    @property
    def friendly(self) -> bool:
        return bool(self.options.get(FRIENDLY.name)) or self.has_guests

    @property
    def rated(self) -> bool:
        """Whether it is played for points on its group's ladder."""
        people = sum(player.level is None for player in self.players)
        return self.kind is Kind.GROUP and people > 1 and not self.friendly

    @property
    def warned(self) -> bool:
        return self.times.warned_at > self.times.touched_at

    @property
    def to_move(self) -> Seat | None:
        return self.rules.to_move(self.state) if self.phase is Phase.PLAYING else None

    @property
    def mover(self) -> Player | None:
        seat = self.to_move
        return None if seat is None else self.players[seat]

    @property
    def person_to_move(self) -> PersonId | None:
        """On whose device the next move is made, unless its player is away."""
        mover = self.mover
        return mover.holder if mover and mover.presence is Presence.HERE else None

    @property
    def resting(self) -> bool:
        """Whether play waits because every person is away. A tournament's table never does."""
        anybody = any(p.held and p.presence is Presence.HERE for p in self.players)
        return not (anybody or self.tournament)

    @property
    def people(self) -> frozenset[PersonId]:
        """Everyone whom the table names."""
        others = (*self.admission.barred, self.stop.by, *(w.person for w in self.series.wins))
        return self.expected | {person for person in others if person is not None}

    @property
    def expected(self) -> frozenset[PersonId]:
        """Those who have a seat, or for whom one is waiting."""
        seated = (player.person for player in self.players if player.person is not None)
        return frozenset((*seated, *(invitee.person for invitee in self.admission.invitees)))

    def is_at(self, turn: int) -> bool:
        """Whether that is the id of this turn. The buttons of release 1.0 carry its number."""
        return turn == self.turn.id or (not self.stamp and turn == self.turn.number)

    def seat_of(self, person: PersonId | None) -> Seat | None:
        if person is None:
            return None
        return next((seat for seat, p in enumerate(self.players) if p.person == person), None)

    def seat_of_guest(self, guest: int) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.guest == guest != 0), None)

    def seats_held_by(self, person: PersonId | None) -> list[Seat]:
        """The person's own seat and their guests', but for any that was taken away."""
        return [
            seat
            for seat, p in enumerate(self.players)
            if p.holder == person and person is not None and p.presence is not Presence.REMOVED
        ]

    def is_only_for(self, person: PersonId | None) -> bool:
        """All the other players are their guests, or computers."""
        return all(player.level or player.holder == person for player in self.players)

    def passes_the_phone(self, person: PersonId | None) -> bool:
        """Several seats share this device, so each hand is covered until it is asked for."""
        return self.phase is Phase.PLAYING and len(self.seats_held_by(person)) > 1

    def invitee(self, person: PersonId) -> Invitee | None:
        return next((i for i in self.admission.invitees if i.person == person), None)

    def with_player(self, seat: Seat, **changes: Any) -> "Table":
        player = replace(self.players[seat], **changes)
        return replace(self, players=replaced(self.players, seat, player))

    def with_turn(self, **changes: Any) -> "Table":
        return replace(self, turn=replace(self.turn, **changes))

    def with_times(self, **changes: float) -> "Table":
        return replace(self, times=replace(self.times, **changes))

    def touched(self, now: float) -> "Table":
        return self.with_times(touched_at=now)

    def with_admission(self, **changes: Any) -> "Table":
        return replace(self, admission=replace(self.admission, **changes))

    def with_series(self, **changes: Any) -> "Table":
        return replace(self, series=replace(self.series, **changes))

    def stopped(self, ending: Ending, by: PersonId | None = None, by_name: str = "") -> "Table":
        played = self.phase is Phase.PLAYING and self.kind is not Kind.LESSON
        phase = Phase.ABANDONED if played else Phase.CLOSED
        return replace(self, phase=phase, stop=Stop(ending, by, by_name), admission=Admission())
