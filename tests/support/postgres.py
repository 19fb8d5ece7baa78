"""A throw-away PostgreSQL server on a free port of this machine.

`python -m tests.support.postgres COMMAND…` runs a command with its URL in IGROTEKA_TEST_POSTGRES.
"""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.ports import free_port


class PostgresServer:
    """Not `durable`, it neither vacuums nor waits for the disk, which no short test can tell."""

    def __init__(self, durable=False):
        self._programs = _programs()
        self._password = secrets.token_hex(12)
        # PostgreSQL refuses to run as root.
        self._owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
        port = free_port()
        self._options = (
            f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
            f" -c fsync={'on' if durable else 'off'} -c autovacuum={'on' if durable else 'off'}"
        )
        self.url = f"postgresql://igroteka:{self._password}@127.0.0.1:{port}/postgres"

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="igroteka-postgres-"))
        try:
            if self._owner:
                os.chown(self._folder, self._owner.pw_uid, self._owner.pw_gid)
            (self._folder / "password").write_text(self._password)
            (self._folder / "password").chmod(0o644)
            # SCRAM would have the client hash the password 4,096 times for each connection.
            login = ("--username=igroteka", "--auth=password", "--pwfile=password")
            self._run("initdb", "-D", "data", "--encoding=UTF8", "--locale=C", "--no-sync", *login)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        try:
            if (self._folder / "data" / "postmaster.pid").exists():
                self.crash()
        finally:
            shutil.rmtree(self._folder)

    @property
    def log(self):
        return (self._folder / "log").read_text(encoding="utf-8", errors="replace")

    def start(self):
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", self._options, "--wait", "start")

    def crash(self):
        """With no checkpoint, so the next start has to replay its journal."""
        self._run("pg_ctl", "-D", "data", "--mode=immediate", "--wait", "stop")

    def _run(self, program, *arguments):
        owner = self._owner
        user = {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []} if owner else {}
        command = (self._programs / program, *arguments)
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **user)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        sys.exit("PostgreSQL's server is not installed: initdb must be on the PATH")
    return Path(initdb).parent


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with PostgresServer() as server:
        environment = {**os.environ, "IGROTEKA_TEST_POSTGRES": server.url}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
