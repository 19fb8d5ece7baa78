"""Why a page's request is turned down."""

from http import HTTPStatus

from table.refusals import TableRefusal, Why

TURN_IS_OVER = (Why.STALE, Why.OVER)
# The chat speaks of its buttons here, or shows one.
OWN_WORDS = {
    Why.STALE: "app-turn-is-over",
    Why.OVER: "app-over",
    Why.UNREACHABLE: "app-unreachable",
}


class PageRefusal(Exception):
    """`key` names the message for the player; `cause` is for whoever wrote the request."""

    def __init__(self, status: HTTPStatus, key: str, cause: str = "", **facts: int) -> None:
        super().__init__(key)
        self.status = status
        self.key = key
        self.cause = cause
        self.facts = facts

    @classmethod
    def of(cls, refusal: TableRefusal) -> "PageRefusal":
        over = refusal.why in TURN_IS_OVER
        status = HTTPStatus.CONFLICT if over else HTTPStatus.UNPROCESSABLE_ENTITY
        key = OWN_WORDS.get(refusal.why, f"refused-{refusal.why}")
        return cls(status, key, "", **refusal.facts)


def no_seat() -> PageRefusal:
    """The same whether or not there is such a table."""
    return PageRefusal(HTTPStatus.NOT_FOUND, "app-no-seat")


def bad_request(cause: str) -> PageRefusal:
    return PageRefusal(HTTPStatus.BAD_REQUEST, "app-bad-request", cause)
