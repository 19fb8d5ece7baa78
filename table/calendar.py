"""Days and months, as they fall in the owner's time zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

EPOCH = date(1970, 1, 1)


def date_of(day: int) -> date:
    return EPOCH + timedelta(days=day)


@dataclass(frozen=True)
class Calendar:
    """A day is its date's number, counted from 1970, and a month is `12 * year + month - 1`.

    Times are on the wall clock. Bounds are the first moment, and the first moment of the next.
    """

    zone: tzinfo = UTC

    def local(self, wall: float) -> datetime:
        return datetime.fromtimestamp(wall, self.zone)

    def day_of(self, wall: float) -> int:
        return (self.local(wall).date() - EPOCH).days

    def day_bounds(self, day: int) -> tuple[float, float]:
        return self._start_of(date_of(day)), self._start_of(date_of(day + 1))

    def month_of(self, wall: float) -> int:
        local = self.local(wall)
        return 12 * local.year + local.month - 1

    def month_bounds(self, month: int) -> tuple[float, float]:
        start, end = (self._start_of(date(m // 12, m % 12 + 1, 1)) for m in (month, month + 1))
        return start, end

    def offset_name(self, wall: float) -> str:
        """The zone as any language writes it: `UTC`, `UTC+3`, `UTC−3:30`."""
        offset = round((self.local(wall).utcoffset() or timedelta()).total_seconds() / 60)
        hours, minutes = divmod(abs(offset), 60)
        sign = "+" if offset > 0 else "−"
        return f"UTC{sign}{hours}:{minutes:02}".removesuffix(":00") if offset else "UTC"

    def days_mostly_within(self, start: float, end: float) -> list[int]:
        """Those of which at least half lies between the two times."""
        days = []
        for day in range(self.day_of(start), self.day_of(end) + 1):
            first, last = self.day_bounds(day)
            if 2 * (min(end, last) - max(start, first)) >= last - first:
                days.append(day)
        return days

    def _start_of(self, day: date) -> float:
        return datetime.combine(day, time(), self.zone).timestamp()
