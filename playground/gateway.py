"""One HTTP request to the Bot API, from its path and body to its answer."""

import asyncio
import inspect
import json
from dataclasses import dataclass
from http.client import responses
from math import inf

from playground.bodies import read_params
from playground.errors import ApiError, Json, too_many_requests
from playground.faults import BadGateway, Call, Delay, Fail, Hang, Reset
from playground.methods import METHODS, SPELLINGS
from playground.telegram import Telegram

PROXY_PAGE = b"<html><head><title>502 Bad Gateway</title></head><body>502 Bad Gateway</body></html>"


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    content_type: str = "application/json"


async def handle(
    telegram: Telegram, path: str, query: str, content_type: str, body: bytes
) -> Reply:
    """Raises ConnectionResetError if the connection is to be dropped."""
    prefix, _, method = path.rpartition("/")
    call = Call(SPELLINGS.get(method.lower(), method), {}, telegram.clock())
    try:
        try:
            if prefix.startswith("/bot") and prefix != f"/bot{telegram.token}":
                raise ApiError(401, "Unauthorized")
            if not prefix.startswith("/bot") or call.method not in METHODS:
                raise ApiError(404, "Not Found")
            call.params = read_params(query, content_type, body)
        except ApiError as error:
            reply = _refusal(call, error)
        else:
            call.fault = next(filter(None, (hook(call) for hook in telegram.faults)), None)
            reply = await _over_the_network(telegram, call)
        call.status = reply.status
        return reply
    finally:
        for watcher in telegram.watchers:
            watcher(call)


async def _over_the_network(telegram: Telegram, call: Call) -> Reply:
    if telegram.latency is None:
        return await _through_fault(telegram, call)
    there, back = telegram.latency.draw(call.params)
    await asyncio.sleep(there)
    reply = await _through_fault(telegram, call)
    await asyncio.sleep(back)
    return reply


async def _through_fault(telegram: Telegram, call: Call) -> Reply:
    fault = call.fault
    if fault is None:
        return await _carry_out(telegram, call)
    if isinstance(fault, Fail):
        return _refusal(call, _error_of(fault))
    reply = await _carry_out(telegram, call) if fault.after else None
    match fault:
        case BadGateway():
            return Reply(502, PROXY_PAGE, "text/html")
        case Reset():
            raise ConnectionResetError
        case Hang():
            await asyncio.Event().wait()
        case Delay(seconds):
            await asyncio.sleep(seconds)
    return reply or await _carry_out(telegram, call)


async def _carry_out(telegram: Telegram, call: Call) -> Reply:
    try:
        result = METHODS[call.method](telegram, call.params)
        call.result = await result if inspect.iscoroutine(result) else result
    except ApiError as error:
        wait = error.parameters.get("retry_after", inf)
        if call.stalled + wait > telegram.limits.stall:
            return _refusal(call, error)
        call.stalled += wait
        await asyncio.sleep(wait)
        return await _carry_out(telegram, call)
    call.carried_out, call.carried_out_at = True, telegram.clock()
    return _reply(200, {"ok": True, "result": call.result})


def _error_of(fault: Fail) -> ApiError:
    if fault.retry_after is not None or fault.status == 429:
        error = too_many_requests(fault.retry_after or 1)
        return ApiError(429, fault.description or error.description, **error.parameters)
    return ApiError(fault.status, fault.description or responses.get(fault.status, "Error"))


def _refusal(call: Call, error: ApiError) -> Reply:
    call.description = error.description
    return _reply(error.status, error.to_json())


def _reply(status: int, answer: Json) -> Reply:
    return Reply(status, json.dumps(answer, separators=(",", ":")).encode())
