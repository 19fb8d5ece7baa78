"""About how long a game takes. A game need not say."""

from typing import Protocol, runtime_checkable

from games.protocol import Options


@runtime_checkable
class KnowsItsLength(Protocol):
    def usual_turns(self, players: int, options: Options) -> int:
        """How many moves its players choose in all, when Normal computers play."""
