"""A network between one process and PostgreSQL, which a test can break."""

import asyncio
import contextlib
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url):
        self.silent = False  # bytes vanish, and neither end hears that the other has closed
        self._target = urlsplit(url)
        self._ends = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        login, at, _ = self._target.netloc.rpartition("@")
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._target._replace(netloc=f"{login}{at}127.0.0.1:{port}").geturl()
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        while self._ends:
            self._ends.pop().transport.abort()

    async def _join(self, near_reader, near):
        target = self._target
        with contextlib.suppress(asyncio.CancelledError):  # the test has ended
            far_reader, far = await asyncio.open_connection(target.hostname, target.port or 5432)
            self._ends += [near, far]
            await asyncio.gather(self._carry(near_reader, far), self._carry(far_reader, near))

    async def _carry(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if not self.silent:
                    writer.write(data)
        if not self.silent:
            writer.close()
