import sys
from os.path import dirname

if __name__ == "__main__":
    # `python -m` looks in the working folder first, where a user's own bot.py would hide ours.
    if not sys.flags.safe_path and sys.path[0] != dirname(dirname(__file__)):  # noqa: PTH120
        del sys.path[0]

    from igroteka.cli import main

    sys.exit(main())
