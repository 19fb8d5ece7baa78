"""Checks that the Mini App's public address leads to the bot, as a phone would find it."""

import asyncio
import time
from urllib.parse import urlsplit

import aiohttp
from telegram import User

from bot.framework.diagnostics import Finding
from bot.miniapp.launch_data import LaunchData

PATIENCE = 10.0
STREAM_PATIENCE = 5.0
PASS_IT_ON = "Check that the bot runs, and that the proxy passes /app/ on to IGROTEKA_LISTEN"


async def check_address(url: str, token: str = "") -> Finding:
    """The stream is tried only with the bot's token, which signs the request."""
    timeout = aiohttp.ClientTimeout(PATIENCE)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, trust_env=True) as session,
            session.get(url) as page,
            session.get(f"{url}api/tables") as api,
        ):
            if fault := _fault(url, page, api):
                return fault
            bot_id = token.partition(":")[0]
            if bot_id.isdecimal():
                signed = LaunchData(token).signed_for(int(bot_id), time.time())
                fault = await _stream_fault(session, url, signed)
            return fault or Finding("mini app", f"{url} leads to the bot")
    except aiohttp.ClientSSLError:
        remedy = "Give it a valid certificate from a public authority, as Caddy does by itself"
        return Finding("mini app", f"{urlsplit(url).hostname} has no valid certificate", remedy)
    except (aiohttp.ClientError, TimeoutError) as error:
        return Finding(
            "mini app", f"{url} is out of reach ({str(error) or 'no answer'})", PASS_IT_ON
        )


async def _stream_fault(session: aiohttp.ClientSession, url: str, signed: str) -> Finding | None:
    trial = session.post(
        f"{url}api/trial", headers={"Authorization": signed}, allow_redirects=False
    )
    try:
        async with asyncio.timeout(STREAM_PATIENCE), trial as stream:
            if stream.status == 200 and await stream.content.readany():
                return None
    except TimeoutError:
        remedy = "Switch off the proxy's buffering of responses below /app/api/"
        return Finding("mini app", "the proxy holds back streams, so no table would appear", remedy)
    remedy = (
        "Check that this address leads to the bot with this token, that the bot was restarted after"
        " an upgrade, and that the proxy passes on POST requests and the Authorization header"
    )
    return Finding("mini app", f"a trial stream is answered with {stream.status}", remedy)


def _fault(url: str, page: aiohttp.ClientResponse, api: aiohttp.ClientResponse) -> Finding | None:
    if page.history and page.url.origin() != page.history[0].url.origin():
        remedy = "Telegram ignores a page that has moved: set IGROTEKA_APP_URL to where it ends up"
        return Finding("mini app", f"{url} redirects to {page.url.origin()}", remedy)
    if page.status != 200:
        return Finding("mini app", f"{url} answers {page.status}", PASS_IT_ON)
    if api.headers.get("WWW-Authenticate") != "tma":
        remedy = f"IGROTEKA_APP_URL usually ends in /app/. {PASS_IT_ON}, with all that is below it"
        return Finding("mini app", f"{url} does not lead to Igroteka", remedy)
    policies = page.headers.getall("Content-Security-Policy", [])
    if not policies or any("frame-ancestors" in p and "telegram.org" not in p for p in policies):
        remedy = "Let the bot's own Content-Security-Policy header through the proxy as it is"
        return Finding("mini app", "the page's security policy is changed on the way", remedy)
    return None


def check_main_app(me: User, url: str) -> Finding:
    """The bot works without one, so its lack is no fault."""
    if me.has_main_web_app:
        return Finding("main mini app", "set, so Watch opens the table over the group")
    return Finding(
        "main mini app",
        "none, so Watch leads to the private chat. To open the table over the group, send /mybots"
        f" to @BotFather, choose @{me.username}, Bot Settings, Configure Mini App, Enable Mini App"
        f" and send {url}",
    )
