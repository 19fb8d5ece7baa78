"""Days and months in the owner's time zone."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from table.calendar import Calendar, date_of

HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).timestamp()


def test_in_utc_a_day_has_the_number_that_earlier_releases_stored():
    assert Calendar().day_of(20_000 * 24 * HOUR) == 20_000
    assert Calendar().day_of(20_000 * 24 * HOUR - 1) == 19_999


def test_the_day_and_the_month_turn_at_the_owners_midnight():
    moscow, midnight = Calendar(ZoneInfo("Europe/Moscow")), at("2026-12-31T21:00Z")
    day, month = moscow.day_of(midnight), moscow.month_of(midnight)
    assert date_of(day) == date(2027, 1, 1)
    assert (moscow.day_of(midnight - 1), moscow.month_of(midnight - 1)) == (day - 1, month - 1)
    assert moscow.day_bounds(day) == (midnight, midnight + 24 * HOUR)
    assert moscow.month_bounds(month - 1) == (at("2026-11-30T21:00Z"), midnight)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Havana", "America/Santiago"])
def test_the_days_of_a_year_meet_even_where_the_clocks_change_at_midnight(zone):
    calendar, lengths = Calendar(ZoneInfo(zone)), set()
    for day in range(20_000, 20_366):
        start, end = calendar.day_bounds(day)
        assert calendar.day_of(start) == calendar.day_of(end - 1) == day
        lengths.add((end - start) / HOUR)
    assert lengths == {23, 24, 25}


@pytest.mark.parametrize(
    ("zone", "name"),
    [("UTC", "UTC"), ("Asia/Vladivostok", "UTC+10"), ("America/St_Johns", "UTC−3:30")],
)
def test_a_zone_is_named_by_its_offset(zone, name):
    assert Calendar(ZoneInfo(zone)).offset_name(at("2027-01-01T00:00Z")) == name


def test_an_outage_takes_the_days_that_it_covers_half_of():
    days = Calendar().days_mostly_within(at("2027-01-01T13:00Z"), at("2027-01-03T12:00Z"))
    assert [date_of(day).day for day in days] == [2, 3]
