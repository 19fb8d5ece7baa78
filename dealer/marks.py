"""Keyed hashes ("marks") that recognise a forgotten person or a watcher without storing an id."""

import hmac
from dataclasses import dataclass, field

from table.model import PersonId

FEWEST_DAYS = 30


@dataclass(frozen=True)
class Marks:
    # The key must not be in the database: Telegram's ids are few enough to try them all.
    key: str = field(default="", repr=False)
    backup_days: int = 0

    @property
    def days_kept(self) -> int:
        """Longer than any automatic backup that holds the person."""
        return max(FEWEST_DAYS, self.backup_days + 2)

    def of(self, person: PersonId) -> str:
        return self._keyed(f"forgotten {person}")

    def of_watcher(self, person: PersonId) -> str:
        return self._keyed(f"watcher {person}")

    def _keyed(self, text: str) -> str:
        return hmac.new(self.key.encode(), text.encode(), "sha256").hexdigest()
