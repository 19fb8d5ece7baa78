"""Evenings at a bot that has an owner."""

from bot.framework.diagnostics import Finding
from dealer.owners import new_link_secret
from tests.support.scenes import Scene


async def address_answers(url, token):
    """In place of the real check, which would need a network."""
    return Finding("mini app", f"{url} leads to the bot")


async def owner_link(evening):
    async with evening.store().writing() as tx:
        secret = await new_link_secret(tx, evening.now())
    return f"https://t.me/{evening.telegram.username}?start=own_{secret}"


async def new_owner(evening, language="en", name="Olga"):
    owner = evening.telegram.add_user(name, language)
    owner.open_link(await owner_link(evening))
    await evening.settle()
    return owner


class OwnedScene(Scene):
    async def __aenter__(self):
        await super().__aenter__()
        self.owner = await new_owner(self)
        return self

    async def owner_command(self, text):
        await self.say(self.owner, self.owner.dm, f"/owner {text}".strip())
        return self.owner.dm.last

    async def stranger(self, name="Zed", text="/start"):
        person = self.telegram.add_user(name, "en")
        await self.say(person, person.dm, text)
        return person

    async def tables(self):
        return (await self.rows("SELECT COUNT(*) FROM tables"))[0][0]
