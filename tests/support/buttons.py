"""Reads the table and the turn out of a button's data."""

from bot.framework.table_references import read_reference
from table.model import LONGEST_LOG


def table_named_by(data):
    reference = read_reference((data or "").partition(":")[2].partition(":")[0])
    return reference and reference.id


def table_and_turn(data):
    """Of a move's button: the table's id, and the turn's number in the log."""
    return table_named_by(data), int(data.split(":")[2]) % LONGEST_LOG
