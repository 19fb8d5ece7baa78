"""Any request from a page is carried out or refused with a message, and spoils no game."""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from hypothesis import given
from hypothesis import strategies as st

from games.catalogue import GAMES
from games.kit.record import last_position
from tests.bot.miniapp.kit import AppEvening
from tests.fuzz.kit import JSON, damaged, evening_of, evenings, spliced
from tests.support import virtual_time
from tests.support.databases import QuickSqliteFile
from tests.support.evening import NO_LIMITS

PARTS = (
    *("moves", "moves", "moves", "hint", "undo", "uncover", "pause", "resume", "back"),
    *("rematch", "begin", "seen", "reactions"),
)
MOVES = ({"take": "red"}, {"bank": "red", "count": 1, "jokers": 0}, {"play": [7]}, {"pass": True})
BODY = {"turn": "TURN", "move": MOVES[0], "acts": 0, "page": "phone", "sign": "👏"}
PIECES = st.binary(max_size=2) | st.sampled_from((b'"', b"[" * 1500, b"9" * 900, b"\\ud83d"))


def as_bytes(body):
    return json.dumps(body).encode()


BODIES = st.one_of(
    damaged(BODY).map(as_bytes),
    st.sampled_from(MOVES).flatmap(damaged).map(lambda move: as_bytes(BODY | {"move": move})),
    JSON.map(lambda deal: as_bytes(BODY | {"move": {"deal": deal}})),
    spliced(as_bytes(BODY), PIECES),
)
IN_A_PATH = st.characters(codec="utf-8", exclude_characters="\n")  # that gets aiohttp's own 404
ODD_PARTS = st.text(IN_A_PATH, min_size=1, max_size=4).map(lambda text: "x" + quote(text, safe=""))
REQUESTS = st.tuples(st.sampled_from(PARTS), BODIES) | st.tuples(
    ODD_PARTS | ODD_PARTS.map("events?page=%20{}".format), st.none()
)


async def ask_all(path, game, requests):
    quiet = {"pace": 0, "environment": {"workers": 0}, **NO_LIMITS}
    async with AppEvening(QuickSqliteFile(path), **quiet) as evening:
        _, (anna,) = await evening.family(1)
        await evening.tap(anna, anna.dm.last, f"play:{game}:easy:2")
        page = await evening.page(anna)
        for part, body in requests:
            before = await evening.table()
            how = {}
            if body is not None:
                how = {"method": "POST", "data": body.replace(b"TURN", b"%d" % before.turn.id)}
            status, answer = await page.ask(part, **how)
            if status != 200:
                assert 400 <= status < 500, (part, body)
                assert answer["error"]
                assert answer["message"]
                assert await evening.table() == before
            await asyncio.sleep(0.2)
        assert all(last_position(record) == table.state for table, record in await evening.games())


@evenings()
@given(st.sampled_from(list(GAMES)), evening_of(REQUESTS))
def test_odd_requests(game, requests):
    with TemporaryDirectory() as folder:
        virtual_time.run(ask_all(Path(folder, "igroteka.db"), game, requests))
