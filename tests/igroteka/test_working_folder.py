"""The user's own files, in the folder where they start Igroteka, are not taken for its modules."""

import json
import subprocess
import sys

import pytest

STARTS = {
    "python -m": ["-m", "igroteka"],
    "the installed command": ["-P", "-c", "from igroteka.cli import main; exit(main())"],
}


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_neither_the_command_nor_its_workers_import_them(operator, start):
    for name in ("bot", "table", "games", "storage", "random", "signal", "socket", "numpy"):
        (operator.folder / f"{name}.py").write_text(f"raise SystemExit('my {name}.py was run')")
    arena = ["arena", "pearls", "easy", "easy", "--games", "2", "--jobs", "2", "--json"]
    done = subprocess.run([sys.executable, *start, *arena], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["games"] == 2
