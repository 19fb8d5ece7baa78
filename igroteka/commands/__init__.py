"""One module for each command: its docstring is its help, and it has `configure` and `run`."""


class CommandError(Exception):
    """The command cannot do its job. The text says why, and the exit status is 2."""
