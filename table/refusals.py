"""Why a table says no."""

from enum import StrEnum


class Why(StrEnum):
    OVER = "over"
    BEGUN = "begun"
    UNDER_WAY = "under-way"  # the same, said to one of its players
    NOT_BEGUN = "not-begun"
    NO_GAME_CHOSEN = "no-game-chosen"
    FULL = "full"
    NO_ROOM_FOR_GUESTS = "no-room-for-guests"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    ALREADY_SEATED = "already-seated"
    NOT_SEATED = "not-seated"
    LEFT = "left"
    BARRED = "barred"
    OUTSIDE = "outside"
    NO_COMPUTER = "no-computer"
    NO_SUCH_OPTION = "no-such-option"
    NO_SUCH_PLAYER = "no-such-player"
    HOST_BEGINS = "host-begins"
    UNREACHABLE = "unreachable"
    NOT_IN_CHARGE = "not-in-charge"
    STALE = "stale"
    NOT_YOUR_TURN = "not-your-turn"
    ILLEGAL = "illegal"
    NO_HINTS = "no-hints"
    NO_CLOCK = "no-clock"
    NOT_OVER = "not-over"
    REVIEWS_USED_UP = "reviews-used-up"
    REVIEWS_WAITING = "reviews-waiting"
    DAILY_USED = "daily-used"
    DAILY_UNAIDED = "daily-unaided"
    DAILY_LOCKED = "daily-locked"
    UNDO_WITH_PEOPLE = "undo-with-people"
    NOTHING_TO_UNDO = "nothing-to-undo"
    COVERED = "covered"
    INVITATION_GONE = "invitation-gone"
    SEATED_ELSEWHERE = "seated-elsewhere"
    NO_ROOM_FOR_A_TABLE = "no-room-for-a-table"
    OUT_OF_DATE = "out-of-date"
    NOT_AGREED = "not-agreed"
    TABLE_IN_USE = "table-in-use"
    TOO_MANY_TABLES = "too-many-tables"
    BANNED = "banned"
    BOT_CLOSED = "bot-closed"
    GROUP_NOT_SERVED = "group-not-served"
    OWNER_NOT_BANNED = "owner-not-banned"
    REMATCH_GONE = "rematch-gone"
    REMATCH_NOT_YOURS = "rematch-not-yours"
    TOURNAMENT_IS_ON = "tournament-is-on"
    TOURNAMENT_OVER = "tournament-over"
    TOURNAMENT_BEGUN = "tournament-begun"
    TOURNAMENT_FULL = "tournament-full"
    TOURNAMENT_TABLE = "tournament-table"
    HOUSEHOLD_TOO_LARGE = "household-too-large"
    NO_SUCH_ROUNDS = "no-such-rounds"
    NO_GUEST = "no-guest"
    NOT_ENTERED = "not-entered"
    NOT_THE_ORGANISER = "not-the-organiser"
    ORGANISER_BEGINS = "organiser-begins"
    ROUND_UNDER_WAY = "round-under-way"
    LAST_ROUND = "last-round"
    OUT_OF_THE_TOURNAMENT = "out-of-the-tournament"


class TableRefusal(Exception):
    def __init__(self, why: Why, **facts: int) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts


class NotAgreed(TableRefusal):
    """The step would cost something, so the person must be asked first."""

    def __init__(self) -> None:
        super().__init__(Why.NOT_AGREED)
