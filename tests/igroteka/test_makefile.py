import shutil
import subprocess

import pytest

from tests.support.processes import ROOT

# It says what it was asked to do, and as a virtual environment it copies itself.
PYTHON = """#!/bin/sh
[ "$1" = -c ] || echo "$@"
[ "$2" != venv ] || { mkdir -p .venv/bin; cp "$0" .venv/bin/python; }
"""


@pytest.mark.skipif(not shutil.which("make"), reason="no make on PATH")
def test_setting_up_stays_out_of_the_commands_output(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o755)

    command = ("make", "--no-print-directory", "run", "ARGS=export", "PYTHON=./python")
    first, second = (
        subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
        for _ in range(2)
    )
    assert first.stdout == second.stdout == "-m igroteka export\n"
    assert "pip install" in first.stderr and "pip install" not in second.stderr
