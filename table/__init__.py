"""The life of a table: lobby, seats, turn clock, stand-ins, result. Pure.

Every change is a function from a `Table` to the next one, or raises `TableRefusal`. Times are on
the table clock, which stands still while the bot is down.
"""
