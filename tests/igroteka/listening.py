"""An evening whose bot serves its own port, on loopback."""

import contextlib
import json

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from igroteka.service.server import SECRET_HEADER
from storage.database import StorageUnavailable
from tests.support.evening import Evening
from tests.support.ports import free_port


class ListeningEvening(Evening):
    def __init__(self, database, *, webhook, **settings):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        webhook_url = f"{self.url}/telegram" if webhook else None
        super().__init__(database, listen=("127.0.0.1", port), webhook_url=webhook_url, **settings)

    async def __aexit__(self, *failure):
        try:
            await super().__aexit__(*failure)
        finally:
            self.telegram.webhook.stop()

    async def request(self, method, path, **more):
        async with (
            aiohttp.ClientSession() as session,
            session.request(method, self.url + path, **more) as response,
        ):
            return response.status, await response.text()

    async def post(self, body, secret=None):
        """As Telegram would, unless the secret is another."""
        headers = {SECRET_HEADER: self.telegram.webhook.secret if secret is None else secret}
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return (await self.request("POST", "/telegram", data=data, headers=headers))[0]

    async def health(self):
        return await self.request("GET", "/healthz")

    async def metrics(self):
        """Each sample's value, by its name and its labels' values."""
        families = text_string_to_metric_families((await self.request("GET", "/metrics"))[1])
        samples = (sample for family in families for sample in family.samples)
        return {" ".join((s.name, *s.labels.values())): s.value for s in samples}

    @contextlib.contextmanager
    def full_disk(self):
        def refuse():
            raise StorageUnavailable("database or disk is full")

        self.database.fault = refuse
        try:
            yield
        finally:
            self.database.fault = lambda: None
