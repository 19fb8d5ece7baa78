import contextlib
from dataclasses import replace

from tests.support.evening import Evening
from tests.support.pages import Page, page_session, with_app


class AppEvening(Evening):
    """An evening with the Mini App switched on."""

    def __init__(self, database, validate=False, **more):
        super().__init__(database, validate=validate, **with_app(), **more)
        self._pages = contextlib.AsyncExitStack()

    async def __aenter__(self):
        self.http = await self._pages.enter_async_context(page_session(self.settings.listen))
        return await super().__aenter__()

    async def __aexit__(self, *failure):
        await self._pages.aclose()
        await super().__aexit__(*failure)

    async def page(self, person, table_id=None, name="phone"):
        """For the latest game, unless another is named. It is not open yet."""
        page = Page(self.http, self.telegram, person, table_id or (await self.table()).id, name)
        self._pages.push_async_callback(page.close)
        return page

    async def in_turn(self, people):
        """The people at the latest game, from the one to move on."""
        table = await self.table()
        seats = len(table.players)
        return sorted(people, key=lambda p: (table.seat_of(p.id) - table.to_move) % seats)

    async def pages(self, people):
        return [await self.page(person) for person in await self.in_turn(people)]

    async def switch_the_app_off(self):
        self.settings = replace(self.settings, app_url=None)
        await self.restart()
